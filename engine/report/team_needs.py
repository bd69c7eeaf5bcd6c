"""What a team of the player's own still lacks."""

from engine.baseball.field import CATCHER, POSITION_LABELS
from engine.manager.positions import FIELD_POSITIONS, fill_where_played
from engine.manager.team_roles import USUAL_ROTATION
from engine.scouting.custom_club import CustomPlayer, RosterFile
from engine.teams.custom.players import is_on_staff, is_starter
from engine.teams.custom.roster import FEWEST_BATTERS
from engine.text.prose import counted, listed

# Judged: enough for a series, in which starters must rest.
_STARTERS, _RELIEVERS = 4, 3


def team_needs(roster_file: RosterFile) -> str:
    """What it must have to play, the positions that nobody plays, and what would help."""
    missing = roster_file.missing_batters
    musts = _more(missing, "batter", missing < FEWEST_BATTERS)
    musts += [] if roster_file.has_pitcher else ["a pitcher"]
    sentences = [f"Needs {listed(musts)}." if musts else "Ready to play."]
    filled = fill_where_played(FIELD_POSITIONS, roster_file.players, _games_at)
    if empty := [POSITION_LABELS[at] for at in sorted(FIELD_POSITIONS) if at not in filled]:
        lack = "Nobody for" if musts else "Someone will be out of position at"
        sentences.append(f"{lack} {', '.join(empty)}.")
    if wishes := _wishes(roster_file):
        sentences.append(f"Could use {listed(wishes)}.")
    return " ".join(sentences)


def _wishes(roster_file: RosterFile) -> list[str]:
    players = roster_file.players
    staff = [each for each in players if each.turn or is_on_staff(each.record)]
    starters = sum(bool(x.turn) for x in staff) or sum(is_starter(x.record) for x in staff)
    relievers = len(staff) - min(starters, USUAL_ROTATION)
    wishes = []
    if staff:
        wishes += _more(_STARTERS - starters, "starter", starters > 0)
        wishes += _more(_RELIEVERS - relievers, "reliever", relievers > 0)
    if not roster_file.missing_batters and sum(_games_at(x, CATCHER) > 0 for x in players) == 1:
        wishes.append("a second catcher")
    return wishes


def _more(count: int, noun: str, has_some: bool) -> list[str]:
    return [counted(count, f"more {noun}" if has_some else noun)] if count > 0 else []


def _games_at(player: CustomPlayer, position: int) -> int:
    return next((line.games for line in player.season.fielding if line.position == position), 0)
