"""The headless game engine. Only `engine.api` is public; everything else may change."""
