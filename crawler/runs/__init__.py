"""Run files, slots and resuming."""
