"""Every rule of the `life` ruleset. The last choice of each option is the one that it plays."""

from engine.rulebooks.mixins import Addition

# A rule wraps those below it, and the house rules wrap them all.
ADDITIONS: tuple[Addition, ...] = ()
