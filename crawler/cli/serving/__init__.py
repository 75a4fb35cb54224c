"""The commands that serve the game, and the programs that they start for its players."""
