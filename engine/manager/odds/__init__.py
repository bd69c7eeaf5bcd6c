"""The odds of a call and the chance of winning, found by running the real rules."""
