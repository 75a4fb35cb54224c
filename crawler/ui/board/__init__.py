"""The board screen, and all that turns keys into orders and a view into rows."""
