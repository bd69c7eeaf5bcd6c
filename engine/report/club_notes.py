"""The few words that go beside a club in a list."""

from engine.errors import TeamError
from engine.scouting.custom_club import CustomClub
from engine.teams.drafted import DraftedClub
from engine.teams.entering import require_nine
from engine.teams.search import SearchResult


def note(hit: SearchResult) -> str:
    try:
        require_nine(hit.club)
    except TeamError:
        return "cannot field a team"
    if hit.player:
        return hit.player.name
    if isinstance(hit.club, CustomClub):
        return "your roster"
    if isinstance(hit.club, DraftedClub):
        return "drafted"
    return "champions" if hit.club.won_series else "pennant" if hit.club.won_pennant else ""
