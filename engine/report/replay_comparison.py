"""A replay beside the real season, in rows under the Lahman database's column names."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from math import fsum

from msgspec import Struct

from engine.baseball.stats import Stats
from engine.baseball.totals import TeamTotals
from engine.competition.replay import Replay, ReplayTotals
from rosters import bundle
from rosters.records import Club, PlayerSeason

ColumnFigures = dict[str, float | None]

# Each column's name in both `Stats` and the real records.
_BATTING = {
    "G": "games", "AB": "at_bats", "R": "runs", "H": "hits", "2B": "doubles", "3B": "triples",
    "HR": "homers", "RBI": "runs_batted_in", "SB": "steals", "CS": "caught_stealing",
    "BB": "walks", "SO": "strikeouts", "IBB": "intentional_walks", "HBP": "hit_by_pitch",
    "SH": "sacrifices", "SF": "sacrifice_flies",
}  # fmt: skip
_PITCHING = {
    "W": "wins", "L": "losses", "G": "games", "GS": "starts", "CG": "complete_games",
    "SV": "saves", "IPouts": "outs", "H": "hits", "R": "runs", "ER": "earned_runs",
    "HR": "homers", "BB": "walks", "SO": "strikeouts", "WP": "wild_pitches", "BK": "balks",
}  # fmt: skip
_CLUB_BATTING = ("R", "AB", "H", "2B", "3B", "HR", "BB", "SO", "SB", "CS", "SH")
_CLUB_PITCHING = {
    "W": "W", "L": "L", "G": "GS", "GS": "GS", "RA": "R", "ER": "ER", "CG": "CG", "SV": "SV",
    "IPouts": "IPouts", "HA": "H", "HRA": "HR", "BBA": "BB", "SOA": "SO",
}  # fmt: skip


class ComparedRow(Struct, frozen=True):
    """Means per replay. A real figure that nobody recorded is `None`."""

    id: str
    name: str
    team: str
    replay: ColumnFigures
    actual: ColumnFigures


class Comparison(Struct, frozen=True):
    games: int
    teams: list[ComparedRow]
    batters: list[ComparedRow]
    pitchers: list[ComparedRow]


def compare(replay: Replay, totals: ReplayTotals, times: int) -> Comparison:
    comparison = Comparison(totals.games, [], [], [])
    numbers = {team.id: number for number, team in enumerate(replay.prepared.teams)}
    for roster in bundle.season(replay.plan.year):
        club = roster.club
        if club not in replay.clubs:
            continue
        own = totals.clubs.get(numbers[club.id], TeamTotals())
        batters, pitchers = [], []
        for place, player in enumerate(roster.players):  # A team keeps its roster's order.
            batting, pitching = own.batter(place), own.pitcher(place)
            batters.append(_row(club, player, _BATTING, batting, player.batting, times))
            if player.pitching or pitching.games:
                real = player.pitching or Stats()
                pitchers.append(_row(club, player, _PITCHING, pitching, real, times))
        played = _club_figures([row.replay for row in batters], [row.replay for row in pitchers])
        played |= {"E": own.team_batting.errors / times, "DP": own.double_plays / times}
        actual = _club_figures([row.actual for row in batters], [row.actual for row in pitchers])
        actual |= {"E": club.errors, "DP": club.double_plays}
        if actual["G"] == club.games:  # Else the statistics cover other games than the record.
            actual |= {"W": club.wins, "L": club.losses, "R": club.runs, "RA": club.runs_allowed}
        comparison.teams.append(ComparedRow(club.code, club.name, club.code, played, actual))
        comparison.batters.extend(batters)
        comparison.pitchers.extend(pitchers)
    return comparison


def one_row_each(rows: Iterable[ComparedRow], year: int) -> list[ComparedRow]:
    """A traded man's rows added together, with his teams in order, as in `TBA/DET`."""
    stint = {(man.id, x.club.code): man.stint for x in bundle.season(year) for man in x.players}
    by_man: dict[str, list[ComparedRow]] = {}
    for row in rows:
        insort(by_man.setdefault(row.id, []), row, key=lambda x: stint[x.id, x.team])
    return [
        ComparedRow(
            man,
            stints[0].name,
            "/".join(row.team for row in stints),
            _added([row.replay for row in stints]),
            _added([row.actual for row in stints]),
        )
        for man, stints in by_man.items()
    ]


def _added(rows: Sequence[ColumnFigures]) -> ColumnFigures:
    return {column: _sum(row[column] for row in rows) for column in rows[0]}


def _row(
    club: Club,
    player: PlayerSeason,
    columns: Mapping[str, str],
    played: Stats,
    real: object,
    times: int,
) -> ComparedRow:
    replay: ColumnFigures = {
        column: getattr(played, name) / times for column, name in columns.items()
    }
    actual = {column: getattr(real, name) for column, name in columns.items()}
    return ComparedRow(player.id, player.name, club.code, replay, actual)


def _club_figures(
    batters: Sequence[ColumnFigures], pitchers: Sequence[ColumnFigures]
) -> ColumnFigures:
    return {
        **{column: _sum(row[own] for row in pitchers) for column, own in _CLUB_PITCHING.items()},
        **{column: _sum(row[column] for row in batters) for column in _CLUB_BATTING},
    }


def _sum(figures: Iterable[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    if not known:
        return None
    total = round(fsum(known), 6)
    return int(total) if all(isinstance(figure, int) for figure in known) else total
