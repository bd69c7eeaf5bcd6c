"""How much of a man's real playing time a competition should have given him so far."""

from engine.competition.config import Format
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stints import PlayerKey


def share_due(figures: Statistics, who: PlayerKey, played: int) -> float:
    """The share of it that would have come in this many of his club's games."""
    project = figures.project
    real_games = project.clubs.team(who.club).habits.games
    if project.config.format is not Format.SEASON:
        return played / real_games
    scheduled = project.draw.standings[who.club].scheduled
    part = played / scheduled
    if who in figures.trades:
        part = min(part, figures.trades[who][0].day / (project.schedule[-1].day + 1))
    gone = figures.player(who).usage.share_of_stay(part)
    return max(0.0, min(1.0, gone)) * scheduled / real_games
