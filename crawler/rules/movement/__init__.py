"""Chapters 1 and 3: steps, doors, marching, and what the party sees on the way."""
