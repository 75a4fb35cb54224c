"""What there is to show, as data. `render` draws it, and the text mode speaks it."""
