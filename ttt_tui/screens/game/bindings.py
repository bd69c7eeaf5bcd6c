"""The keys of the game screen."""

from collections.abc import Iterator

from textual.binding import Binding

from engine.match.dice_entry import COLON, DIGITS
from ttt_tui.keys import in_order
from ttt_tui.screens.game.offers import CALLS

_CALL_KEYS = {each.key: each.about for each in CALLS.values()}
_DICE_GAPS = {"colon": COLON, "minus": "-", "comma": ","}


def _hidden(key: str, action: str, about: str = "", shown_as: str | None = None) -> Binding:
    return Binding(key, action, about, show=False, key_display=shown_as)


def _while_it_applies(key: str, action: str, label: str, about: str) -> Iterator[Binding]:
    """In the footer only while it can be used. At other times its key says why not."""
    yield Binding(key, action, label, tooltip=about)
    yield _hidden(key, f"refuse('{action}')", about)


GAME_BINDINGS = in_order(
    _hidden("space", "proceed", "Throw the dice, or do as the bar says", "Space"),
    _hidden("enter", "enter", "The same; with real dice, let the app throw", "Enter"),
    *(_hidden(key, f"call('{key}')", about) for key, about in _CALL_KEYS.items()),
    _hidden("i", "order('i')", "Infield back, half-way or in"),
    _hidden("k", "order('k')", "Hold the runner on (a house rule)"),
    _hidden("I", "order('I')", "Corners in or back (a house rule)"),
    _hidden("f", "order('f')", "Whether runners tag up on a fly"),
    _hidden("1", "type('1')", "Answer in mid-play; type dice", "0-9"),
    *(_hidden(digit, f"type('{digit}')") for digit in DIGITS if digit != "1"),
    *(_hidden(name, f"type('{key}')") for name, key in _DICE_GAPS.items()),
    _hidden("backspace", "erase_dice", "Real dice: correct a slip", "Bksp"),
    _hidden("D", "real_dice", "Throw real dice, or stop"),
    _hidden("O", "overrule", "Overrule a play or its scoring"),
    *_while_it_applies("y", "why", "Why", "Why: every step of the last play, or of any other"),
    *_while_it_applies("p", "substitute", "Subs", "Pinch hit, pinch run or change the defense"),
    _hidden("r", "relieve", "Bring in a relief pitcher"),
    *_while_it_applies("o", "win_chances", "Odds", "What each call does to the chance of winning"),
    *_while_it_applies("u", "undo", "Undo", "Undo a play, a move or a simulation"),
    *_while_it_applies("n", "sim_inning", "Sim inning", "Simulate the rest of the half inning"),
    *_while_it_applies("e", "sim_game", "Sim game", "Simulate the rest of the game"),
    _hidden("c", "cards", "Look at any player's card, or open his page"),
    _hidden("x", "box_score", "Box score"),
    _hidden("l", "play_by_play", "The whole play-by-play"),
    _hidden("E", "export", "Export the game"),
    _hidden("v", "turn_over", "The other side's scorecard"),
    _hidden("left", "move(-1)", "Earlier innings on the scorecard"),
    _hidden("right", "move(1)", "Later innings on the scorecard"),
    _hidden("m", "managers", "Choose which sides you manage"),
    _hidden("R", "switch_reveal", "Reveal each play a throw at a time, or stop"),
    _hidden("T", "switch_tutorial", "Start the tutorial, or skip it"),
    Binding("question_mark", "help", "Help"),
    Binding("escape,q", "leave", "Leave", key_display="Esc", tooltip="Leave; the game is saved"),
)
