"""What each key does while the board is at rest: give an order, or open a mode."""
