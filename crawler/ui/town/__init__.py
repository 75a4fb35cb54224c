"""The campaign between quests. Each place is a `Notice`, which the screen draws and text mode reads out."""
