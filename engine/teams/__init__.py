"""Finds clubs, and rates them for an era: real, drafted and custom ones."""
