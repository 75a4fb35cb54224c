"""Cells, styles, keys and settings: what every screen is made of. It imports no screen."""
