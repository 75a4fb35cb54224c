"""Letting players in over SSH."""
