"""The commands about runs that have been played."""
