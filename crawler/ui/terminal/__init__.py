"""The terminal's bytes in and out, and on Windows the Textual app."""
