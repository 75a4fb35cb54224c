"""The questions that the board asks: which choice, which target, which square."""
