"""The few words that go beside a club in a list."""

from engine.errors import TeamError
from engine.match.entries import require_nine
from engine.scouting.own_club import OwnClub
from engine.scouting.search import Hit


def note(hit: Hit) -> str:
    try:
        require_nine(hit.club)
    except TeamError:
        return "cannot field a team"
    if hit.player:
        return hit.player.name
    if isinstance(hit.club, OwnClub):
        return "your roster"
    return "champions" if hit.club.won_series else "pennant" if hit.club.won_pennant else ""
