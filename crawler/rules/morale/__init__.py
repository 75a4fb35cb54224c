"""Chapter 11: command, morale and flight, of monsters and of hirelings."""
