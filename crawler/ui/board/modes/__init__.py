"""What the keys mean just now, and what the screen shows to go with that."""
