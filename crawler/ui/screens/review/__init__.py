"""The review of a run."""
