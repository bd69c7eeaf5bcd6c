"""The measures that one play is a chance for. Each comes with whether it happened."""

from collections.abc import Iterator

from engine.baseball.field import (
    DEFENSE,
    FIRST,
    FIRST_BASEMAN,
    HOME,
    LEFT_FIELDER,
    POSITION_LABELS,
    SECOND,
    SECOND_BASEMAN,
    SHORTSTOP,
    THIRD,
    occupied,
)
from engine.baseball.play import Ball, Event, MoveKind, Play

Observations = Iterator[tuple[str, int]]


def of_the_play(play: Play, bases: int, outs: int, bats_left: bool) -> Observations:
    """Fielding, running and the battery, and tries to steal."""
    on = occupied(bases)
    is_bunt = play.ball in (Ball.BUNT, Ball.BUNT_POP)
    if play.event in (Event.OUT, Event.ERROR) and play.fielder and not is_bunt:
        yield from _of_a_ball_in_play(play, on, outs, bats_left)
    if play.event in (Event.SINGLE, Event.DOUBLE):
        yield from _of_a_hit(play, on, outs)
    if on:
        yield "battery: wild pitch", play.event is Event.WILD_PITCH
        yield "battery: passed ball", play.event is Event.PASSED_BALL
        picked_off = any(move.how is MoveKind.PICKED_OFF for move in play.moves)
        yield "battery: pick-off", picked_off or play.event is Event.PICKOFF
    if FIRST in on and SECOND not in on:
        yield "tactics: tries to steal second", _tries_to_steal(play, FIRST)
    if SECOND in on and THIRD not in on:
        yield "tactics: tries to steal third", _tries_to_steal(play, SECOND)


def _of_a_ball_in_play(play: Play, on: tuple[int, ...], outs: int, bats_left: bool) -> Observations:
    for position in DEFENSE:
        name = f"fielding: outs in play fielded by {POSITION_LABELS[position]}"
        yield name, play.fielder == position
    if FIRST_BASEMAN <= play.fielder <= SHORTSTOP:
        name = f"fielding: infield outs to the right side, {'L' if bats_left else 'R'}HB"
        yield name, play.fielder in (FIRST_BASEMAN, SECOND_BASEMAN)
    yield "fielding: batter safe on an error", play.event is Event.ERROR
    if outs == 2:
        return
    if FIRST in on:
        yield "fielding: double play, man on first", play.outs > 1
    if THIRD in on and not play.error:
        yield "running: scores from third on an out", _reaches(play, THIRD, HOME)
    if on == (SECOND,) and not play.error:
        yield "running: second to third on an out", _reaches(play, SECOND, THIRD)


def _of_a_hit(play: Play, on: tuple[int, ...], outs: int) -> Observations:
    yield "running: a man thrown out on a hit", play.outs > 0
    yield "fielding: an error on a hit", bool(play.error)
    is_single = play.event is Event.SINGLE
    if is_single and play.fielder:
        yield "fielding: singles kept in the infield", play.fielder < LEFT_FIELDER
    if play.error:
        return
    when = "two out" if outs == 2 else "under two out"
    if is_single and play.fielder >= LEFT_FIELDER:
        if FIRST in on and SECOND not in on:
            yield f"running: first to third on a single, {when}", _reaches(play, FIRST, THIRD)
        if SECOND in on:
            yield f"running: second to home on a single, {when}", _reaches(play, SECOND, HOME)
    if not is_single and FIRST in on:
        yield f"running: first to home on a double, {when}", _reaches(play, FIRST, HOME)


def of_the_slot(play: Play, slot: int) -> Observations:
    """Who hits the home runs, and who is up for the steals."""
    if _tries_to_steal(play, FIRST) and not _is_caught(play, FIRST):
        yield "lineup: steals of second with the second or third man up", slot in (2, 3)
    if play.event is Event.HOME_RUN:
        yield "lineup: home runs by the first two batters", slot <= 2
        yield "lineup: home runs by the third, fourth and fifth", 3 <= slot <= 5


def of_the_ninth(play: Play, bases: int, lead: int, is_pitcher: bool) -> Observations:
    """The ninth inning or later, for a side that is behind."""
    on = occupied(bases)
    if on and -lead > len(on) + 1:
        caught = not play.event.ends_turn and any(_is_caught(play, base) for base in on)
        is_steal = play.event is not Event.PICKOFF
        yield "judgment: caught stealing in the ninth, far behind", caught and is_steal
    if play.event.ends_turn and lead >= -4:
        yield "judgment: pitcher bats in the ninth, one to four behind", is_pitcher


def of_the_call(
    event: Event, bases: int, outs: int, inning: int, lead: int, slot: int, is_pitcher: bool
) -> Observations:
    """Sacrifices and intentional walks, for a play that ends a turn at bat."""
    on = occupied(bases)
    if outs < 2 and (FIRST in on or SECOND in on):
        sacrificed = event is Event.SACRIFICE
        yield f"tactics: sacrifice by a {'pitcher' if is_pitcher else 'hitter'}", sacrificed
        if lead <= -3:
            by_a_hitter = sacrificed and not is_pitcher
            yield "judgment: sacrifice by a hitter, three or more behind", by_a_hitter
    if on and FIRST not in on:
        walked = event is Event.INTENTIONAL_WALK
        yield "tactics: intentional walk, first base open", walked
        if slot == 8:
            yield "tactics: intentional walk, first base open, eighth batter", walked
        if inning <= 2:
            yield "judgment: intentional walk in the first two innings", walked
        if abs(lead) >= 5:
            yield "judgment: intentional walk with a margin of five", walked


def of_a_late_left_hander(throws_left: bool) -> Observations:
    """A left-handed batter's turn, from the seventh inning on."""
    yield "manager: left-handed batter meets a left-hander late", throws_left


def _reaches(play: Play, start: int, base: int) -> bool:
    move = play.move_from(start)
    return move is not None and not move.out and move.end >= base


def _tries_to_steal(play: Play, start: int) -> bool:
    move = play.move_from(start)
    return move is not None and move.how is MoveKind.STEALING


def _is_caught(play: Play, start: int) -> bool:
    """Whether he was caught stealing, even if a muffed throw then saved him."""
    move = play.move_from(start)
    if move is None or move.how is not MoveKind.STEALING:
        return False
    return move.is_caught_stealing or start == play.saved_by_error
