"""What a club's park did to each kind of hit."""

from collections import defaultdict
from collections.abc import Sequence

from engine.scouting.rates import Rates
from engine.scouting.stored_seasons import regular_games
from rosters import bundle, imports
from rosters.real_games import LineTotals
from rosters.records import Club

# Judged: this many of each kind of hit are added both at home and away, so that a few count less.
_PULL_IN_HOMERS, _PULL_IN_TRIPLES, _PULL_IN_DOUBLES, _PULL_IN_SINGLES = 6, 8, 30, 300
_FEWEST_AT_BATS = 1000  # By both sides together, at home and again away: about 15 games.

_Line = tuple[int, int, int, int, int]  # At-bats, home runs, triples, doubles and singles.


def park_factors(club: Club) -> Rates:
    """Both sides' rates in its home games, over those in its road games.

    They are counted from the game log, if that is stored. Otherwise every kind of hit has the same
    factor, from Lahman's for runs. That one covers a season, half of it away; and runs go as the
    square of hits.
    """
    if bundle.is_real(club) and (counted := _counted(club.year).get(club.retro_code)):
        return counted
    hits = (1 + 2 * ((club.park_factor or 100) / 100 - 1)) ** 0.5
    return Rates(1, hits, hits, hits, hits, 1)


@imports.cached(4)
def _counted(year: int) -> dict[str, Rates]:
    at_home: dict[str, list[_Line]] = defaultdict(list)
    away: dict[str, list[_Line]] = defaultdict(list)
    for game in regular_games(year):
        lines = [line for side in game.sides if (line := _line(side.totals))]
        at_home[game.home.club] += lines
        away[game.away.club] += lines
    return {club: each for club in at_home if (each := _compare(at_home[club], away[club]))}


def _line(totals: LineTotals) -> _Line | None:
    at_bats, hits = totals.at_bats, totals.hits
    homers, triples, doubles = totals.homers, totals.triples, totals.doubles
    if not at_bats or hits is None or homers is None or triples is None or doubles is None:
        return None
    return at_bats, homers, triples, doubles, max(0, hits - homers - triples - doubles)


def _compare(at_home: Sequence[_Line], away: Sequence[_Line]) -> Rates | None:
    if not (at_home and away):
        return None
    (home_at_bats, *home_hits), (away_at_bats, *away_hits) = (
        [sum(column) for column in zip(*lines, strict=True)]  # Whole numbers
        for lines in (at_home, away)
    )
    if min(home_at_bats, away_at_bats) < _FEWEST_AT_BATS:
        return None
    pulls = (_PULL_IN_HOMERS, _PULL_IN_TRIPLES, _PULL_IN_DOUBLES, _PULL_IN_SINGLES)
    homer, triple, double, single = (
        (here + pull) / (there * home_at_bats / away_at_bats + pull)
        for here, there, pull in zip(home_hits, away_hits, pulls, strict=True)
    )
    return Rates(1, homer, triple, double, single, 1)
