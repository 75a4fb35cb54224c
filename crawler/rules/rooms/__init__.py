"""The rules that rooms have of their own, one module a kind. docs/players/rooms.md states them."""
