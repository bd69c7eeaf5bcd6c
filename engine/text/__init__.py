"""Reading, checking and matching text."""
