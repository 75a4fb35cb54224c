"""Chapter 12: the time between quests."""
