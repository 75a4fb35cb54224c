"""What each place between quests has to tell and to offer."""
