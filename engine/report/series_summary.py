"""What many games between two teams add up to, as plain text."""

from collections.abc import Iterable, Sequence

from engine.baseball.game import Game
from engine.baseball.no_hitters import no_hitter
from engine.baseball.stats import write_average, write_innings
from engine.baseball.team import Team
from engine.baseball.totals import TeamTotals
from engine.report.columns import grid_text

_BATTERS, _PITCHERS = 9, 5


def series_summary(teams: Sequence[Team], games: Iterable[Game]) -> str:
    totals = TeamTotals(), TeamTotals()
    played = one_run = extra_innings = shutouts = 0
    no_hitters = perfect_games = 0
    for game in games:
        for own, side in zip(totals, game.sides, strict=True):
            own.add_game(side)
            if feat := no_hitter(side, game.side(not side.home)):
                no_hitters += 1
                if feat.is_perfect:
                    perfect_games += 1
        played += 1
        if game.winner.runs - game.loser.runs == 1:
            one_run += 1
        if game.inning > game.last_inning:
            extra_innings += 1
        if game.loser.runs == 0:
            shutouts += 1
    sides = list(zip(teams, totals, strict=True))
    headings = ("", "W", "L", "Pct", "R/G", "HR/G", "E/G", "AVG", "ERA")
    blocks = [
        f"{teams[0].title} at {teams[1].title}, {played:,} games",
        grid_text([headings, *(_team_row(team, own, played) for team, own in sides)]),
        f"One-run games {one_run:,}, extra innings {extra_innings:,}, shutouts {shutouts:,}",
    ]
    if no_hitters:
        blocks[-1] += f"\nNo-hitters {no_hitters:,}, of which perfect games {perfect_games:,}"
    for team, own in sides:
        blocks += [_batters(team, own), _pitchers(team, own)]
    return "\n\n".join(blocks)


def _team_row(team: Team, totals: TeamTotals, played: int) -> tuple[object, ...]:
    batting, pitching = totals.team_batting, totals.team_pitching
    return (
        team.title,
        pitching.wins,
        pitching.losses,
        write_average(pitching.wins / played),
        *(f"{count / played:.2f}" for count in (batting.runs, batting.homers, batting.errors)),
        write_average(batting.average),
        f"{pitching.earned_run_average:.2f}",
    )


def _batters(team: Team, totals: TeamTotals) -> str:
    lines = [(team.players[place].name, totals.batter(place)) for place in totals.batting]
    lines.sort(key=lambda line: -line[1].plate_appearances)
    rows = [
        (
            *(name, each.games, each.at_bats, each.runs, each.hits, each.homers),
            *(each.runs_batted_in, each.walks, each.steals, write_average(each.average)),
        )
        for name, each in lines[:_BATTERS]
    ]
    return grid_text([(team.title, "G", "AB", "R", "H", "HR", "RBI", "BB", "SB", "AVG"), *rows])


def _pitchers(team: Team, totals: TeamTotals) -> str:
    lines = [(team.players[place].name, totals.pitcher(place)) for place in totals.pitching]
    lines.sort(key=lambda line: -line[1].outs)
    rows = [
        (
            *(name, each.games, each.wins, each.losses, each.saves, write_innings(each.outs)),
            *(each.walks, each.strikeouts, f"{each.earned_run_average:.2f}"),
        )
        for name, each in lines[:_PITCHERS]
    ]
    return grid_text([("Pitching", "G", "W", "L", "SV", "IP", "BB", "SO", "ERA"), *rows])
