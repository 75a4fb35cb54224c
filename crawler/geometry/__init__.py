"""Squares, areas, sight and paths."""
