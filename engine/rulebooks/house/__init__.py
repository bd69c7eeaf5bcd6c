"""House rules for the three-dice games. Each is a mixin that wraps a few named steps."""
