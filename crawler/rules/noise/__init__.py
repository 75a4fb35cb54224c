"""Chapter 4: how far a noise carries, and whom it wakes."""
