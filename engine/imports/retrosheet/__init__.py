"""Imports a season of Retrosheet's event files."""
