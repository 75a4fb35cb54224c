"""Reading and checking a quest that somebody wrote."""
