"""Real games: finding one, stepping through it, and taking it over."""
