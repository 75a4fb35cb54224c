"""Dealing levels from the decks, and reading quest files."""
