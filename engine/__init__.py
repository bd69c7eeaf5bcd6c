"""The headless game engine."""
