"""A tournament or a season under way: its clubs, its games and its totals."""
