"""The dice games. Each turns dice into plays, and has its own cards, rating method and charts."""
