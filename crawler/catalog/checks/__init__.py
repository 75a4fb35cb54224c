"""What the types of cards cannot say: their ids exist, their maps are sound, their fields are read."""
