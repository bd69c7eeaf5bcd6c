"""Reads real statistics the way every rating method needs them: complete, as rates, in context."""
