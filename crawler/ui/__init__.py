"""The screens, the terminal that shows them, and the text mode."""
