"""Which changes to a lineup the rules allow and demand (Rules 5.10 and 5.11)."""

from operator import attrgetter
from typing import NamedTuple

from engine.baseball.field import (
    BATTER,
    DEFENSE,
    DESIGNATED_HITTER,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
    empty_positions,
)
from engine.baseball.log import NOT_BATTING, Assignment, Change, OutOfTurn
from engine.baseball.side import Appearance, Side
from engine.baseball.state import GameState
from engine.errors import IllegalError


class Vacancy(NamedTuple):
    """A man who must be replaced, or given a position, before the next pitch."""

    appearance: Appearance
    reason: str


def vacancy(game: GameState, side: Side) -> Vacancy | None:
    if not side.unsettled or (side is game.batting and not side.injured):
        return None
    if side is game.batting:
        needed = [game.batter, *(runner.appearance for runner in game.runners.values())]
    else:
        needed = side.playing
    for each in needed:
        # With nobody on the bench, a hurt man stays. A hurt designated hitter leaves at his turn.
        if each.hurt and side.reserves:
            if side is game.batting or each.position != DESIGNATED_HITTER:
                return Vacancy(each, f"{each.player.name} is hurt and must be replaced.")
        elif each.position >= PINCH_HITTER and side is game.fielding:
            return Vacancy(each, f"{each.player.name} must take a position or be replaced.")
    return None


def may_relieve(game: GameState, side: Side) -> bool:
    """Rule 5.10(g): a pitcher faces one batter, or three, unless he is hurt or ends the inning."""
    pitcher, outing = side.fielders[PITCHER], side.outing
    minimum = 3 if game.regulations.three_batter_minimum else 1
    faced = outing.faced - outing.faced_before
    if faced >= minimum or pitcher.hurt or pitcher not in side.playing:
        return True
    # One who ends an inning and then starts the next still owes the rest of his batters.
    return outing.outs - outing.outs_before > game.outs and not game.under_way


def why_pitcher_stays(game: GameState, side: Side) -> str:
    """For one who may not be relieved yet."""
    minimum = "three batters" if game.regulations.three_batter_minimum else "a batter"
    return f"{side.outing.player.name} must face {minimum} or end the inning."


def check(game: GameState, change: Change) -> None:
    """Raise `IllegalError`, with the reason, unless the change may be made now."""
    side = game.side(change.home)
    if side is game.fielding and _is_like_for_like(side, change):
        _check_relief(game, side, change)
        return
    if not change.assignments:
        raise IllegalError("A change must name a player.")
    for assignment in change.assignments:
        if not (change.is_real and _has_left(side, assignment)):
            _check_eligible(side, assignment)
    for key in ("player", "slot") if len(change.assignments) > 1 else ():
        if len(set(map(attrgetter(key), change.assignments))) < len(change.assignments):
            raise IllegalError(f"A change cannot name the same {key} twice.")
    if side is game.batting:
        _check_pinch(game, change)
    else:
        _check_defense(game, side, change)


def is_legal(game: GameState, change: Change) -> bool:
    try:
        check(game, change)
    except IllegalError:
        return False
    return True


def make(game: GameState, change: Change) -> None:
    """Make a change that is known to be legal."""
    side = game.side(change.home)
    playing = side.playing
    for assignment in change.assignments:
        _assign(game, side, assignment, playing)
    pitcher = side.fielders[PITCHER].player
    if pitcher is not side.outing.player:
        side.change_pitcher(pitcher, -game.lead, len(game.runners))
        # The automatic runner belongs to whoever starts the inning.
        if game.runners and not game.under_way:
            for runner in game.runners.values():
                runner.charged_to = side.outing
    game.batter = game.batting.order[game.batting.due_up]
    if side.unsettled or side is game.batting:
        side.unsettled = _is_unsettled(side)


def _is_unsettled(side: Side) -> bool:
    for man in side.order:
        if man.hurt or man.position >= PINCH_HITTER:
            return True
    pitcher = side.fielders[PITCHER]
    return pitcher.slot == NOT_BATTING and pitcher.hurt


def go_out_of_turn(game: GameState, step: OutOfTurn) -> None:
    side = game.batting
    if step.home != side.home or step.base not in {BATTER, *game.runners} or not 0 <= step.slot < 9:
        raise IllegalError("Nobody can bat or run out of turn there.")
    if step.base == BATTER:
        side.due_up, game.batter = step.slot, side.order[step.slot]
    else:
        game.runners[step.base].appearance = side.order[step.slot]


def _has_left(side: Side, assignment: Assignment) -> bool:
    """Whether a man has left this place in the order. Until 1950 he could return, by courtesy."""
    player = assignment.player
    return assignment.position in range(PITCHER, PINCH_RUNNER + 1) and any(
        each.player is player and each.slot == assignment.slot for each in side.appearances
    )


def _assign(game: GameState, side: Side, assignment: Assignment, playing: list[Appearance]) -> None:
    player, slot, position = assignment.player, assignment.slot, assignment.position
    replaced = side.order[slot] if slot != NOT_BATTING else None
    if player in side.reserves:
        side.reserves.remove(player)
        man = Appearance(player, slot, position)
        side.appearances.append(man)
    else:
        man = _move(side, assignment, playing)
        position = man.position
    if replaced:
        side.order[slot] = man
        for runner in game.runners.values():
            if runner.appearance is replaced:
                runner.appearance = man
        if position >= PINCH_HITTER and replaced.position == DESIGNATED_HITTER:
            man.position = position = DESIGNATED_HITTER  # 5.11(a)(3): he takes over the role.
            man.positions.append(position)
    if position <= DESIGNATED_HITTER:
        side.fielders[position] = man


def _move(side: Side, assignment: Assignment, playing: list[Appearance]) -> Appearance:
    """Give his new place to a man who has already been in the game."""
    player, slot, position = assignment.player, assignment.slot, assignment.position
    own = [each for each in playing if each.player is player]
    own = own or [each for each in side.appearances if each.player is player]
    man = next((each for each in own if each.slot == slot), own[0])
    man.slot = slot
    if position >= PINCH_HITTER and man in playing:  # The pitcher, who now bats for himself.
        position = PITCHER
    if man.position != position:
        man.position = position
        man.positions.append(position)
    return man


def _check_eligible(side: Side, assignment: Assignment) -> None:
    player = assignment.player
    if not (0 <= assignment.slot <= NOT_BATTING and PITCHER <= assignment.position <= PINCH_RUNNER):
        raise IllegalError(f"There is no such place in the lineup for {player.name}.")
    if player in side.reserves:
        return
    slots = [each.slot for each in side.playing if each.player is player]
    if not slots:  # 5.10(d)
        raise IllegalError(f"{player.name} is out of the game or not on today's roster.")
    if assignment.slot not in slots and slots != [NOT_BATTING]:
        raise IllegalError(f"{player.name} cannot change his place in the batting order.")


def _check_pinch(game: GameState, change: Change) -> None:
    roles = {runner.appearance.slot: PINCH_RUNNER for runner in game.runners.values()}
    roles[game.batter.slot] = PINCH_HITTER
    for each in change.assignments:
        available = each.player in game.batting.reserves or _bats_for_hitter(game.batting, each)
        available = available or change.is_real
        if not available or roles.get(each.slot) != each.position:
            raise IllegalError("The side at bat can only send up a pinch hitter or pinch runner.")


def _bats_for_hitter(side: Side, assignment: Assignment) -> bool:
    """5.11(a)(10): the pitcher may bat or run for the designated hitter, which ends that role."""
    hitter = side.fielders[DESIGNATED_HITTER]
    return (
        assignment.player is side.outing.player is not hitter.player
        and side.fielders[PITCHER].slot == NOT_BATTING
        and assignment.slot == hitter.slot
    )


def _check_defense(game: GameState, side: Side, change: Change) -> None:
    after = {each.slot: (each.player, each.position) for each in side.playing}
    had_designated_hitter = NOT_BATTING in after
    for each in change.assignments:
        if each.position == DESIGNATED_HITTER != after.get(each.slot, (None, 0))[1]:
            raise IllegalError("The designated hitter's place in the order is fixed.")
        after[each.slot] = (each.player, each.position)
    if any(position == PITCHER for slot, (_, position) in after.items() if slot != NOT_BATTING):
        if any(each.slot == NOT_BATTING for each in change.assignments):
            raise IllegalError("The pitcher is in the batting order, so he must bat.")
        after.pop(NOT_BATTING, None)
    elif not had_designated_hitter and NOT_BATTING in after:
        raise IllegalError("There is no designated hitter, so the pitcher must bat.")

    positions = {position for _, position in after.values()}
    if empty := empty_positions(positions):
        raise IllegalError(f"That would leave nobody at {empty}.")
    # 5.11(a)(8): a pitcher who joins the batting order ends the role, wherever he plays.
    batters = {each.player for each in side.order}
    joins_order = side.outing.player not in batters and any(
        each.player is side.outing.player and each.slot != NOT_BATTING
        for each in change.assignments
    )
    if NOT_BATTING in after and (
        after[NOT_BATTING][1] != PITCHER or DESIGNATED_HITTER not in positions or joins_order
    ):
        raise IllegalError("With the designated hitter gone, the pitcher must bat.")
    fielders = {player for player, position in after.values() if position in DEFENSE}
    if len(fielders) < len(DEFENSE):
        raise IllegalError("One player cannot field two positions.")
    _check_relief(game, side, change)


def _is_like_for_like(side: Side, change: Change) -> bool:
    """Whether one reserve simply takes over one fielder's position and batting slot."""
    if len(change.assignments) != 1:
        return False
    [new] = change.assignments
    if new.position not in DEFENSE or new.player not in side.reserves:
        return False
    if side.fielders[new.position].slot != new.slot:
        return False
    for man in side.order if side.unsettled else ():
        is_in_place = man.position < PINCH_HITTER and side.fielders[man.position] is man
        if not is_in_place and man.slot != new.slot:
            return False
    return True


def _check_relief(game: GameState, side: Side, change: Change) -> None:
    for each in change.assignments:
        is_relief = each.position == PITCHER and each.player is not side.outing.player
        if is_relief and not change.is_real and not may_relieve(game, side):
            raise IllegalError(why_pitcher_stays(game, side))
