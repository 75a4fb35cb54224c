"""Hosting the game for players who come by `ssh`."""
