"""The measurements. Each sets a turn beside what was usual for that pitcher in that season."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import ceil
from statistics import fmean, linear_regression
from typing import TypeVar

from benchmarks.fielders import leagues_of
from benchmarks.pitching.real_outings import RealOuting, RealTurn
from engine.baseball.profile import MOST_DAYS_OFF

Season = Sequence[RealOuting]
Group = TypeVar("Group", bound=Hashable)

_WOBA_OF_A_WALK, _WOBA_BY_BASES = 0.7, (0, 0.9, 1.25, 1.6, 2.0)
_WALKS, _NO_CHANCE = ("W", "HP"), ("SH", "I", "IW", "C")
_IN_PLAY = ("-", "FC", "S", "D", "DGR", "T")
_FEWEST_OUTINGS = 8
_BALLS_IN_PLAY_A_SEASON = 4400


def staffs_hits(season: Season) -> list[tuple[float, float]]:
    """Each staff's hits in the park and its extra bases on them, as shares above the league's."""
    at_bats, hits, extra_bases = Counter[str](), Counter[str](), Counter[str]()
    for outing in season:
        for turn in outing.turns:
            if turn.result not in _WALKS + _NO_CHANCE:
                at_bats[outing.team] += 1
            if 0 < turn.bases < 4:
                hits[outing.team] += 1
                extra_bases[outing.team] += turn.bases - 1

    def above(counts: Counter[str], team: str) -> float:
        return counts[team] / at_bats[team] / (counts.total() / at_bats.total()) - 1

    return [(above(hits, team), above(extra_bases, team)) for team in at_bats]


def hard_hit(seasons: Iterable[Season]) -> float:
    """`_HARD_HIT`: the power of a staff's hits in the park that gives its extra bases on them."""
    hits, extra_bases = zip(*(x for season in seasons for x in staffs_hits(season)), strict=True)
    return linear_regression(hits, extra_bases, proportional=True).slope


def hard_hit_error(power: float, seasons: Iterable[Season]) -> float:
    """The root mean square of the misses in staffs' extra bases, as a share."""
    staffs = (staff for season in seasons for staff in staffs_hits(season))
    return float(fmean(((1 + hits) ** power - 1 - extra) ** 2 for hits, extra in staffs) ** 0.5)


def by_batters_faced(season: Season, step: int) -> Iterator[tuple[tuple[str, int], float]]:
    """Each turn's surplus wOBA, by role and by steps past the pitcher's usual length."""
    for outing, usual, surpluses in _surpluses(season):
        for faced, surplus in surpluses:
            yield (_role(outing), 1 + (faced - usual) // step), surplus


def by_days_short(season: Season, batters_a_day: int) -> Iterator[tuple[tuple[str, int], float]]:
    """Each turn's surplus wOBA, by role and by the days of rest that the pitcher lacked."""
    last: dict[str, tuple[int, int]] = {}
    days_short = {}
    for outing in season:
        day, batters = last.get(outing.pitcher, (0, 0))
        days_off = max(0, outing.day - day - 1)
        needed = min(MOST_DAYS_OFF, ceil(batters / batters_a_day))
        days_short[id(outing)] = max(0, needed - days_off)
        last[outing.pitcher] = outing.day, len(outing.turns) + (0 if days_off else batters)
    for outing, _, surpluses in _surpluses(season):
        for _, surplus in surpluses:
            yield (_role(outing), days_short[id(outing)]), surplus


def hits_a_season(seasons: Iterable[tuple[int, Season]], grade: str, positions: range) -> float:
    """What one fielder of a grade adds to the hits on balls in play, behind the same pitcher."""
    more_fielders, more_hits = [], []
    for year, season in seasons:
        count = _counter_of(year, grade, positions)
        balls = defaultdict(list)
        for outing in season:
            in_play = (turn for turn in outing.turns if turn.result in _IN_PLAY)
            balls[outing.pitcher, outing.team] += [
                (count(turn.fielders), 1 if turn.bases else 0) for turn in in_play
            ]
        for own in filter(None, balls.values()):
            usual = fmean(fielders for fielders, _ in own)
            more_fielders += [fielders - usual for fielders, _ in own]
            more_hits += [hit for _, hit in own]
    slope = linear_regression(more_fielders, more_hits, proportional=True).slope
    return _BALLS_IN_PLAY_A_SEASON * slope


def grouped(pairs: Iterable[tuple[Group, float]]) -> dict[Group, list[float]]:
    groups = defaultdict(list)
    for group, figure in pairs:
        groups[group].append(figure)
    return groups


def _counter_of(year: int, grade: str, positions: range) -> Callable[[tuple[str, ...]], int]:
    graded = {
        (report.season.retro_id, glove.position)
        for league in leagues_of(year)
        for report in league.reports
        for glove in report.gloves.values()
        if glove.range == grade
    }
    return cache(lambda men: sum((men[at - 1], at) in graded for at in positions))


def _surpluses(season: Season) -> Iterator[tuple[RealOuting, int, list[tuple[int, float]]]]:
    """Each outing, his usual batters in that role, and each turn's wOBA beyond the two men's."""
    turns = [
        [(faced, turn) for faced, turn in enumerate(outing.turns) if turn.result not in _NO_CHANCE]
        for outing in season
    ]
    at_bat = grouped((turn.batter, _woba(turn)) for own in turns for _, turn in own)
    batters = {batter: fmean(figures) for batter, figures in at_bat.items()}
    roles = defaultdict(list)
    for outing, own in zip(season, turns, strict=True):
        beyond = [(faced, _woba(turn) - batters[turn.batter]) for faced, turn in own]
        roles[outing.pitcher, outing.is_start].append((outing, beyond))
    for outings in roles.values():
        if len(outings) >= _FEWEST_OUTINGS:
            length = round(fmean(len(outing.turns) for outing, _ in outings))
            usual = fmean(figure for _, beyond in outings for _, figure in beyond)
            for outing, beyond in outings:
                yield outing, length, [(faced, figure - usual) for faced, figure in beyond]


def _woba(turn: RealTurn) -> float:
    return _WOBA_OF_A_WALK if turn.result in _WALKS else _WOBA_BY_BASES[turn.bases]


def _role(outing: RealOuting) -> str:
    return "Start" if outing.is_start else "Relief"
