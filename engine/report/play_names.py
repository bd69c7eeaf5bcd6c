"""A play, or a manager's order, in a few words."""

from enum import StrEnum

from engine.baseball.credit import main_runner
from engine.baseball.field import BASE_NAMES, HOME
from engine.baseball.game import Game
from engine.baseball.log import Depth, Guard, TagUp
from engine.baseball.play import HITS, Ball, Event, Play
from engine.baseball.regulations import SacrificeFlies
from engine.baseball.scoring import score_play
from engine.dice import COACH, THROW, Decision
from engine.text.prose import in_words

ORDER_NAMES: dict[Depth | TagUp | Guard, str] = {
    Depth.BACK: "Infield back",
    Depth.HALF_WAY: "Infield half-way",
    Depth.IN: "Infield in",
    TagUp.SEND: "Tag on any fly",
    TagUp.DEEP_ONLY: "Tag if deep",
    TagUp.HOLD: "Hold on a fly",
    Guard.HOLD_RUNNER: "Hold runner",
    Guard.PLAY_BEHIND: "Play behind",
    Guard.CORNERS_IN: "Corners in",
    Guard.CORNERS_BACK: "Corners back",
}

_RUNS = ("", "run-scoring ", "two-run ", "three-run ", "four-run ")

_BATTERS_PLAYS = {
    Event.WALK: "walk",
    Event.STRIKEOUT: "strikeout",
    Event.SACRIFICE: "sacrifice bunt",
}


class OutKind(StrEnum):
    """The values are topics of the commentary."""

    PLAIN = "out"
    DOUBLE_PLAY = "double_play"
    TRIPLE_PLAY = "triple_play"
    FIELDERS_CHOICE = "fielders_choice"
    SACRIFICE_FLY = "sacrifice_fly"


_OUT_KINDS = {
    OutKind.DOUBLE_PLAY: "double play",
    OutKind.TRIPLE_PLAY: "triple play",
    OutKind.FIELDERS_CHOICE: "fielder's choice",
    OutKind.SACRIFICE_FLY: "sacrifice fly",
}

_OUTS = {
    Ball.NONE: "out",
    Ball.GROUNDER: "ground out",
    Ball.LINER: "line out",
    Ball.POP: "pop out",
    Ball.FOUL_POP: "foul out",
    Ball.BUNT: "bunt out",
    Ball.BUNT_POP: "pop out",
}

_OTHER_PLAYS = {
    Event.WILD_PITCH: "a wild pitch",
    Event.PASSED_BALL: "a passed ball",
    Event.BALK: "a balk",
    Event.INTERFERENCE: "catcher's interference",
}


def name_play(before: Game, play: Play) -> str:
    """A few words that can follow "on" in a sentence."""
    batter = before.batter.player.short_name
    if play.event is Event.HOME_RUN:
        kind = {1: "home run", 4: "grand slam"}.get(play.runs, f"{_RUNS[play.runs]}home run")
        return f"{batter}'s {kind}"
    if play.event in HITS:
        return f"{batter}'s {_RUNS[play.runs]}{play.event}{_and_error(play)}"
    if play.event is Event.OUT:
        sacrifice_flies = before.regulations.sacrifice_flies
        runs = _RUNS[play.runs] if kind_of_out(play, sacrifice_flies) is OutKind.PLAIN else ""
        return f"{batter}'s {runs}{name_out(play, sacrifice_flies)}{_and_error(play)}"
    if play.event in _BATTERS_PLAYS:
        return f"{batter}'s {_BATTERS_PLAYS[play.event]}{_and_error(play)}"
    if play.event is Event.INTENTIONAL_WALK:
        return f"an intentional walk to {batter}"
    if play.event is Event.HIT_BY_PITCH:
        return f"a pitch that hit {batter}"
    if play.event in _OTHER_PLAYS:
        return _OTHER_PLAYS[play.event]
    if play.event is Event.STEAL and play.moves:
        base = main_runner(play)
        kind = "failed steal" if play.outs else "steal"
        runner = before.runner(base).player.short_name
        return f"{runner}'s {kind} of {BASE_NAMES[base + 1]}{_and_error(play)}"
    if play.error:
        return f"{before.fielding.fielders[play.error].player.short_name}'s error"
    if play.event is Event.PICKOFF and play.outs:
        return f"a pickoff of {before.runner(main_runner(play)).player.short_name}"
    return f"a play with {batter} at bat"


def kind_of_out(play: Play, sacrifice_flies: SacrificeFlies) -> OutKind:
    if play.outs == 3:
        return OutKind.TRIPLE_PLAY
    if play.outs == 2:
        return OutKind.DOUBLE_PLAY
    if not play.retires_batter:
        return OutKind.FIELDERS_CHOICE
    if score_play(play, sacrifice_flies).is_sacrifice_fly:
        return OutKind.SACRIFICE_FLY
    return OutKind.PLAIN


def name_out(play: Play, sacrifice_flies: SacrificeFlies = "never") -> str:
    kind = kind_of_out(play, sacrifice_flies)
    return _OUTS.get(play.ball, "fly out") if kind is OutKind.PLAIN else _OUT_KINDS[kind]


def name_choice(game: Game, question: Decision, option: str) -> str:
    """One answer to a question in the middle of a play."""
    if option == COACH:
        return "Ask the coach"
    if not (risk := question.risk):
        return "Hold the runners" if option == "hold" else in_words(option)
    is_safe_option = option == question.options[0]
    runner = game.runner(risk.runner).player.short_name
    goal = "home" if risk.base == HOME else f"to {BASE_NAMES[risk.base]}"
    if question.name == THROW:
        return f"Let {runner} go {goal}" if is_safe_option else f"Throw {goal}"
    if is_safe_option:
        return f"Hold {runner} at {BASE_NAMES[risk.base - 1]}"
    return f"Send {runner} {goal}"


def _and_error(play: Play) -> str:
    return " and an error" if play.error else ""
