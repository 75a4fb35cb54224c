"""Chapter 10: what a monster decides to do in its turn, and doing it."""
