"""Who plays on each day of a season: playing time, rest and injuries."""
