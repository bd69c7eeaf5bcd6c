"""Brings a game, a rulebook, the dice and two managers together."""
