"""What many games between two teams add up to."""

from collections import Counter
from collections.abc import Iterable

from engine.baseball.game import Game
from engine.baseball.regulations import INNINGS
from engine.baseball.side import Side
from engine.baseball.stats import unpack, write_average, write_innings
from engine.baseball.team import Player
from ttt_tui.cli.table import table

_BATTERS, _PITCHERS = 9, 5


class _Totals:
    """One team's running totals. Each player's is a tally."""

    def __init__(self) -> None:
        self.title = ""
        self.wins = 0
        self.batting: Counter[Player] = Counter()
        self.pitching: Counter[Player] = Counter()

    def add(self, side: Side, won: bool) -> None:
        self.title = side.team.title
        self.wins += won
        for appearance in side.appearances:
            self.batting[appearance.player] += appearance.tally
        for outing in side.outings:
            self.pitching[outing.player] += outing.total


def summary(games: Iterable[Game]) -> str:
    away, home = teams = _Totals(), _Totals()
    played = one_run = extra = shutouts = 0
    for game in games:
        away.add(game.away, game.away.runs > game.home.runs)
        home.add(game.home, game.home.runs > game.away.runs)
        played += 1
        one_run += abs(game.away.runs - game.home.runs) == 1
        extra += game.inning > INNINGS
        shutouts += not (game.away.runs and game.home.runs)
    headings = ("", "W", "L", "Pct", "R/G", "HR/G", "E/G", "AVG", "ERA")
    rows = [_team_row(own, other, played) for own, other in (teams, teams[::-1])]
    return "\n\n".join(
        [
            f"{away.title} at {home.title}, {played:,} games",
            table([headings, *rows]),
            f"One-run games {one_run:,}, extra innings {extra:,}, shutouts {shutouts:,}",
            *(part for team in teams for part in (_batters(team), _pitchers(team))),
        ]
    )


def _team_row(own: _Totals, other: _Totals, played: int) -> tuple[object, ...]:
    batting, pitching = unpack(own.batting.total()), unpack(own.pitching.total())
    return (
        own.title,
        own.wins,
        other.wins,
        write_average(own.wins / played),
        *(f"{count / played:.2f}" for count in (batting.runs, batting.homers, batting.errors)),
        write_average(batting.average),
        f"{pitching.earned_run_average:.2f}",
    )


def _batters(team: _Totals) -> str:
    lines = [(player.name, unpack(tally)) for player, tally in team.batting.items()]
    lines.sort(key=lambda line: -line[1].plate_appearances)
    rows = [
        (
            *(name, each.games, each.at_bats, each.runs, each.hits, each.homers),
            *(each.runs_batted_in, each.walks, each.steals, write_average(each.average)),
        )
        for name, each in lines[:_BATTERS]
    ]
    return table([(team.title, "G", "AB", "R", "H", "HR", "RBI", "BB", "SB", "AVG"), *rows])


def _pitchers(team: _Totals) -> str:
    lines = [(player.name, unpack(tally)) for player, tally in team.pitching.items()]
    lines.sort(key=lambda line: -line[1].outs)
    rows = [
        (
            *(name, each.games, each.wins, each.losses, each.saves, write_innings(each.outs)),
            *(each.walks, each.strikeouts, f"{each.earned_run_average:.2f}"),
        )
        for name, each in lines[:_PITCHERS]
    ]
    return table([("Pitching", "G", "W", "L", "SV", "IP", "BB", "SO", "ERA"), *rows])
