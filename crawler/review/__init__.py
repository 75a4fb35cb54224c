"""Looking back on a run with only what its party knew: its course, its luck and its worst moments."""
