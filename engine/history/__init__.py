"""Real games: found among the downloaded seasons, followed play by play, and taken over."""
