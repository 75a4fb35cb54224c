"""The screens around a run: the title, the party, the lists and the pages of text."""
