"""Events and reasons as text."""
