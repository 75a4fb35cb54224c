"""Chapter 5: drawing monsters, and putting them on the board."""
