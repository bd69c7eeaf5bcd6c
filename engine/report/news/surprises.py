"""Where a competition strayed furthest from history."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from engine.baseball.stats import Stats
from engine.baseball.team import RealLine
from engine.competition.formats.standings import WonLost
from engine.competition.projects.statistics import Phase, PlayerTotals, Statistics
from engine.report.links import PlayerLink, TeamLink
from engine.report.news.wording import average_and_power
from engine.report.players import record_and_era
from engine.report.tables import Column, Table, TableRow, text_columns

_EACH_WAY = 3
_FEWEST_GAMES = 10  # For a team's record to be set against its real one.
_REAL = "An upset is a series won by the team with the worse real record, given in brackets."
_FEWEST_AT_BATS, _FEWEST_OUTS = 100, 90  # In the real season, for it to say what to expect.
_HITS_IN_A_HOMER = 2  # Besides the one that it counts as.
# Judged: about the size of gap that luck gives any man, in the units of each list.
_BATTERS_LUCK, _PITCHERS_LUCK = 0.5, 8.0
_SHARE_OF_BUSIEST = 0.4  # Judged: of the most that anyone played here, to count as a regular.


class _Gap(NamedTuple):
    """A difference from history, above zero if it is for the better. More play makes it larger."""

    size: float
    row: TableRow


def surprise_tables(figures: Statistics, phase: Phase) -> list[Table]:
    men = list(figures.seasons(phase))
    lines = tuple(text_columns("Team", "Here", "Real season"))
    wins = Column("Wins", "{:+}".format)
    tables = (
        Table(
            "Teams",
            (*lines, wins),
            _furthest(_teams(figures, phase)),
            "Wins: more or fewer than its real percentage would give.",
        ),
        Table("Upsets", tuple(text_columns("Round", "Winner", "Loser")), _upsets(figures), _REAL),
        Table(
            "Batters",
            (*text_columns("Batter"), *lines, *text_columns("")),
            _furthest(_batters(figures, men)),
            "Batters go by average and home runs, and pitchers by earned run average.",
        ),
        Table(
            "Pitchers",
            (*text_columns("Pitcher"), *lines, *text_columns("")),
            _furthest(_pitchers(figures, men)),
        ),
    )
    return [table for table in tables if table.rows]


def _furthest(gaps: Iterator[_Gap]) -> list[TableRow]:
    """The best few, and then the worst few."""
    in_order = sorted(gaps, key=lambda gap: -gap.size)
    better = [gap.row for gap in in_order if gap.size > 0]
    worse = [gap.row for gap in in_order if gap.size < 0]
    return better[:_EACH_WAY] + worse[-_EACH_WAY:]


def _teams(figures: Statistics, phase: Phase) -> Iterator[_Gap]:
    for club, entry in enumerate(figures.project.config.entries):
        results = figures.results(phase, club)
        if len(results) >= _FEWEST_GAMES and entry.real_percentage is not None:
            here = WonLost.of(results, club)
            extra = round(here.wins - len(results) * entry.real_percentage)
            records = str(here), f"{entry.real[0]}-{entry.real[1]}"
            row = TableRow((entry.short_title, *records, extra), club, links={0: TeamLink(club)})
            yield _Gap(extra, row)


def _upsets(figures: Statistics) -> list[TableRow]:
    """The series that were won by the team with the worse real record."""
    entries, gaps = figures.project.config.entries, []
    for series in figures.project.draw.series.values():
        if series.is_over:
            clubs = series.results[-1].winner, series.results[-1].loser
            winner, loser = (entries[club] for club in clubs)
            if winner.real_percentage is not None and loser.real_percentage is not None:
                gap = loser.real_percentage - winner.real_percentage
                names = (f"{x.short_title} ({x.real[0]}-{x.real[1]})" for x in (winner, loser))
                links = {1: TeamLink(clubs[0]), 2: TeamLink(clubs[1])}
                gaps.append(_Gap(gap, TableRow((series.round, *names), clubs[0], links=links)))
    return _furthest(gap for gap in gaps if gap.size > 0)


def _batters(figures: Statistics, men: Sequence[PlayerTotals]) -> Iterator[_Gap]:
    """By hits and home runs, since the cards of older saves have no real slugging."""
    busiest = max((man.totals.batting.at_bats for man in men), default=0)
    for man in men:
        own, real = man.totals.batting, figures.real_line(man.stints)
        is_regular = own.at_bats > _SHARE_OF_BUSIEST * busiest and not man.player.is_pitcher
        if is_regular and real.at_bats >= _FEWEST_AT_BATS:
            gap = _hitting(own) - _hitting(real)
            if abs(size := gap * sqrt(own.at_bats)) >= _BATTERS_LUCK:
                yield _of_a_man(figures, man, size, average_and_power(own), average_and_power(real))


def _hitting(line: Stats | RealLine) -> float:
    return (line.hits + _HITS_IN_A_HOMER * line.homers) / line.at_bats


def _pitchers(figures: Statistics, men: Sequence[PlayerTotals]) -> Iterator[_Gap]:
    busiest = max((man.totals.pitching.outs for man in men), default=0)
    for man in men:
        own, real = man.totals.pitching, figures.real_line(man.stints)
        if own.outs > _SHARE_OF_BUSIEST * busiest and real.outs >= _FEWEST_OUTS:
            gap = (real.earned_run_average - own.earned_run_average) * sqrt(own.outs)
            if abs(gap) >= _PITCHERS_LUCK:
                yield _of_a_man(figures, man, gap, record_and_era(own), record_and_era(real))


def _of_a_man(figures: Statistics, man: PlayerTotals, size: float, here: str, real: str) -> _Gap:
    club, place = man.stints[-1]
    verdict = "better" if size > 0 else "worse"
    values = man.player.name, figures.project.name(club), here, real, verdict
    return _Gap(size, TableRow(values, club, links={0: PlayerLink(club, place), 1: TeamLink(club)}))
