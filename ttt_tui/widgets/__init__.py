"""Widgets post messages in the past tense, and screens act on them."""
