"""Chapters 6 and 7: attacks, armour, wounds, spells and loot."""
