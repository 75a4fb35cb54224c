"""Choosing the party and the seed."""
