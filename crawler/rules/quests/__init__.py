"""Chapter 15: what a quest file adds to the rules. Its notes, and its triggers."""
