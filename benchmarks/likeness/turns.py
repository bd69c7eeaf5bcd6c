"""Reads a game's log into plays, each with the situation that it came in.

`Game.history` would do it, but it checks and scores the whole game again.
"""

from collections.abc import Iterator

from msgspec import Struct

from engine.baseball.field import BATTER, HOME, ON_SECOND, PINCH_HITTER, PITCHER, bases_of, occupied
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import NOT_BATTING, Change, Turn
from engine.baseball.play import Event, Play
from engine.baseball.regulations import INNINGS


class Effect(Struct, frozen=True):
    """What a play did to the inning."""

    bases: int  # Those occupied after it.
    outs: int
    runs: int
    ends_turn: bool
    is_recorded: bool  # A scoresheet leaves out a plain foul, or a runner's try for a lead.


class Moment(Struct, gc=False):
    """A play, and how things stood just before it."""

    play: Play
    effect: Effect
    inning: int
    outs: int
    bases: int
    lead: int  # Of the side at bat.
    slot: int  # In the batting order, from 1.
    position: int  # The batter's.
    bats_left: bool
    throws_left: bool
    pitcher: int  # 0 for the starter, 1 for the first reliever, and so on.


class _Card:
    """A side's batting order and pitcher, as they change."""

    def __init__(self, lineup: Lineup) -> None:
        self.order = list(lineup.order)
        self.pitcher = lineup.pitcher
        self.relievers = self.due_up = self.runs = 0

    def change(self, change: Change) -> None:
        for each in change.assignments:
            if each.slot != NOT_BATTING:
                self.order[each.slot] = each.player, each.position
            if each.position == PITCHER and each.player is not self.pitcher:
                self.pitcher = each.player
                self.relievers += 1

    def end_turn(self) -> None:
        batter, position = self.order[self.due_up]
        if position == PINCH_HITTER:  # He is one only for his first turn.
            self.order[self.due_up] = batter, 0
        self.due_up = (self.due_up + 1) % len(self.order)


def moments(game: Game) -> tuple[list[Moment], list[Moment]]:
    """The visitors' plays at bat, and then the home side's."""
    cards = _Card(game.away.lineup), _Card(game.home.lineup)
    found: tuple[list[Moment], list[Moment]] = [], []
    halves = _half_innings(game)
    inning, home, bases = next(halves)
    outs = 0
    for step in game.log:
        if isinstance(step, Change):
            cards[step.home].change(step)
        if not isinstance(step, Turn):
            continue
        play, batting, fielding = step.play, cards[home], cards[not home]
        effect = _effects.get((play, bases)) or _find_effect(play, bases)
        if effect.is_recorded:
            batter, position = batting.order[batting.due_up]
            moment = Moment(
                play,
                effect,
                inning,
                outs,
                bases,
                batting.runs - fielding.runs,
                batting.due_up + 1,
                position,
                batter.bats_left_against(fielding.pitcher),
                fielding.pitcher.throws == "L",
                fielding.relievers,
            )
            found[home].append(moment)
        if effect.ends_turn:
            batting.end_turn()
        batting.runs += effect.runs
        outs += effect.outs
        bases = effect.bases
        if outs == 3:
            inning, home, bases = next(halves)
            outs = 0
    return found


def _half_innings(game: Game) -> Iterator[tuple[int, bool, int]]:
    """Each one's inning, whether the home side bats, and the bases occupied at its start."""
    inning = 1
    while True:
        bases = ON_SECOND if inning > INNINGS and game.regulations.automatic_runner else 0
        yield inning, False, bases
        yield inning, True, bases
        inning += 1


_effects: dict[tuple[Play, int], Effect] = {}


def _find_effect(play: Play, bases: int) -> Effect:
    staying = set(occupied(bases)) - {move.start for move in play.moves}
    arriving = {move.end for move in play.moves if not move.out} - {BATTER, HOME}
    is_recorded = bool(play.moves or play.error) or play.event is Event.BALK
    effect = _effects[play, bases] = Effect(
        bases_of(staying | arriving), play.outs, play.runs, play.event.ends_turn, is_recorded
    )
    return effect
