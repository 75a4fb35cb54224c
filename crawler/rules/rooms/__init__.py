"""The rules that rooms have of their own, one module a kind. docs/rooms.md states them."""
