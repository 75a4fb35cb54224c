"""The words for each family of events, from which `narration/events.py` makes the log's sentences."""
