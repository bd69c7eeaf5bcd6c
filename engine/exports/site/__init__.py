"""A competition as a small linked site."""
