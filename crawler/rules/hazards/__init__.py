"""Chapters 8 and 9: traps, and the other harm that the dungeon itself does."""
