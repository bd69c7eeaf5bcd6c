"""Makes a roster from tables of statistics."""
