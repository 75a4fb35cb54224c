"""A level on paper: the printable map and its key, as SVG."""
