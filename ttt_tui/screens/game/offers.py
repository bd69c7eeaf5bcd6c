"""What the decision bar offers: the moves that the match allows, with their keys and names."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Guard, Order, TagUp
from engine.dice import THROW, Decision
from engine.match.match import Match
from engine.report.commentary import describe_change
from engine.report.play_names import ORDER_NAMES, name_choice
from engine.text.prose import in_words
from ttt_tui.widgets.decision_bar import Offer


class CallKey(NamedTuple):
    key: str
    label: str
    about: str


# Two calls share a key only if the bases never allow both.
CALLS = {
    Call.SWING: CallKey("a", "Swing", "Swing away"),
    Call.GREEN_LIGHT: CallKey("g", "Green light", "Green light: the runner may go on his own"),
    Call.STEAL_SECOND: CallKey("s", "Steal 2nd", "Steal second or third"),
    Call.STEAL_THIRD: CallKey("s", "Steal 3rd", "Steal second or third"),
    Call.STEAL_HOME: CallKey("S", "Steal home", "Steal home"),
    Call.DOUBLE_STEAL: CallKey("d", "Double steal", "Double steal"),
    Call.TRIPLE_STEAL: CallKey("t", "Triple steal", "Triple steal"),
    Call.HIT_AND_RUN: CallKey("h", "Hit & run", "Hit and run"),
    Call.GOOD_LEAD: CallKey("j", "Good lead", "Try for a good lead (a house rule)"),
    Call.BUNT: CallKey("b", "Bunt", "Sacrifice bunt"),
    Call.SQUEEZE: CallKey("z", "Squeeze", "Squeeze"),
    Call.INTENTIONAL_WALK: CallKey("w", "Walk him", "Intentional walk"),
}
ORDER_KEYS: dict[str, tuple[Depth | TagUp | Guard, ...]] = {
    "i": tuple(Depth),
    "f": tuple(TagUp),
    "k": (Guard.HOLD_RUNNER, Guard.PLAY_BEHIND),
    "I": (Guard.CORNERS_IN, Guard.CORNERS_BACK),
}
_SHORT_LABELS: dict[Call | Depth | TagUp | Guard, str] = {
    Call.STEAL_HOME: "Home",
    Call.DOUBLE_STEAL: "Double",
    Call.TRIPLE_STEAL: "Triple",
    Call.HIT_AND_RUN: "Hit&run",
    Call.GOOD_LEAD: "Lead",
    Call.INTENTIONAL_WALK: "Walk",
    Depth.BACK: "Back",
    Depth.HALF_WAY: "Half-way",
    Depth.IN: "In",
    TagUp.SEND: "Tag any",
    TagUp.DEEP_ONLY: "Tag deep",
    TagUp.HOLD: "No tag",
}


def offers(match: Match) -> list[Offer]:
    """The first is always what Space does."""
    first = _space(match)
    return [first, *(each for each in _others(match) if not each.call or each.call != first.call)]


def next_order(match: Match, key: str) -> Order | None:
    """The order that follows the standing one, among those of a key."""
    kind, game = ORDER_KEYS[key], match.game
    standing = next((each for each in kind if each in (game.depth, game.batting.tag_up)), kind[0])
    return min(
        (each for each in match.orders() if each.order in kind),
        key=lambda each: (kind.index(each.order) - kind.index(standing)) % len(kind),
        default=None,
    )


def write_odds(match: Match, call: Call) -> str:
    odds = match.odds(call)
    return f"{odds.chance:.0%} {odds.of}" if odds else ""


def purpose_of_throw(match: Match) -> str:
    """What the dice that are awaited are for, if it is not a plain swing."""
    pending, roll = match.pending, match.roll
    if pending is None or pending.call in (Call.SWING, Call.GREEN_LIGHT, Call.FATIGUE_TEST):
        return ""
    has_swung = any(answer.question == "second" for answer in pending.answers)
    if has_swung and roll and roll.name in ("first", "steal"):
        return "The runner must steal"
    return CALLS[pending.call].label


def _space(match: Match) -> Offer:
    game, call = match.game, None
    if game.over:
        label = "Wrap-up"
    elif decision := match.decision:
        label = _option_labels(game, decision)[0]
    elif change := match.required_change():
        label = f"Accept: {describe_change(game, change)}"
    elif match.forced_call:
        label = f"See if {game.fielding.outing.player.short_name} is tired"
    elif match.computer_walks_batter():
        label = f"Intentional walk to {game.batter.player.short_name}"
    elif match.is_human(game.batting):
        call = match.usual_call()
        label = CALLS[call].label
    else:
        label = "Pitch" if match.is_human(game.fielding) else "Next play"
    return Offer(
        "Type dice" if match.real_dice and match.is_pitch_next else "Space", label, "proceed", call
    )


def _option_labels(game: Game, decision: Decision) -> list[str]:
    labels = [name_choice(game, decision, option) for option in decision.options]
    if (risk := decision.risk) and decision.name == THROW:
        labels[-1] += f": {1 - risk.chance:.0%} out"
    elif risk:
        labels[-1] += f": {risk.chance:.0%} safe"
    else:
        labels[0] = f"{in_words(decision.name)}? {labels[0]}"
    return labels


def _others(match: Match) -> Iterator[Offer]:
    if match.pending:
        labels = _option_labels(match.game, match.decision) if match.decision else []
        for number, label in enumerate(labels[1:], 2):
            yield Offer(str(number), label, f"answer({number})")
        return
    if match.required_change():
        yield Offer("p", "Choose for yourself", "substitute")
        return
    if match.real_dice and match.is_pitch_next:
        yield Offer("Enter", "App throws", "enter_dice")
    legal = match.calls()
    for call, (key, label, _) in CALLS.items():
        if call in legal:
            with_odds = None if call is Call.INTENTIONAL_WALK else call
            yield Offer(key, label, f"call('{key}')", with_odds, _SHORT_LABELS.get(call, ""))
    for key in ORDER_KEYS:
        if order := next_order(match, key):
            label, short = ORDER_NAMES[order.order], _SHORT_LABELS.get(order.order, "")
            yield Offer(key, label, f"order('{key}')", short_label=short)
