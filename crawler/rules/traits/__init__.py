"""Traits: the rules that cards bring with them. Each is one small function, and none rolls to choose."""
