"""The commands for those who write quests and cards."""
