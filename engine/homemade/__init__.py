"""The player's own rosters: reading, writing and dealing them, and making them from tables."""
