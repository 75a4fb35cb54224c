"""Finished runs: their points, reports and rankings, and the daily delve."""
