"""Picks the Teams of the Decade from the bundle, and writes them beside it.

A player's line is the mean of his best five consecutive seasons, and he belongs to the decade that
holds the middle one. Picking reads every season, so it is done once, here.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from rosters import bundle
from rosters.records import (
    BENCH,
    BULLPEN,
    DECADE_LEAGUE,
    INDEPENDENTS,
    STARTER,
    Batting,
    Club,
    Decade,
    Fielding,
    Pitching,
    PlayerSeason,
    Roster,
)

SEASONS = 5

_NAME = "Team of the Decade"
_PITCHER = 1
# The hardest positions to fill choose first.
_REGULARS = {"C": 2, "SS": 6, "2B": 4, "3B": 5, "CF": 8, "1B": 3, "RF": 9, "LF": 7}
_OUTFIELD = (7, 8, 9)
_BENCH = ((2,), (6,), (4, 5), _OUTFIELD, _OUTFIELD, range(2, 11), range(2, 11))
_STARTERS, _RELIEVERS, _PITCHERS = 5, 4, 10
_RELIEVERS_RUNS = 100  # In five seasons. Below this, another starter is the better man.
_FULL_SCHEDULE, _SHORTEST_SCHEDULE = 154, 70
_RUNS_PER_OUT = 1 / 6
_ORDINARY_LEAGUES = ("NA", "NL", "AL")

# Judged: a replacement allows this multiple of the league's runs, or makes this many fewer a trip.
_REPLACEMENT_ARM, _REPLACEMENT_BAT = 1.25, 0.03
# Judged: the usual linear weights, in runs above an out. A long hit adds to what any hit is worth.
_HIT, _WALK, _STEAL = 0.74, 0.6, 0.1
_DOUBLE, _TRIPLE, _HOMER = 0.3, 0.59, 0.94
_NEARLY_FULL = 0.8  # Judged: a season with less than this of its decade's games is not ordinary.

RecordLine = TypeVar("RecordLine", Batting, Pitching, Fielding)


class Stint(NamedTuple):
    season: PlayerSeason
    runs: float  # Above a replacement, in a full schedule.


class Prime(NamedTuple):
    runs: float
    first_year: int
    line: PlayerSeason

    def plays(self, positions: Iterable[int]) -> bool:
        """Whether he spent over a third of his games at these."""
        games = {each.position: each.games for each in self.line.fielding}
        return 3 * sum(games.get(at, 0) for at in positions) > sum(games.values())

    def can_start_at(self, position: int) -> bool:
        """Any outfielder will do for a corner in which he has played."""
        is_known = any(each.position == position and each.games > 5 for each in self.line.fielding)
        return is_known and self.plays(_OUTFIELD if position in (7, 9) else [position])


def pick() -> list[Decade]:
    years = sorted({club.year for club in bundle.clubs().values()})
    careers: dict[str, dict[int, list[Stint]]] = defaultdict(lambda: defaultdict(list))
    for year in years:
        for stint in _stints(bundle.season(year)):
            careers[stint.season.id][year].append(stint)
    primes = defaultdict(list)
    for prime in filter(None, map(_prime, careers.values())):
        primes[(prime.first_year + SEASONS // 2) // 10 * 10].append(prime)
    return [_decade(decade, primes[decade]) for decade in sorted(primes)]


def _stints(rosters: Sequence[Roster]) -> Iterator[Stint]:
    for league in sorted({each.club.league for each in rosters} - INDEPENDENTS):
        clubs = [each for each in rosters if each.club.league == league]
        players = [player for each in clubs for player in each.players]
        staff = [player.pitching for player in players if player.pitching]
        if not staff:
            continue
        per_out = sum(line.runs for line in staff) / sum(line.outs for line in staff)
        hitters = [player.batting for player in players if not player.pitching]
        per_trip = fsum(map(runs_created, hitters)) / sum(line.trips for line in hitters)
        stretch = _FULL_SCHEDULE / max(_SHORTEST_SCHEDULE, *(each.club.games for each in clubs))
        worth = (_RUNS_PER_OUT / per_out) ** 0.5  # Where runs are scarce, there are fewer to save.
        for player in players:
            batting, pitching = player.batting, player.pitching or Pitching()
            saved = _REPLACEMENT_ARM * per_out * pitching.outs - pitching.runs + pitching.saves / 3
            made = runs_created(batting) - (per_trip - _REPLACEMENT_BAT) * batting.trips
            made = max(0, made) if pitching.outs else made
            # An ace pitched far more of a short schedule than he could have of a full one.
            yield Stint(player, stretch**0.5 * worth * saved + stretch * made)


def runs_created(line: Batting) -> float:
    """Above making an out, by linear weights."""
    extra = _DOUBLE * line.doubles + _TRIPLE * line.triples + _HOMER * line.homers
    return _HIT * line.hits + extra + _WALK * line.walks + _STEAL * (line.steals or 0)


def _prime(career: dict[int, list[Stint]]) -> Prime | None:
    spans = {
        first: [stint for year in range(first, first + SEASONS) for stint in career[year]]
        for first in career
        if all(year in career for year in range(first, first + SEASONS))
    }
    if not spans:
        return None
    runs, first = max((fsum(stint.runs for stint in spans[x]), x) for x in spans)
    seasons = [stint.season for stint in spans[first]]
    return Prime(runs, first, _mean_season(seasons, f"{first}-{first + SEASONS - 1}"))


def _mean_season(seasons: Sequence[PlayerSeason], years: str) -> PlayerSeason:
    pitched = [each.pitching for each in seasons if each.pitching]
    pitching = _mean(pitched) if pitched else None
    fielding = defaultdict(list)
    for line in (line for each in seasons for line in each.fielding):
        fielding[line.position].append(line)
    gloves = (replace(_mean(fielding[at]), position=at) for at in sorted(fielding))
    return replace(
        seasons[-1],
        batting=_mean([each.batting for each in seasons]),
        pitching=pitching if pitching and pitching.games else None,
        fielding=tuple(line for line in gloves if line.games),
        starts=_a_season([each.starts for each in seasons]),
        pinch_hit_games=_a_season([each.pinch_hit_games for each in seasons]),
        pinch_run_games=_a_season([each.pinch_run_games for each in seasons]),
        stint=1,
        years=years,
    )


def _mean(lines: Sequence[RecordLine]) -> RecordLine:
    return type(lines[0])(*map(_a_season, zip(*map(astuple, lines), strict=True)))  # type: ignore[arg-type]


def _a_season(figures: Sequence[float | None]) -> int | None:
    """A figure that any of the seasons lacks stays unknown."""
    return None if None in figures else round(fsum(filter(None, figures)) / SEASONS)


def _decade(decade: int, primes: list[Prime]) -> Decade:
    left = sorted(primes, key=lambda prime: -prime.runs)
    roles: dict[str, str] = {}

    def take(role: str, fitting: Iterable[Prime], count: int = 1) -> None:
        for prime in list(fitting)[:count]:
            left.remove(prime)
            roles[prime.line.id] = role

    def pitchers(relievers: bool) -> Iterator[Prime]:
        for prime in left:
            line = prime.line.pitching
            if line and prime.plays([_PITCHER]) and (2 * line.starts < line.games) == relievers:
                yield prime

    take(STARTER, pitchers(relievers=False), _STARTERS)
    take(BULLPEN, (x for x in pitchers(relievers=True) if x.runs > _RELIEVERS_RUNS), _RELIEVERS)
    take(BULLPEN, pitchers(relievers=False), _PITCHERS - len(roles))
    for role, position in _REGULARS.items():
        take(role, (prime for prime in left if prime.can_start_at(position)))
    for positions in _BENCH:
        take(BENCH, (prime for prime in left if prime.plays(positions)))
    lines = {prime.line.id: prime.line for prime in primes}
    players = tuple(lines[key] for key in sorted(roles))
    year, leagues = _ordinary_season(decade)
    games = max(club.games for club in bundle.clubs_of(year))
    club = Club(decade, DECADE_LEAGUE, _NAME, DECADE_LEAGUE, games=games, players=len(players))
    return Decade(Roster(club, players), roles, year, leagues)


def _ordinary_season(decade: int) -> tuple[int, tuple[str, ...]]:
    """The year and leagues whose scoring was nearest the decade's, to rate the team against."""
    runs, games, leagues = Counter[int](), Counter[int](), defaultdict(set)
    for club in bundle.clubs().values():
        if club.year // 10 * 10 == decade and club.league in _ORDINARY_LEAGUES:
            runs[club.year] += club.runs
            games[club.year] += club.games
            leagues[club.year].add(club.league)
    usual = fmean(runs[year] / games[year] for year in runs)
    full = [year for year in runs if games[year] > _NEARLY_FULL * fmean(games.values())]
    year = min(full, key=lambda year: abs(runs[year] / games[year] - usual))
    return year, tuple(sorted(leagues[year]))


if __name__ == "__main__":
    Path(__file__).with_name(bundle.DECADES).write_bytes(msgspec.json.encode(pick()) + b"\n")
