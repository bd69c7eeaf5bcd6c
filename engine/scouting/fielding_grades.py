"""Grades range and arms, from a fielder's records and awards in and around a season."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.field import (
    CATCHER,
    CENTER_FIELDER,
    DEFENSE,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    PITCHER,
    RIGHT_FIELDER,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD_BASEMAN,
)
from engine.baseball.profile import Arm, Range
from engine.scouting.estimates import ratio
from engine.scouting.fielding_records import (
    OUTFIELD,
    Record,
    Records,
    Skill,
    group_of,
    has_fielded,
    records_of_guest,
    records_of_season,
)
from engine.scouting.player_report import PlayerReport, percentiles
from rosters.lahman import POSITIONS
from rosters.records import Club, Honors, Roster

# Judged: the manuals grade only the few who stand out. This share of the innings goes to each end.
RATED_SHARE = 1 / 6

# Judged: what a season counts for, by how many years after the rated one it came.
_SEASONS = {-2: 0.5, -1: 0.75, 0: 1.0, 1: 0.75, 2: 0.5}
_EARLIER_SEASONS = {-2: 1.0, -1: 1.0}
_PULL_IN_GAMES = 100  # Ordinary games that are added to every record.
_FULL_RECORD = 120  # With fewer games than this, a man's place is kept nearer the middle.

# Counted: from Lahman's regulars since 1958. One standard deviation of each pooled record.
_SPREAD_OF_PLAYS = {
    CATCHER: 0.106, FIRST_BASEMAN: 0.116, SECOND_BASEMAN: 0.033, THIRD_BASEMAN: 0.051,
    SHORTSTOP: 0.032, OUTFIELD: 0.04,
}  # fmt: skip
_SPREADS = {Skill.ERRORS: 0.22, Skill.ASSISTS: 0.227, Skill.CAUGHT: 0.126, Skill.STEALS: 0.15}

# Judged: what each piece of evidence is worth, where a standard deviation of plays made is 1.
# Assists say little about a catcher or a first baseman, so their errors count for more.
_FEW_ERRORS = {
    CATCHER: 1.0, FIRST_BASEMAN: 1.0, SECOND_BASEMAN: 0.6, THIRD_BASEMAN: 0.6, SHORTSTOP: 0.6,
    OUTFIELD: 0.3,
}  # fmt: skip
_SPEED = 1.0  # From the slowest runner to the fastest.
_PLAYS_CENTER = 1.2  # Teams put their best outfielder there.
_HARDER_IN_CENTER = 0.5
_PLAYS_RIGHT = 0.6  # Teams put strong arms in right, and hide weak ones in left.
_RUNNERS_CAUGHT, _FEW_STEALS, _CATCHERS_ASSISTS = 0.5, 0.7, 0.3
_GOLD_GLOVE = (3.5, 0.7, 0.5, 0.4, 0.3)  # By years from the rated season, either way.
_GOLD_GLOVE_FOR_OUTFIELD_ARM = 0.15  # As a share of that.
_ALL_STAR = 0.3  # For each selection, if his bat was no better than average.
_BAT_OF_AN_ALL_STAR = 0.06  # Runs a trip above average, which would get a man picked by itself.

_GOLD_GLOVE_GROUPS = {label: group_of(at) for label, at in POSITIONS.items()} | {"OF": OUTFIELD}
_MIDDLE = 1 / 2


class Grades(NamedTuple):
    range_score: float = _MIDDLE
    range: Range = "--"
    arm: Arm = "--"


class _Fielder:
    """The evidence on one man at one position. Scores are in standard deviations."""

    def __init__(
        self,
        report: PlayerReport,
        position: int,
        records: Mapping[int, Records],  # By years after the rated season.
        honors: Mapping[int, Honors],  # Likewise.
    ) -> None:
        self.report, self.position = report, position
        self._group, self._records = group_of(position), records
        games = max(self._pooled(skill).games for skill in (Skill.PLAYS, Skill.CAUGHT))
        gold_gloves = list(self._gold_gloves(honors))
        self.won_gold_glove = 0 in gold_gloves
        self.trust = 1.0 if self.won_gold_glove else min(1.0, games / _FULL_RECORD)
        self._awards = fsum(_GOLD_GLOVE[abs(years)] for years in gold_gloves) + self._stars(honors)

    def reach(self) -> float:
        score = self._score(Skill.PLAYS) - _FEW_ERRORS[self._group] * self._score(Skill.ERRORS)
        hints = 0.0
        if self.position != CATCHER:
            hints += _SPEED * (self.report.offense.speed_score - _MIDDLE)
        if self._group == OUTFIELD:
            hints += _PLAYS_CENTER * self._share_in(CENTER_FIELDER)
        if self.position == CENTER_FIELDER:
            hints -= _HARDER_IN_CENTER
        return score + self.trust * (hints + self._awards)

    def arm(self) -> float:
        return self._catchers_arm() if self.position == CATCHER else self._outfielders_arm()

    def _catchers_arm(self) -> float:
        """Few steals count as well as runners caught, since nobody runs on the best arms."""
        score = self._score(Skill.PLAYS)
        if self._pooled(Skill.STEALS).games:
            score *= _CATCHERS_ASSISTS
            score += _RUNNERS_CAUGHT * self._score(Skill.CAUGHT)
            score -= _FEW_STEALS * self._score(Skill.STEALS)
        return score + self.trust * self._awards

    def _outfielders_arm(self) -> float:
        """Assists fall once runners stop testing an arm, so a fall counts only half."""
        score = self._score(Skill.ASSISTS)
        earlier = self._score(Skill.ASSISTS, _EARLIER_SEASONS)
        if earlier > max(0.0, score):
            score = (score + earlier) / 2
        hints = _PLAYS_RIGHT * (self._share_in(RIGHT_FIELDER) - self._share_in(LEFT_FIELDER))
        return score + self.trust * (hints + _GOLD_GLOVE_FOR_OUTFIELD_ARM * self._awards)

    def _pooled(self, skill: Skill, seasons: Mapping[int, float] = _SEASONS) -> Record:
        games = surplus = 0.0
        for years, records in self._records.items():
            if years in seasons and (record := records.get((self._group, skill))):
                games += seasons[years] * record.games
                surplus += seasons[years] * record.surplus
        return Record(games, surplus)

    def _score(self, skill: Skill, seasons: Mapping[int, float] = _SEASONS) -> float:
        record = self._pooled(skill, seasons)
        spread = _SPREADS.get(skill) or _SPREAD_OF_PLAYS[self._group]
        return record.surplus / (record.games + _PULL_IN_GAMES) / spread

    def _share_in(self, field: int) -> float:
        """Of his games in the outfield."""
        lines = self.report.season.fielding
        games = {x.position: x.games for x in lines if LEFT_FIELDER <= x.position <= RIGHT_FIELDER}
        return ratio(games.get(field, 0), sum(games.values()))

    def _gold_gloves(self, honors: Mapping[int, Honors]) -> Iterator[int]:
        """The years of those that he won here. A utility man's counts wherever he played."""
        for years, each in honors.items():
            label = each.gold_gloves.get(self.report.season.id)
            if label is not None and _GOLD_GLOVE_GROUPS.get(label, self._group) == self._group:
                yield years

    def _stars(self, honors: Mapping[int, Honors]) -> float:
        """An All-Star who did not hit like one was picked for his glove."""
        selections = fsum(
            weight
            for years, weight in _SEASONS.items()
            if years in honors and self.report.season.id in honors[years].all_stars
        )
        for_his_bat = min(1.0, max(0.0, self.report.offense.value / _BAT_OF_AN_ALL_STAR))
        return _ALL_STAR * selections * (1 - for_his_bat)


def grade_fielders(
    clubs: Mapping[Club, Sequence[PlayerReport]], honors: Mapping[int, Honors]
) -> dict[tuple[PlayerReport, int], Grades]:
    """By player and position, for a league's teams. `honors` is by year, and may be empty."""
    grades = {}
    groups: dict[int, list[_Fielder]] = defaultdict(list)
    for report, year, records in _with_records(clubs):
        reach = range(1 - len(_GOLD_GLOVE), len(_GOLD_GLOVE))
        nearby = {years: honors[year + years] for years in reach if year + years in honors}
        for line in report.season.fielding:
            if line.position == PITCHER:  # His records are too thin to grade him by.
                if 0 in nearby and nearby[0].gold_gloves.get(report.season.id) == "P":
                    grades[report, PITCHER] = Grades(range="SD")
            elif line.position in DEFENSE:
                fielder = _Fielder(report, line.position, records, nearby)
                groups[group_of(line.position)].append(fielder)

    for group, fielders in groups.items():
        ranges = _places(fielders, _Fielder.reach)
        throws = group in (CATCHER, OUTFIELD)
        arms = _places(fielders, _Fielder.arm) if throws else [_MIDDLE] * len(fielders)
        for fielder, place, arm in zip(fielders, ranges, arms, strict=True):
            grades[fielder.report, fielder.position] = Grades(place, _range(place), _arm(arm))
    return grades


def _with_records(
    clubs: Mapping[Club, Sequence[PlayerReport]],
) -> Iterator[tuple[PlayerReport, int, dict[int, Records]]]:
    """Each player, the year that he is rated for, and his records by years after it."""
    rosters = {club: Roster(club, tuple(x.season for x in each)) for club, each in clubs.items()}
    league = [roster for club, roster in rosters.items() if not club.is_guest]
    for club, reports in clubs.items():
        if club.is_guest and not club.is_decade:  # It has no other seasons.
            own = records_of_guest(rosters[club], league)
            yield from ((each, club.year, {0: own.get(each.season.id, {})}) for each in reports)
            continue
        for report in reports:
            year = _middle_year(report.season.years) if club.is_decade else club.year
            if not has_fielded(report.season):
                yield report, year, {}
                continue
            found = {x: records_of_season(year + x).get(report.season.id) for x in _SEASONS}
            yield report, year, {years: records for years, records in found.items() if records}


def _middle_year(years: str) -> int:
    """
    >>> _middle_year("1906-1910")
    1908
    """
    first, last = map(int, years.split("-"))
    return (first + last) // 2


def _places(fielders: Sequence[_Fielder], score: Callable[[_Fielder], float]) -> list[float]:
    """Each man's place from 0 to 1, by the league's innings that were played by worse men."""
    innings = [
        0.0 if each.report.club.is_guest else each.report.innings_share[each.position]
        for each in fielders
    ]
    places = percentiles([round(score(each), 6) for each in fielders], innings)
    limits = [each.trust * _MIDDLE for each in fielders]
    return [
        round(min(_MIDDLE + limit, max(_MIDDLE - limit, place)), 3)
        for place, limit in zip(places, limits, strict=True)
    ]


def _range(place: float) -> Range:
    return "SD" if place > 1 - RATED_SHARE else "LD" if place < RATED_SHARE else "--"


def _arm(place: float) -> Arm:
    return "T-1" if place > 1 - RATED_SHARE else "T+1" if place < RATED_SHARE else "--"
