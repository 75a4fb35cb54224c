"""The board screen. Only `screen` knows Textual; the rest turns keys into orders and a view into rows."""
