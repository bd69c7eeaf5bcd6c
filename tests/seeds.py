"""Seeds for a sweep, of which the default run takes only the first."""

import pytest


def seeds(count):
    return [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, count))]
