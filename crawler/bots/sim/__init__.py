"""The simulator behind `crawler sim`: bots play many seeds, and the results are summed up."""
