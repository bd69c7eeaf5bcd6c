"""The tables, pages and words of a competition."""
