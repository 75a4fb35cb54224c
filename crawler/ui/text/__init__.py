"""The game as plain lines, for a screen reader. It works the board's own modes, and needs no Textual."""
