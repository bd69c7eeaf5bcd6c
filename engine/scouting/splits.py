"""How hands and parks move a player's rates. Each pair of factors is centred on his own mix.

The league-wide ratios were counted from Retrosheet's play-by-play of seven seasons, 1927 to 2022.
"""

from functools import cache

from engine.scouting.rates import EVEN, Rates

# Counted: from Retrosheet, and widened by a quarter to stand in for fielding and running too.
_HOME_OVER_ROAD = Rates(1.1, 1.02, 1.2, 1.05, 1.02, 0.94)

# Counted: from Retrosheet. A batter's rates against pitchers of his own hand, over the others.
# The gap in strikeouts has closed steadily since the 1960s, to the last figure; the rest have held.
_SAME_HAND = {
    "L": (Rates(0.88, 0.69, 0.75, 0.81, 0.97, 1.7), 1.1),
    "R": (Rates(0.89, 0.89, 0.89, 0.89, 0.97, 1.2), 1.06),
}
_GAP_CLOSES_FROM, _GAP_CLOSES_IN_YEARS = 1960, 55

# Judged: a left-handed batter misses up to this share of left-handers. It starts when he plays less
# than a regular, and is reached by the time that he plays as little as a part-timer.
_MOST_HIDDEN = 0.4
_REGULAR, _PART_TIMER = 0.9, 0.345

# The place of a split among a player's four, by whether he is at home and faces a left-hander.
SPLIT_INDEX = ((0, 1), (2, 3))


def platoon(bats: str, year: int, lefty_share: float) -> tuple[Rates, Rates]:
    """Factors against right-handers and left-handers, given his share of the latter."""
    return _platoon(bats, year, round(lefty_share, 2))


def batting_parks(park: Rates) -> tuple[Rates, Rates]:
    """Factors on the road and at home. Batters carry the whole of the home edge.

    No pitcher's check decides a triple, so they carry the visitors' share of those too.
    """
    return _centred(_HOME_OVER_ROAD.times(park._replace(triple=park.triple**2)), 0.5)


def pitching_parks(park: Rates) -> tuple[Rates, Rates]:
    return _centred(park, 0.5)


def leaning(usual: tuple[Rates, Rates], lean: Rates, second_share: float) -> tuple[Rates, Rates]:
    """The usual pair of factors, adjusted by a player's own split and centred again."""
    return _centred(usual[1].over(usual[0]).times(lean), second_share)


def lefties_faced(bats: str, league_share: float, playing_time: float) -> float:
    """His share of left-handers: managers hide a part-timer from pitchers of his own hand."""
    sits_out = (_REGULAR - playing_time) / (_REGULAR - _PART_TIMER)
    hidden = _MOST_HIDDEN * min(1.0, max(0.0, sits_out))
    if bats == "L":
        return league_share * (1 - hidden)
    return league_share * (1 + hidden / 2) if bats == "R" else league_share


@cache
def _platoon(bats: str, year: int, lefty_share: float) -> tuple[Rates, Rates]:
    if bats not in _SAME_HAND:
        return EVEN, EVEN
    old, strikeouts_now = _SAME_HAND[bats]
    modern = min(1.0, max(0.0, (year - _GAP_CLOSES_FROM) / _GAP_CLOSES_IN_YEARS))
    same_hand = old._replace(strikeout=old.strikeout + modern * (strikeouts_now - old.strikeout))
    return _centred(same_hand if bats == "L" else EVEN.over(same_hand), lefty_share)


def _centred(second_over_first: Rates, second_share: float) -> tuple[Rates, Rates]:
    first = Rates._make(1 / (1 + second_share * (each - 1)) for each in second_over_first)
    return first, first.times(second_over_first)
