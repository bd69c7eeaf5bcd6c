"""A paper scorecard for each side, derived from a game's log. Any renderer can draw it."""

from copy import copy
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

from engine.baseball.field import BATTER, HOME, POSITION_LABELS, SECOND
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change, Step, Turn, is_real
from engine.baseball.play import Ball, Event, Move, MoveKind, Play
from engine.baseball.scoring import Scoring, batted_in, score_play
from engine.baseball.side import Appearance, Side
from engine.baseball.team import Player

AUTOMATIC_RUNNER = "AR"
UNFINISHED = "→"  # The half inning ended with this man at bat.

_RESULTS = {
    Event.SINGLE: "1B",
    Event.DOUBLE: "2B",
    Event.TRIPLE: "3B",
    Event.HOME_RUN: "HR",
    Event.WALK: "BB",
    Event.INTENTIONAL_WALK: "IBB",
    Event.HIT_BY_PITCH: "HBP",
    Event.INTERFERENCE: "CI",
    Event.STRIKEOUT: "K",
}
_CATCHES = {
    Ball.LINER: "L",
    Ball.POP: "P",
    Ball.FOUL_POP: "P",
    Ball.BUNT_POP: "P",
    Ball.FLY: "F",
    Ball.DEEP_FLY: "F",
    Ball.ROBBED: "F",
}
_GIFTS = {Event.WILD_PITCH: "WP", Event.PASSED_BALL: "PB", Event.BALK: "BK"}


@dataclass(slots=True)
class Box:
    """One trip to the plate, and round the bases."""

    result: str = ""  # Such as 6-3, F8 or 1B. Empty while he is still at bat.
    place: int | None = None  # In the log, of the play that ended his turn at bat.
    batter: Player | None = None
    is_hit: bool = False
    runs_batted_in: int = 0
    reached: int = BATTER  # The last base that he reached safely.
    out: int = 0  # Which out of the inning he made, if any.
    out_at: int = 0  # The base where he was put out, if that was after he had reached one.
    # By base: how he got there or was put out there (SB, WP, E6, CS), if a batter did not do it.
    notes: dict[int, str] = field(default_factory=dict)
    new_pitchers: tuple[Player, ...] = ()  # The relievers who came in to face this batter.
    substitute: bool = False  # Whether this is the first turn of a man who did not start.
    ends_inning: bool = False
    overruled: bool = False  # Whether a person changed the batter's play, or one that moved him.
    follows_history: bool = False  # Whether it is the side's first since a takeover.

    @property
    def scored(self) -> bool:
        return self.reached == HOME


class InningColumn(NamedTuple):
    """An inning. A side that bats around has a second column with the same number."""

    inning: int
    boxes: dict[int, Box]  # By place in the batting order, from 0.


class BatterLine(NamedTuple):
    """A name in the batting order."""

    appearance: Appearance
    inning: int  # When he came in; 0 for a starter.

    @property
    def positions(self) -> str:
        return "-".join(POSITION_LABELS[position] for position in self.appearance.positions)


class Scorecard(NamedTuple):
    side: Side
    order: list[list[BatterLine]]  # For each place, the starter and then his substitutes.
    columns: list[InningColumn]  # All that are scheduled, of which the last may be empty.
    at_bat: tuple[int, int] | None  # The column and place of the man who is up now.


def scorecards(game: Game) -> tuple[Scorecard, Scorecard]:
    """The visitors' card and the home side's."""
    keeper = ScorecardKeeper(game)
    for before, step in game.history():
        keeper.add(before, step)
    return keeper.cards()


class ScorecardKeeper:
    """Fills in both cards of a game, a step of its log at a time."""

    def __init__(self, game: Game, real_steps: int = 0) -> None:
        """With the number of `real_steps`, their end is marked before any other step comes."""
        self._game, self._real_steps = game, real_steps
        self._builders = _CardBuilder(game.away), _CardBuilder(game.home)

    def add(self, before: Game, step: Step) -> None:
        place = len(before.log)
        if place and is_real(before.log[-1]) and not is_real(step):
            self._end_history()
        if isinstance(step, Turn):
            self._builders[before.batting.home].record(before, step)
        elif isinstance(step, Change):
            self._builders[step.home].substitute(before.inning, step)
        if place + 1 == self._real_steps:
            self._end_history()

    def _end_history(self) -> None:
        for builder in self._builders:
            builder.history_has_ended = True

    def cards(self) -> tuple[Scorecard, Scorecard]:
        # Finishing opens a box for the man at bat, which must not be there when he is recorded.
        away, home = (each.copy().finish(self._game) for each in self._builders)
        return away, home


def notation(scoring: Scoring) -> str:
    """What a scorer writes for the batter; nothing if the play did not end his turn."""
    play, batter = scoring.play, scoring.play.batter
    if batter is None:
        return ""
    if play.event in _RESULTS:
        return _RESULTS[play.event]
    if scoring.is_sacrifice_fly:
        return f"SF{play.fielder or ''}"
    if play.event is Event.ERROR:
        return f"E{play.error}"
    if play.event is Event.SACRIFICE:
        return f"SH{write_throws(batter)}"
    if not batter.out and play.outs < 2:
        return f"FC{play.fielder or ''}"
    if batter.out and play.ball in _CATCHES:
        catch = f"{_CATCHES[play.ball]}{play.fielder or ''}"
        return f"{catch}f" if play.ball is Ball.FOUL_POP else catch
    return write_throws(*play.moves) or "out"  # The fielders of a real play may be unknown.


def write_throws(*moves: Move) -> str:
    """Everyone who handled the ball on these outs, as in 6-4-3; or 3U for a man unassisted."""
    handlers = chain.from_iterable(move.fielders for move in moves if move.out)
    fielders = [str(fielder) for fielder, _ in groupby(handlers)]
    return f"{fielders[0]}U" if len(fielders) == 1 else "-".join(fielders)


def _running_note(move: Move, play: Play) -> str:
    if move.out and move.how is MoveKind.STEALING and not move.is_caught_stealing:
        return write_throws(move)
    if move.out:
        return {MoveKind.STEALING: "CS", MoveKind.PICKED_OFF: "PO"}.get(move.how) or write_throws(
            move
        )
    if move.how is MoveKind.STEALING and move.start != play.saved_by_error:
        return "SB"
    if play.error and (move.aided or move.start == play.saved_by_error):
        return f"E{play.error}"
    return _GIFTS.get(play.event, "")


class _CardBuilder:
    """One side's card while it is being filled in."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.columns: list[InningColumn] = []
        self.on_base: dict[int, Box] = {}
        self.pitchers_seen = 1
        self.entered: dict[Player, int] = {}
        self.yet_to_bat: set[Player] = set()
        self.history_has_ended = False  # Until a box has been marked with that.

    def copy(self) -> "_CardBuilder":
        other = copy(self)
        other.columns = [InningColumn(each.inning, dict(each.boxes)) for each in self.columns]
        other.yet_to_bat = set(self.yet_to_bat)
        return other

    def substitute(self, inning: int, change: Change) -> None:
        batters = {player for player, _ in self.side.lineup.order} | self.entered.keys()
        for each in change.assignments:
            if each.slot != NOT_BATTING and each.player not in batters:
                self.entered[each.player] = inning
                self.yet_to_bat.add(each.player)

    def record(self, game: Game, turn: Turn) -> None:
        play, overrule = turn.play, turn.overrule
        self._open_inning(game)
        boxes = dict(self.on_base)
        if play.batter:
            scoring = score_play(play, game.regulations.sacrifice_flies)
            box = boxes[BATTER] = self._open_box(game)
            box.result, box.is_hit, box.place = notation(scoring), scoring.is_hit, len(game.log)
            box.runs_batted_in = sum(
                batted_in(scoring, overrule.batted_in if overrule else {}).values()
            )
        if overrule:
            marked = [BATTER] if play.batter else [move.start for move in play.moves]
            for base in marked:
                boxes[base].overruled = True
        outs = game.outs
        for move in play.moves:
            self.on_base.pop(move.start, None)
        for move in play.moves:
            box = boxes[move.start]
            if move.out:
                box.out = outs = outs + 1
                box.reached = max(box.reached, move.end - 1)
                box.ends_inning = outs == 3
            else:
                box.reached = move.end
                if move.end != HOME:
                    self.on_base[move.end] = box
            if move.start != BATTER or move.end > max(1, play.hit_bases):
                box.out_at = move.end if move.out else 0
                if note := _running_note(move, play):
                    box.notes[move.end] = note
        ends_half = outs == 3 or game.is_walk_off(play)
        if ends_half and self._unmarked_pitchers(game):
            self._mark_reliever_who_faced_nobody(game)

    def finish(self, game: Game) -> Scorecard:
        at_bat = None
        if self.side is game.batting and not game.over:
            self._open_inning(game)
            self._open_box(game)
            at_bat = len(self.columns) - 1, game.batter.slot
        played = self.columns[-1].inning if self.columns else 0
        length = max(game.last_inning, game.inning)
        blank = [InningColumn(inning + 1, {}) for inning in range(played, length)]
        order: list[list[BatterLine]] = [[] for _ in range(9)]
        for man in self.side.appearances:
            if man.slot != NOT_BATTING:
                order[man.slot].append(BatterLine(man, self.entered.get(man.player, 0)))
        for entries, last in zip(order, self.side.order, strict=True):
            entries.sort(key=lambda entry: (entry.appearance is last, entry.inning))
        return Scorecard(self.side, order, self.columns + blank, at_bat)

    def _open_inning(self, game: Game) -> None:
        if self.columns and self.columns[-1].inning == game.inning:
            return
        self.on_base = {}
        self.columns.append(InningColumn(game.inning, {}))
        if runner := game.runners.get(SECOND):
            box = self.on_base[SECOND] = Box(AUTOMATIC_RUNNER, reached=SECOND)
            self.columns[-1].boxes[runner.appearance.slot] = box

    def _unmarked_pitchers(self, game: Game) -> tuple[Player, ...]:
        return tuple(each.player for each in game.fielding.turns_on_mound[self.pitchers_seen :])

    def _mark_reliever_who_faced_nobody(self, game: Game) -> None:
        box = self._open_box(game)
        box.result, box.place = UNFINISHED, len(game.log)

    def _open_box(self, game: Game) -> Box:
        batter = game.batter
        if batter.slot in self.columns[-1].boxes:
            self.columns.append(InningColumn(game.inning, {}))
        box = self.columns[-1].boxes[batter.slot] = Box(substitute=batter.player in self.yet_to_bat)
        box.batter = batter.player
        box.follows_history, self.history_has_ended = self.history_has_ended, False
        self.yet_to_bat.discard(batter.player)
        box.new_pitchers = self._unmarked_pitchers(game)
        self.pitchers_seen += len(box.new_pitchers)
        return box
