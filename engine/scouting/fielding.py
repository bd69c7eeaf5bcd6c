"""Rates a league's fielders: how much each played where, his range and his arm."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from engine.baseball.field import (
    CATCHER,
    DEFENSE,
    DESIGNATED_HITTER,
    FIRST_BASEMAN,
    LEFT_FIELDER,
    PITCHER,
)
from engine.baseball.profile import Arm, Glove, Range
from engine.scouting.estimates import ratio
from engine.scouting.player_report import PlayerReport, percentiles
from rosters.records import Club, Fielding

PlayerAtPosition = tuple[PlayerReport, Fielding]

_RATED_SHARE = 1 / 6
_PULL_IN_GAMES = 40


class LeagueFielding(NamedTuple):
    """A league's rates per batter faced."""

    errors: tuple[float, ...]  # By position.
    passed_balls: float
    double_plays: float


# Stand-ins for a league that kept no such record: 1927's, from Retrosheet's play-by-play.
_ERRORS = (0, 0.0027, 0.0032, 0.0032, 0.0058, 0.0044, 0.0082, 0.0019, 0.0023, 0.0021)
_PASSED_BALLS = 0.0017
# Only the Negro Leagues lack clubs' double plays. Their fielders' credits, three a play, give:
_DOUBLE_PLAYS = 0.015


def league_fielding(clubs: Mapping[Club, Sequence[PlayerReport]]) -> LeagueFielding:
    faced = {club: fsum(each.pitch.faced for each in reports) for club, reports in clubs.items()}
    lines = {club: _kept_lines(reports) for club, reports in clubs.items()}

    def rate(counts: Mapping[Club, float], stand_in: float) -> float:
        """Among the clubs that have any. The stand-in counts as a few games, for tiny leagues."""
        batters = fsum(faced[club] for club, count in counts.items() if count)
        return (fsum(counts.values()) + 100 * stand_in) / (batters + 100)

    def errors(club: Club, position: int) -> float:
        return fsum(line.errors or 0 for line in lines[club] if line.position == position)

    passed_balls = {club: sum(line.passed_balls or 0 for line in lines[club]) for club in clubs}
    return LeagueFielding(
        (0, *(rate({club: errors(club, at) for club in clubs}, _ERRORS[at]) for at in DEFENSE)),
        rate(passed_balls, _PASSED_BALLS),
        rate({club: club.double_plays or 0 for club in clubs}, _DOUBLE_PLAYS),
    )


def _kept_lines(reports: Sequence[PlayerReport]) -> list[Fielding]:
    """A club's fielding; or none, if most of it is blank, as in the Negro Leagues of 1925."""
    lines = [line for report in reports for line in report.season.fielding]
    kept = sum(line.games for line in lines if line.errors is not None)
    return lines if 2 * kept >= sum(line.games for line in lines) else []


def games_played(staff: Iterable[PlayerReport]) -> int:
    """The games that a club's statistics cover, which in the Negro Leagues is not its record's."""
    lines = [each.season.pitching for each in staff if each.season.pitching]
    innings = sum(line.outs for line in lines) / 3
    return max(1, sum(line.starts for line in lines), round(innings / 9.5))


def rate_fielding(clubs: Iterable[Sequence[PlayerReport]]) -> None:
    by_position: dict[int, list[PlayerAtPosition]] = defaultdict(list)
    starts: dict[tuple[PlayerReport, int], float] = {}
    games: dict[PlayerReport, int] = {}
    for reports in clubs:
        played = games_played(reports)
        starts |= _share_out(reports, played)
        games |= dict.fromkeys(reports, played)
        for report in reports:
            for line in report.season.fielding:
                by_position[line.position].append((report, line))

    for position, held in by_position.items():
        time = [report.innings_share[position] * games[report] for report, _ in held]
        reach = _percentiles(held, time, _plays_made)
        arms = (
            _catchers_arms(held, time)
            if position == CATCHER
            else _percentiles(held, time, _assists)
        )
        has_range = position not in (PITCHER, DESIGNATED_HITTER)
        throws = position == CATCHER or LEFT_FIELDER <= position < DESIGNATED_HITTER
        for (report, line), range_score, arm in zip(held, reach, arms, strict=True):
            report.gloves[position] = Glove(
                position,
                line.games,
                round(starts[report, position], 1),
                range_score if has_range else 0.5,
                _range(range_score) if has_range else "--",
                _arm(arm) if throws else "--",
            )


def _share_out(
    reports: Sequence[PlayerReport], games: int
) -> dict[tuple[PlayerReport, int], float]:
    """Fill in each man's share of the club's innings at each position, and return his starts."""
    starts: dict[int, dict[PlayerReport, float]] = defaultdict(dict)
    innings: dict[int, dict[PlayerReport, float]] = defaultdict(dict)
    for report in reports:
        for position, count in _starts(report).items():
            starts[position][report] = count
        for line in report.season.fielding:
            guess = starts[line.position][report] + 0.15 * line.games
            known = report.pitch.outs if line.position == PITCHER else line.outs
            is_blank = known is None or (known == 0 and line.errors is None)
            innings[line.position][report] = 24 * guess if is_blank else known or 0

    shared = {}
    for position, counts in starts.items():
        # Every game has one starter at each position, but not always a designated hitter.
        scale = 1 if position == DESIGNATED_HITTER else ratio(games, fsum(counts.values()))
        whole = fsum(innings[position].values())
        if reports[0].club.is_decade:  # Its men never had to share their innings.
            scale, whole = 1, 27 * games
        for report, count in counts.items():
            shared[report, position] = count * scale
            report.innings_share[position] = ratio(innings[position][report], whole)
    return shared


def _starts(report: PlayerReport) -> dict[int, float]:
    """His starts by position. Those that the records do not place are shared by games."""
    season = report.season
    pitched = season.pitching.starts if season.pitching else 0
    known: dict[int, float] = {
        line.position: pitched if line.position == PITCHER else line.starts or 0
        for line in season.fielding
        if line.starts is not None or line.position == PITCHER
    }
    unknown = {line.position: line.games for line in season.fielding if line.position not in known}
    in_all = report.bat.plate_appearances / 4.1 if season.starts is None else season.starts
    # A two-way player's start on the mound may be a start at designated hitter as well.
    two_way = DESIGNATED_HITTER in unknown and not report.is_pitcher and report.club.year >= 2022
    counted_twice = pitched if two_way else 0
    left = max(0.0, in_all - fsum(known.values()) + counted_twice)
    share = min(1.0, ratio(left, sum(unknown.values())))
    return known | {position: games * share for position, games in unknown.items()}


def _plays_made(line: Fielding) -> float | None:
    if line.putouts is None or line.assists is None:
        return None
    # Putouts at first and behind the plate are other men's throws and strikeouts.
    return line.assists + (0 if line.position in (CATCHER, FIRST_BASEMAN) else line.putouts)


def _assists(line: Fielding) -> float | None:
    return line.assists


def _percentiles(
    held: Sequence[PlayerAtPosition],
    games: Sequence[float],
    count: Callable[[Fielding], float | None],
) -> list[float]:
    counts = [count(line) for _, line in held]
    return _regressed_percentiles(counts, games, _PULL_IN_GAMES, games)


def _catchers_arms(held: Sequence[PlayerAtPosition], games: Sequence[float]) -> list[float]:
    caught = [line.caught_stealing for _, line in held]
    if sum(count is None for count in caught) > len(caught) / 4:
        return _percentiles(held, games, _assists)
    attempts = [(line.steals or 0) + (line.caught_stealing or 0) for _, line in held]
    return _regressed_percentiles(caught, attempts, 40, games)


def _regressed_percentiles(
    counts: Sequence[float | None], chances: Sequence[float], pull: int, weights: Sequence[float]
) -> list[float]:
    pairs = list(zip(counts, chances, strict=True))
    known = [(count, size) for count, size in pairs if count is not None]
    usual = ratio(fsum(count for count, _ in known), fsum(size for _, size in known))
    rates = [usual if n is None else (n + pull * usual) / (size + pull) for n, size in pairs]
    return percentiles([round(rate, 6) for rate in rates], weights)


def _range(place: float) -> Range:
    return "SD" if place > 1 - _RATED_SHARE else "LD" if place < _RATED_SHARE else "--"


def _arm(place: float) -> Arm:
    return "T-1" if place > 1 - _RATED_SHARE else "T+1" if place < _RATED_SHARE else "--"
