"""Refits the constants that are marked `Fitted`, by replaying real seasons."""
