"""What is known about one player with one club, as the scouting fills it in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import NamedTuple

from engine.baseball.field import DESIGNATED_HITTER
from engine.baseball.profile import Bats, Glove, Offense, Throws, is_mainly_pitcher
from engine.scouting.estimates import BatLine, PitchLine
from engine.scouting.rates import EVEN, Rates
from rosters.records import Club, PlayerSeason

_HANDS: dict[str, Bats] = {"L": "L", "R": "R", "B": "B"}


class Observation(NamedTuple):
    """A figure from play-by-play, and how far its sample can be trusted, from 0 to 1."""

    figure: float
    weight: float

    def over(self, guess: float) -> float:
        """A guess, moved toward this figure as far as its sample can be trusted."""
        return guess + self.weight * (self.figure - guess)


class Observed(NamedTuple):
    """What imported play-by-play adds. Hands are right, then left; parks are road, then home."""

    batting_hands: tuple[Rates, Rates]
    batting_parks: tuple[Rates, Rates]
    pitching_hands: tuple[Rates, Rates]
    pitching_parks: tuple[Rates, Rates]
    doubles: Observation  # Their share of the hits that he kept in the park, over the league's.
    extra_bases: Observation  # For each chance, less the league's.
    thrown_out: float  # Likewise.
    on_the_mound: float  # Pick-offs for each batter with a runner on.
    behind_the_plate: float


@dataclass(slots=True, eq=False)
class PlayerReport:
    """`bat` and `pitch` are his time with this club. The `whole_` lines are his whole season.

    His ratings come from the whole season, and his weight in league averages from this club's part.
    """

    season: PlayerSeason
    club: Club
    bat: BatLine
    pitch: PitchLine
    estimated: list[str]
    whole_bat: BatLine = field(init=False)
    whole_pitch: PitchLine = field(init=False)
    batting_rates: Rates = EVEN
    pitching_rates: Rates = EVEN
    lefties_faced: float = 0.25  # Judged: the usual share, until his league is known.
    offense: Offense = field(default_factory=Offense)
    gloves: dict[int, Glove] = field(default_factory=dict)
    innings_share: dict[int, float] = field(default_factory=dict)  # Of the club's, by position.
    stay: tuple[float, float] = (0.0, 1.0)  # The part of the season that he spent with the club.
    observed: Observed | None = None
    is_pitcher: bool = field(init=False)

    def __post_init__(self) -> None:
        self.whole_bat, self.whole_pitch = self.bat, self.pitch
        season = self.season
        games_pitched = season.pitching.games if season.pitching else None
        self.is_pitcher = is_mainly_pitcher(games_pitched, season.fielding)
        if any(x.errors is None and x.position != DESIGNATED_HITTER for x in season.fielding):
            self.estimated.append("errors")
        if not season.bats:
            self.estimated.append("batting hand")
        if season.pitching and season.throws not in ("L", "R"):
            self.estimated.append("throwing hand")

    @property
    def bats(self) -> Bats:
        return _HANDS.get(self.season.bats, self.throws)

    @property
    def throws(self) -> Throws:
        return "L" if self.season.throws == "L" else "R"


def percentiles(scores: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Each score's place from 0 to 1, by the weight below it. Equal scores share a place.

    >>> percentiles([5, 1, 5], [1, 2, 1])
    [0.75, 0.25, 0.75]
    """
    weight_at = dict.fromkeys(sorted(scores), 0.0)
    for score, weight in zip(scores, weights, strict=True):
        weight_at[score] += weight
    whole, below, place = fsum(weights), 0.0, {}
    for score, weight in weight_at.items():
        place[score] = round((below + weight / 2) / whole, 3) if whole else 0.5
        below += weight
    return [place[score] for score in scores]
