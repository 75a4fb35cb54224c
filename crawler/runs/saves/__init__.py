"""Slots: starting, resuming and keeping the runs that are under way."""
