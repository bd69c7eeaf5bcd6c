"""Many games: season replays, series, brackets, seasons and drafts."""
