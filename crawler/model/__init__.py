"""The state of a run, the commands and events, and applying an event."""
