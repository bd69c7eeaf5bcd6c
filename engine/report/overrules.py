"""A person's overrules, in words."""

from engine.baseball.field import BASE_NAMES, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.log import Turn
from engine.baseball.overrules import final_sides, outings_for
from engine.baseball.play import Event, Move, Play
from engine.report.play_names import name_out


def describe_overrule(before: Game, turn: Turn) -> str:
    """What was overruled on a play, if anything, given the game as it stood."""
    if (overrule := turn.overrule) is None:
        return ""
    parts = []
    if was := overrule.was:
        changed = (x for x in (0, *before.runners) if was.move_from(x) != turn.play.move_from(x))
        fates = ", ".join(write_fate(before, x, was.move_from(x)) for x in changed)
        is_new_result = was.event is not turn.play.event or was.fielder != turn.play.fielder
        parts.append(f"the dice said {write_result(was) if is_new_result or not fates else fates}")
    for base, batted_in in overrule.batted_in.items():
        parts.append(f"{'an' if batted_in else 'no'} RBI for {_name(before, base)}'s run")
    for base, earned in overrule.earned.items():
        parts.append(f"{_name(before, base)}'s run is {'earned' if earned else 'unearned'}")
    if sides := final_sides(before, turn.play):
        for decision, number in overrule.pitchers.items():
            outings = outings_for(decision, *sides)
            name = outings[number - 1].player.short_name if number else "nobody"
            parts.append(f"the {decision} goes to {name}")
    return "; ".join(parts)


def write_result(play: Play) -> str:
    """
    >>> from engine.baseball import common_plays
    >>> from engine.baseball.play import Ball
    >>> write_result(common_plays.STRIKEOUT), write_result(common_plays.caught(Ball.FLY, 8))
    ('strikeout', 'fly out to CF')
    """
    if play.event is Event.ERROR:
        return f"error by {POSITION_LABELS[play.error]}"
    if play.event is not Event.OUT:
        event = play.event.replace("_", " ")
        return f"{event} and error" if play.hit_bases and play.error else event
    kind = name_out(play)
    return f"{kind} to {POSITION_LABELS[play.fielder]}" if play.fielder else kind


def write_fate(before: Game, start: int, move: Move | None) -> str:
    """Where the man who started from a base ended."""
    name = _name(before, start)
    if move is None:
        return f"{name} holds"
    if move.scores:
        return f"{name} scores"
    return f"{name} {'out' if move.out else 'safe'} at {BASE_NAMES[move.end]}"


def _name(before: Game, base: int) -> str:
    return before.runner(base).player.short_name
