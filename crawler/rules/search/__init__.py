"""Chapters 8 and 9: searching, and the search tables."""
