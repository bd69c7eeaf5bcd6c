"""The champions and records of all of a player's saves."""
