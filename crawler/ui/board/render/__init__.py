"""Drawing the board: the map, the panels and the log."""
