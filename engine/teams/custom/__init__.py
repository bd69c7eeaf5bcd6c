"""Custom clubs: reading a roster's text, filling its gaps, and applying its typed ratings."""
