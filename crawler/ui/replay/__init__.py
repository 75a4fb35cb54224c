"""Watching a run: on the screen, or as an asciinema cast."""
