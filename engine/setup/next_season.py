"""The real season that follows a finished competition, with the same team and the same rules."""

from msgspec.structs import replace

from engine.competition import ready_made
from engine.competition.config import Format
from engine.competition.projects.project import Project
from engine.competition.projects.real_winners import real_club
from engine.competition.season import as_played
from engine.competition.season.as_played import AsPlayed
from engine.competition.season.plan import ProjectPlan, tournament
from engine.errors import TeamError
from engine.teams.entering import RAW
from rosters import bundle
from rosters.records import MAJOR_LEAGUES, Club


def next_season(project: Project, seed: int) -> ProjectPlan:
    """The next real year of the player's team; or if he has none, of the champion.

    A team that never really played has none, so its league plays again with new dice. Raises
    `TeamError`, with the reason, if there is nothing to play.
    """
    old = project.config
    champion, mine = project.draw.champion, old.my_clubs
    assert champion is not None
    followed = old.entries[champion if champion in mine or not mine else mine[0]]
    if club := real_club(followed):
        plan = _real_season_after(project, club)
    elif old.format is Format.SEASON:
        plan = _same_league(project)
    else:
        raise TeamError(f"The {followed.title} never really played, so they have no next season.")
    new = plan.config
    new.seed, new.game, new.options, new.style = seed, old.game, dict(old.options), old.style
    new.undo, new.usage_limits = old.undo, old.usage_limits
    new.automatic_runner = old.automatic_runner
    new.terms.designated_hitter = old.terms.designated_hitter
    return plan


def _real_season_after(project: Project, club: Club) -> ProjectPlan:
    entries, playable = project.config.entries, set(ready_made.league_seasons())
    later = [
        each
        for each in bundle.clubs().values()
        if each.year > club.year and _lineage(each) == _lineage(club)
        if each.players >= 9 and (each.year, each.league) in playable
    ]
    if not later:
        raise TeamError(f"The records have no later season for the {club.title}.")
    club = min(later, key=lambda each: each.year)
    has_both = {entry.league for entry in entries} >= MAJOR_LEAGUES and club.league in MAJOR_LEAGUES
    plan = ready_made.real_season(club.year, ready_made.MAJORS if has_both else club.league)
    mine = {_lineage(each) for entry in entries if entry.mine and (each := real_club(entry))}
    plan.mine = frozenset(n for n, each in enumerate(plan.clubs) if _lineage(each) in mine)
    plan.games = _shortened_length(project)
    has_real_lineups = project.real_lineups and as_played.is_available(plan.clubs)
    plan.as_played = AsPlayed.LINEUPS if has_real_lineups and not plan.games else None
    return plan


def _same_league(project: Project) -> ProjectPlan:
    """Its teams are as they entered, before any trade."""
    old = project.config
    plan = tournament(old.title, Format.SEASON, [entry.club() for entry in old.entries])
    plan.mine = frozenset(old.my_clubs)
    plan.games = _longest_schedule(project)
    new = plan.config
    new.era, new.qualifiers, new.lengths = old.era, old.qualifiers, old.lengths
    new.terms = replace(old.terms)
    return plan


def _lineage(club: Club) -> str:
    """Not every club's franchise is recorded."""
    return club.franchise or club.code


def _longest_schedule(project: Project) -> int:
    return max(each.scheduled for each in project.draw.standings)


def _shortened_length(project: Project) -> int:
    """Each team's games, if this was a real season cut short; and otherwise 0."""
    config = project.config
    if config.format is not Format.SEASON or config.era != RAW:
        return 0
    longest = _longest_schedule(project)
    return longest if all(longest < sum(entry.real) for entry in config.entries) else 0
