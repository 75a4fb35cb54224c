"""What saves keystrokes: each order turns a view into commands."""
