"""Going back through a recorded run: to watch it, or to verify it."""
