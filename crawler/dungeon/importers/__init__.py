"""Turning the dungeons of other programs into quest files."""
