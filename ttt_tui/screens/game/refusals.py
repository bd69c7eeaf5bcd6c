"""Why a key of the game screen cannot be used now. Each returns an empty string if it can."""

from engine.baseball.log import Call
from engine.baseball.substitution import may_relieve, why_pitcher_stays
from engine.match.match import Match
from ttt_tui.screens.game.offers import CALLS

FOOTER_ACTIONS = ("undo", "sim_inning", "sim_game", "substitute", "win_chances", "why")
OVER = "The game is over. Space shows the wrap-up."
_NEEDS = {
    "a": "Space swings away.",
    "g": "The green light is for a runner on first with second open, in a close game.",
    "s": "A steal needs a runner with the next base open. Third is for real base stealers only.",
    "S": "A steal of home needs a real base stealer on third.",
    "d": "A double steal needs two runners, and a real base stealer in the lead.",
    "t": "A triple steal needs the bases loaded, and a real base stealer on third.",
    "h": "A hit and run needs a runner on first and a base open, in a game that has the play.",
    "j": "A good lead needs the Strat-O-Matic house rule, and a runner who could steal.",
    "b": "A sacrifice needs a runner on first or second, third empty, and fewer than two out.",
    "z": "A squeeze needs a runner on third, and fewer than two out.",
    "w": "This game has no intentional walk.",
    "i": "The infield comes in only against a runner on third with fewer than two out.",
    "f": "Tagging up needs a runner on second or third, and fewer than two out.",
    "k": "Holding a runner needs the Strat-O-Matic house rule, and a runner who could steal.",
    "I": "Corners in needs the Strat-O-Matic house rule, and a runner who could steal.",
}
_FIELDING_KEYS = (CALLS[Call.INTENTIONAL_WALK].key, "i", "k", "I")


def why_not_now(match: Match) -> str:
    """Why no new move can be made."""
    if match.game.over:
        return OVER
    if match.decision:
        return "Answer the question on the bar first."
    return "Finish this throw first, or press u to take it back." if match.pending else ""


def why_no_calls(match: Match) -> str:
    """Why neither side can make a call yet."""
    if reason := why_not_now(match):
        return reason
    if match.required_change():
        return "A player must be replaced first. Space takes the suggestion, and p lets you choose."
    if match.forced_call:
        return "The pitcher first throws to see if he is tired. Press Space."
    return ""


def why_not_call(match: Match, key: str) -> str:
    """Why the call or the order of this key is not on the bar."""
    if reason := why_no_calls(match):
        return reason
    is_fielding = key in _FIELDING_KEYS
    if not match.is_human(match.game.fielding if is_fielding else match.game.batting):
        side = "in the field" if is_fielding else "at bat"
        return f"That is for the side {side}, which the computer manages. m changes sides."
    if match.computer_walks_batter():
        return "The batter is being walked on purpose."
    return _NEEDS[key]


def why_no_change(match: Match) -> str:
    """Why a list of substitutes is empty."""
    game = match.game
    if not match.is_human(game.fielding):
        return "You have no change to make now. You change pitchers when your team is in the field."
    if not may_relieve(game, game.fielding):
        return why_pitcher_stays(game, game.fielding)
    return "Nobody is left to bring in."


def why_not_undo(match: Match) -> str:
    if not match.allows_undo:
        return "Undo is switched off for this game."
    return "" if match.can_undo else "There is nothing to take back."


def why_not_action(match: Match, action: str) -> str:
    """For the keys that the footer shows only while they apply."""
    match action:
        case "undo":
            return why_not_undo(match)
        case "sim_inning" | "sim_game":
            return OVER if match.game.over else ""
        case "substitute" if not any(match.humans):
            return "The computer manages both sides. m changes that."
        case "substitute" | "win_chances":
            return OVER if match.game.over else ""
        case "why":
            return "" if match.turns else "No play has been made yet. Space throws the dice."
    return ""
