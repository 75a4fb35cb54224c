"""Chapter 2: dealing a level from the decks."""
