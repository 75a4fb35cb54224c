"""The rulebook: one folder for each chapter, and one module for each rule."""
