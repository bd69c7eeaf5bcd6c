"""The rules of the `life` ruleset. Each is a mixin with its own option and charts."""
