"""Checking a command, carrying it out, and the rounds and turns that it moves along."""
