"""The rulebook: one module for each rule or chapter."""
