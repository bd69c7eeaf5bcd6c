"""The rules of each year, from the history of the Official Baseball Rules."""

import pytest

from engine.baseball.regulations import Regulations, regulations_of, sacrifice_flies_of


@pytest.mark.parametrize(
    ("first", "last", "rule"),
    [
        (1871, 1907, "never"),
        (1908, 1925, "run"),
        (1926, 1930, "advance"),
        (1931, 1938, "never"),
        (1939, 1939, "run"),
        (1940, 1953, "never"),
        (1954, 2025, "run"),
    ],
)
def test_the_sacrifice_fly(first, last, rule):
    assert {sacrifice_flies_of(year) for year in range(first, last + 1)} == {rule}


def test_the_designated_hitter():
    def years(league):
        return [
            year for year in range(1871, 2026) if regulations_of(year, league).designated_hitter
        ]

    assert years("AL") == list(range(1973, 2026))
    assert years("NL") == [2020, 2022, 2023, 2024, 2025]


def test_the_automatic_runner_and_the_three_batter_minimum_came_in_2020():
    assert regulations_of(2019, "NL") == Regulations()
    assert regulations_of(2020, "NL") == Regulations(True, True, True)
