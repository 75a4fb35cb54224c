"""What each of the board's keys does."""
