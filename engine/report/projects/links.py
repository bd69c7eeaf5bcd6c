"""Names and scores of a competition, as words that lead to their pages."""

from engine.competition.formats.fixtures import GameResult
from engine.competition.projects.project import Project
from engine.competition.projects.stints import PlayerKey
from engine.report.links import GameLink, Link, PlayerLink, TeamLink
from engine.report.pages import Linked
from engine.report.projects.results import extra_innings


def team_words(project: Project, club: int) -> Linked:
    return Linked(project.name(club), TeamLink(club))


def player_words(project: Project, who: PlayerKey) -> Linked:
    return Linked(project.clubs.team(who.club).players[who.place].name, PlayerLink(*who))


def game_words(text: str, result: GameResult) -> Linked | str:
    """A game that was entered by its score has no page."""
    return Linked(text, GameLink(result.fixture.key)) if result.has_log else text


def directory(project: Project) -> dict[Link, str]:
    """Every team and player, to search among."""
    clubs = range(len(project.clubs))
    found: dict[Link, str] = {TeamLink(club): project.config.entries[club].title for club in clubs}
    for club in clubs:
        for place, player in enumerate(project.clubs.team(club).players):
            found[PlayerLink(club, place)] = (
                f"{player.name}, {player.positions}, {project.name(club)}"
            )
    return found


def outcome(result: GameResult, club: int) -> str:
    """Such as `W 5-3` or `L 2-3 (11)`, with the club's own runs first."""
    letter, other = ("W", result.loser) if result.winner == club else ("L", result.winner)
    return f"{letter} {result.runs_of(club)}-{result.runs_of(other)}{extra_innings(result)}"


def opponent_words(project: Project, result: GameResult, club: int) -> Linked:
    """Such as `at Tigers` or `Tigers`."""
    away, home = result.fixture.clubs
    if club == home:
        return team_words(project, away)
    return Linked(f"at {project.name(home)}", TeamLink(home))
