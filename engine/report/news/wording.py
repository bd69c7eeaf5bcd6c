"""Names, scores and lines of statistics, as the news writes them."""

from engine.baseball.stats import Stats, write_average, write_innings
from engine.baseball.team import RealLine
from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Totals
from engine.report.pages import Linked
from engine.report.players import record_and_era
from engine.report.projects.links import game_words, team_words

Words = list[str | Linked]

_MANY_STEALS = 0.2  # Judged: for each game, about 30 in a season.


def final_score(result: GameResult) -> str | Linked:
    """The winner's runs first."""
    fewer, more = sorted(result.runs)
    return game_words(f"{more}-{fewer}", result)


def who_won(project: Project, result: GameResult) -> Words:
    """Such as `The Reds beat the Red Sox 4-3`."""
    winner, loser = team_words(project, result.winner), team_words(project, result.loser)
    return ["The ", winner, " beat the ", loser, " ", final_score(result)]


def average_and_power(line: Stats | RealLine) -> str:
    return f"{write_average(line.average)}, {line.homers} HR, {line.runs_batted_in} RBI"


def batting_summary(line: Stats) -> str:
    """
    >>> batting_summary(Stats(games=161, at_bats=579, hits=189, homers=44, runs_batted_in=121))
    '.326, 44 HR, 121 RBI'
    """
    words = average_and_power(line)
    has_stolen = line.steals > max(1, _MANY_STEALS * line.games)
    return f"{words}, {line.steals} SB" if has_stolen else words


def pitching_summary(line: Stats) -> str:
    """
    >>> pitching_summary(Stats(wins=22, losses=9, outs=820, earned_runs=96, strikeouts=246))
    '22-9, 3.16, 246 SO'
    """
    words = record_and_era(line)
    if line.saves > line.wins:
        return f"{words}, {line.saves} SV"
    if not (line.wins or line.losses):
        return f"{words}, {write_innings(line.outs)} IP"
    return f"{words}, {line.strikeouts} SO"


def summary(totals: Totals, as_pitcher: bool) -> str:
    return pitching_summary(totals.pitching) if as_pitcher else batting_summary(totals.batting)
