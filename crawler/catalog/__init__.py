"""The types of content, and loading it."""
