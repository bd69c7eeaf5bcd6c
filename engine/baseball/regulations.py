"""The playing and scoring rules that have changed from season to season."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

INNINGS = 9

# A fly spares the batter an at-bat if it scores a run, if it advances anyone, or never.
SacrificeFlies = Literal["run", "advance", "never"]
TODAYS_SACRIFICE_FLIES: SacrificeFlies = "run"
# A rule that is as the season had it, or that a person has switched.
BySeason = Literal["season", "on", "off"]


class Regulations(Struct, frozen=True, forbid_unknown_fields=True):
    designated_hitter: bool = False
    automatic_runner: bool = False
    three_batter_minimum: bool = False
    sacrifice_flies: SacrificeFlies = TODAYS_SACRIFICE_FLIES
    # Some real games were set for seven innings. No other game's save mentions this.
    shortened_to: Annotated[int, Meta(ge=1, lt=INNINGS)] | UnsetType = UNSET

    @property
    def innings(self) -> int:
        return INNINGS if self.shortened_to is UNSET else self.shortened_to

    def switched(self, **rules: BySeason) -> "Regulations":
        return replace(self, **{rule: to == "on" for rule, to in rules.items() if to != "season"})


def regulations_of(year: int, league: str) -> Regulations:
    """The playing rules in a league's parks, with today's scoring.

    >>> regulations_of(1973, "AL").designated_hitter, regulations_of(2021, "NL").designated_hitter
    (True, False)
    """
    return Regulations(
        designated_hitter=year == 2020 or year >= 2022 or (league == "AL" and year >= 1973),
        automatic_runner=year >= 2020,
        three_batter_minimum=year >= 2020,
    )


def world_series_regulations(year: int, league: str) -> Regulations:
    """In a league's park. From 1976 to 1985 the designated hitter went by the year, not the park.

    >>> [world_series_regulations(year, "NL").designated_hitter for year in (1976, 1977, 1986)]
    [True, False, False]
    """
    usual = regulations_of(year, league)
    if year >= 1986:
        return usual
    return replace(usual, designated_hitter=year >= 1976 and year % 2 == 0)


def sacrifice_flies_of(year: int) -> SacrificeFlies:
    """How that year's scorers treated a fly ball, which its batting averages depend on."""
    if 1926 <= year <= 1930:
        return "advance"
    return "run" if 1908 <= year <= 1925 or year == 1939 or year >= 1954 else "never"
