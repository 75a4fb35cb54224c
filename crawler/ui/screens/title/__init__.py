"""The title screen, and what is shown of it while the game is still being loaded."""
