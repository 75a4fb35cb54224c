"""The Textual app, and the terminal's bytes in and out."""
