"""Each statistic of a table by its heading: how it is worked out, written and sorted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.baseball.stats import Stats, write_average, write_era, write_innings
from engine.competition.projects.game_records import FieldingLine
from engine.report.tables import Column
from rosters import formulas

StatValue = float | None  # `None` if there is nothing to say, or nobody recorded it.

ABOUT_PLUS = "OPS+ and ERA+ are against the league, where 100 is average."
ABOUT_WPA = "WPA is win probability added, in games."


class StatLine(NamedTuple):
    """A batter's figures or a pitcher's, replayed or real."""

    stats: Stats
    league: Stats | None = None  # What OPS+ and ERA+ are measured against.
    wpa: float | None = None
    unknown: frozenset[str] = frozenset()  # Fields of `stats` that nobody recorded.


class Statistic(NamedTuple):
    column: Column
    of: Callable[[StatLine], StatValue]


def columns(headings: Iterable[str]) -> list[Column]:
    """A heading that ends in `*` is the same statistic in the real season."""
    return [_STATISTICS[each.rstrip("*")].column._replace(heading=each) for each in headings]


def values(
    headings: Iterable[str], line: StatLine, real: StatLine | None = None
) -> list[StatValue]:
    """
    >>> values(["H", "AVG", "AVG*"], StatLine(Stats(at_bats=4, hits=1)))
    [1, 0.25, None]
    """
    return [
        _STATISTICS[each].of(line) if each in _STATISTICS else real and figure(each[:-1], real)
        for each in headings
    ]


def figure(heading: str, line: StatLine) -> StatValue:
    return _STATISTICS[heading].of(line)


def average(stats: Stats) -> StatValue:
    return stats.average if stats.at_bats else None


def on_base(stats: Stats) -> StatValue:
    free = stats.walks + stats.hit_by_pitch
    if not (stats.at_bats or free or stats.sacrifice_flies):
        return None
    return formulas.on_base_percentage(stats.hits, free, stats.at_bats, stats.sacrifice_flies)


def slugging(stats: Stats) -> StatValue:
    return formulas.total_bases(stats) / stats.at_bats if stats.at_bats else None


def ops(stats: Stats) -> StatValue:
    reaching, power = on_base(stats), slugging(stats)
    return None if reaching is None or power is None else reaching + power


def ops_plus(stats: Stats, league: Stats) -> StatValue:
    """With no allowance for his park."""
    reaching, power = on_base(stats), slugging(stats)
    usual_reaching, usual_power = on_base(league), slugging(league)
    if reaching is None or power is None or not usual_reaching or not usual_power:
        return None
    return 100 * (reaching / usual_reaching + power / usual_power - 1)


def era(stats: Stats) -> StatValue:
    return stats.earned_run_average if stats.outs else None


def era_plus(stats: Stats, league: Stats) -> StatValue:
    """A man who has allowed no earned run has none."""
    return 100 * league.earned_run_average / own if (own := era(stats)) else None


def whip(stats: Stats) -> StatValue:
    return 3 * (stats.walks + stats.hits) / stats.outs if stats.outs else None


def write_wpa(wins: float) -> str:
    """
    >>> write_wpa(1.234), write_wpa(-0.5), write_wpa(-0.001)
    ('+1.23', '-0.50', '0.00')
    """
    return f"{wins:+.2f}" if round(wins, 2) else "0.00"


def fielding_values(line: FieldingLine) -> Sequence[StatValue]:
    """Under `FIELDING_COLUMNS`."""
    made = line.putouts + line.assists
    return (
        *(line.games, line.starts, line.outs, line.putouts, line.assists, line.errors),
        line.double_plays,
        made / (made + line.errors) if made + line.errors else None,
        27 * made / line.outs if line.outs else None,
        line.passed_balls or None,
    )


def _count(heading: str, field: str, write: Callable[[int], str] = str) -> Statistic:
    read = attrgetter(field)
    return Statistic(
        Column(heading, write), lambda line: None if field in line.unknown else read(line.stats)
    )


def _rate(column: Column, of: Callable[[Stats], StatValue], needs: str = "") -> Statistic:
    return Statistic(
        column._replace(is_rate=True),
        lambda line: None if needs in line.unknown else of(line.stats),
    )


def _against_league(heading: str, of: Callable[[Stats, Stats], StatValue]) -> Statistic:
    return Statistic(
        Column(heading, lambda index: str(round(index)), is_rate=True),
        lambda line: None if line.league is None else of(line.stats, line.league),
    )


_COUNTS = {
    "G": "games", "GS": "starts", "PA": "plate_appearances", "AB": "at_bats", "R": "runs",
    "H": "hits", "2B": "doubles", "3B": "triples", "HR": "homers", "RBI": "runs_batted_in",
    "BB": "walks", "SO": "strikeouts", "SB": "steals", "CS": "caught_stealing", "E": "errors",
    "PO": "putouts", "A": "assists", "BF": "plate_appearances", "W": "wins", "L": "losses",
    "SV": "saves", "HLD": "holds", "BS": "blown_saves", "CG": "complete_games", "SHO": "shutouts",
    "ER": "earned_runs",
}  # fmt: skip
_TWO_PLACES = "{:.2f}".format
_STATISTICS: Mapping[str, Statistic] = {
    each.column.heading: each
    for each in (
        *(_count(heading, field) for heading, field in _COUNTS.items()),
        _count("IP", "outs", write_innings),
        _rate(Column("AVG", write_average), average),
        _rate(Column("OBP", write_average), on_base, needs="walks"),
        _rate(Column("SLG", write_average), slugging, needs="doubles"),
        _rate(Column("OPS", write_average), ops, needs="doubles"),
        _rate(Column("ERA", write_era, low_is_good=True), era),
        _rate(Column("WHIP", _TWO_PLACES, low_is_good=True), whip, needs="walks"),
        _against_league("OPS+", ops_plus),
        _against_league("ERA+", era_plus),
        Statistic(Column("WPA", write_wpa), attrgetter("wpa")),
    )
}
FIELDING_COLUMNS = (
    *map(Column, ("G", "GS")),
    Column("Inn", write_innings),
    *map(Column, ("PO", "A", "E", "DP")),
    Column("Pct", write_average, is_rate=True),
    Column("RF", _TWO_PLACES, is_rate=True),
    Column("PB"),
)
