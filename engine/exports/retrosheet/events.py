"""A play in Retrosheet's notation: an event, its modifiers, and the runners' advances.

>>> from engine.baseball.notation import read_play
>>> event_text(read_play("out ball=grounder fielder=6 3-H 1x2(64)forced Bx1(43)"))
'64(1)3/GDP.3-H'

Runs batted in are left for the reader to infer, except where a run came on an error or a steal.
"""

from functools import lru_cache

from engine.baseball.common_plays import covering
from engine.baseball.field import BATTER, CATCHER, FIRST, PITCHER
from engine.baseball.notation import BASE_LABELS
from engine.baseball.play import ON_THE_GROUND, Ball, Event, Move, MoveKind, Play
from engine.baseball.regulations import SacrificeFlies
from engine.baseball.scoring import score_play

NO_PLAY = "NP"

_HITS = {Event.SINGLE: "S", Event.DOUBLE: "D", Event.TRIPLE: "T", Event.HOME_RUN: "HR/"}
_WALKS = {Event.WALK: "W", Event.INTENTIONAL_WALK: "IW"}
_LOOSE_PITCHES = {Event.WILD_PITCH: "WP", Event.PASSED_BALL: "PB"}
_BATTED = {*_HITS, Event.OUT, Event.SACRIFICE, Event.ERROR}
_TRAJECTORIES = {
    Ball.GROUNDER: "G",
    Ball.LINER: "L",
    Ball.POP: "P",
    Ball.FOUL_POP: "P/FL",
    Ball.FLY: "F",
    Ball.DEEP_FLY: "F",
    Ball.ROBBED: "F",
    Ball.BUNT: "BG",
    Ball.BUNT_POP: "BP",
}


@lru_cache(maxsize=8192)
def event_text(
    play: Play,
    sacrifice_flies: SacrificeFlies = "run",
    runs: tuple[str, ...] = (),
    batted_in: tuple[tuple[int, bool], ...] = (),
) -> str:
    """`runs` marks each run in the order that it scored: with nothing, `(UR)` or `(TUR)`.

    `batted_in` has a person's overrules, by the base that each runner started from.
    """
    if play.official:
        return play.official.event
    writer = _EventWriter(play, dict(batted_in))
    event = writer.event()
    if event == NO_PLAY:
        return event
    modifiers = "".join(f"/{each}" for each in _modifiers(play, sacrifice_flies, event))
    advances = ";".join(writer.advances(runs))
    return event + modifiers + (f".{advances}" if advances else "")


class _EventWriter:
    """Writes the event first. The advances then list only the moves that it did not imply."""

    def __init__(self, play: Play, batted_in: dict[int, bool]) -> None:
        self.play = play
        self.batted_in = batted_in
        self.told: list[Move] = []
        self.untold_error = play.error
        self.untold_pitch = ""

    def event(self) -> str:
        play = self.play
        match play.event:
            case Event.DOUBLE if play.ball is Ball.GROUND_RULE:
                return "DGR"
            case kind if kind in _HITS:
                return f"{_HITS[kind]}{play.fielder or ''}".removesuffix("/")
            case kind if kind in _WALKS:
                return _plus(_WALKS[kind], self._running())
            case kind if kind in _LOOSE_PITCHES:
                return self._loose_pitch(_LOOSE_PITCHES[kind])
            case Event.STRIKEOUT:
                return _plus(self._strikeout(), self._running())
            case Event.OUT | Event.SACRIFICE | Event.ERROR:
                return self._in_play()
            case Event.HIT_BY_PITCH:
                return "HP"
            case Event.INTERFERENCE:
                self.untold_error = 0
                return f"C/E{play.error or CATCHER}"
            case Event.BALK:
                return "BK"
        return self._between_pitches()

    def advances(self, runs: tuple[str, ...]) -> list[str]:
        play = self.play
        scorers = (move for move in play.moves if move.scores)
        earned = dict(zip(scorers, runs, strict=False))
        helped = self._helped_by_error() if self.untold_error else None
        advances = []
        for move in sorted(play.moves, key=lambda move: -move.start):
            marks = self._marks(move, helped) + earned.get(move, "")
            if marks or not self._is_implied(move):
                sign = "X" if move.out else "-"
                advances.append(BASE_LABELS[move.start] + sign + BASE_LABELS[move.end] + marks)
        return advances

    def _marks(self, move: Move, helped: Move | None) -> str:
        marks, stealing = [], move.how is MoveKind.STEALING
        stole_first = stealing and not move.is_caught_stealing
        if move.out and (stole_first or move not in self.told):
            marks.append(_throws(move))
        if move is helped:
            marks.append(self._error(move))
        if stealing and not move.out and move not in self.told:
            marks.append(f"SB{BASE_LABELS[move.start + 1]}")
        if self.untold_pitch and not move.out and not self._is_implied(move):
            marks.append(self.untold_pitch)
            self.untold_pitch = ""
        if move.start in self.batted_in:
            marks.append("RBI" if self.batted_in[move.start] else "NR")
        elif move.scores and self.play.batter and (move.aided or stealing):
            marks.append("NR")
        return "".join(f"({mark})" for mark in marks)

    def _is_implied(self, move: Move) -> bool:
        if move in self.told:
            return move.out or move.end == move.start + 1
        if move.out or move.start != BATTER:
            return False
        awarded = self.play.event in _WALKS or self.play.event is Event.HIT_BY_PITCH
        return move.end == (FIRST if awarded else self.play.hit_bases)

    def _helped_by_error(self) -> Move | None:
        """The move to mark with the error: the last runner's, as the mark cancels RBI behind it."""
        return min(
            self.play.moves,
            key=lambda move: (
                move.out,
                move.start != self.play.saved_by_error,
                not move.aided,
                move.start,
            ),
            default=None,
        )

    def _thrown_at(self) -> Move | None:
        """The runner at whom a wild pick-off throw was aimed. A pitcher throws at the lead one."""
        moves, erring = self.play.moves, self.play.error
        if erring == PITCHER:
            return max(moves, key=lambda move: move.start, default=None)
        covered = (move for move in moves if covering(move.start, PITCHER) == erring)
        return next(covered, None) or self._helped_by_error()

    def _error(self, move: Move) -> str:
        """The error, after any fielders whose throws should have put this man out."""
        self.untold_error = 0
        assists = "" if move.out else _throws(move)[:-1]
        return f"{assists}E{self.play.error}"

    def _in_play(self) -> str:
        play, batter = self.play, self.play.batter
        missed = play.event is Event.ERROR or (play.saved_by_error == BATTER and not play.outs)
        if batter and play.error and missed:
            if not batter.out:
                self.told.append(batter)
            return self._error(batter)
        return self._putouts() or f"FC{play.fielder or ''}"

    def _putouts(self) -> str:
        """The outs that the ball made on one unbroken trip, as in `64(1)3`."""
        outs = [move for move in self.play.moves if move.out]
        if not any(_is_batter_at_first(move) or move.how is MoveKind.FORCED for move in outs):
            return ""
        text, holder = "", ""
        for move in outs:
            throws = _throws(move)
            on_the_bases = move.how is MoveKind.RUNNING and not _is_batter_at_first(move)
            tagged = on_the_bases and (move.start == BATTER or self.play.ball not in ON_THE_GROUND)
            if tagged or not throws.startswith(holder):
                break
            text += f"{throws.removeprefix(holder) or throws}({BASE_LABELS[move.start]})"
            holder = throws[-1]
            self.told.append(move)
        return text.removesuffix("(B)")

    def _strikeout(self) -> str:
        batter = self.play.batter
        if batter is None or not _is_batter_at_first(batter):
            return "K"
        self.told.append(batter)
        return "K" if batter.fielders == (CATCHER,) else f"K{_throws(batter)}"

    def _loose_pitch(self, label: str) -> str:
        """A wild pitch or passed ball. With a steal, it is written as a mark on an extra base."""
        extra_base = any(
            not move.out
            and move.end > (move.start + 1 if move.how is MoveKind.STEALING else move.start)
            for move in self.play.moves
        )
        if extra_base and (running := self._running()):
            self.untold_pitch = label
            return running
        return label

    def _between_pitches(self) -> str:
        play = self.play
        if play.error and (play.event is Event.FOUL or not play.moves):
            self.untold_error = 0
            return f"FLE{play.error}"
        if running := self._running():
            return running
        if play.event is Event.PICKOFF and play.error and (move := self._thrown_at()):
            return f"PO{move.start}({self._error(move)})"
        if play.event is Event.STEAL and play.moves and not (play.outs or play.error):
            return "DI"
        return "OA" if play.moves else NO_PLAY

    def _running(self) -> str:
        """Runners caught, then runners who stole, then one picked off: nothing may follow that."""
        play, caught, stolen = self.play, [], []
        for move in play.moves:
            if move.how is not MoveKind.STEALING:
                continue
            self.told.append(move)
            base = BASE_LABELS[move.start + 1]
            if move.is_caught_stealing or (move.start == play.saved_by_error and play.error):
                fielding = _throws(move) if move.out else self._error(move)
                kind = "POCS" if play.event is Event.PICKOFF else "CS"
                caught.append(f"{kind}{base}({fielding})")
            else:
                stolen.append(f"SB{base}")
        picked = [move for move in play.moves if move.out and move.how is MoveKind.PICKED_OFF][:1]
        self.told += picked
        return ";".join([*caught, *stolen, *(f"PO{m.start}({_throws(m)})" for m in picked)])


def _modifiers(play: Play, sacrifice_flies: SacrificeFlies, event: str) -> list[str]:
    scoring = score_play(play, sacrifice_flies)
    batted = play.event in _BATTED
    trajectory = _TRAJECTORIES.get(play.ball, "") if batted else ""
    several_outs = {2: "DP", 3: "TP"}.get(play.outs, "")
    if scoring.batter.stats.grounded_into_double_plays:
        trajectory, several_outs = "", f"{trajectory}DP"
    forced = batted and event[0].isdigit() and event.endswith(")") and play.outs == 1
    modifiers = [
        "SH" if play.event is Event.SACRIFICE else "",
        "SF" if scoring.is_sacrifice_fly else "",
        "FO" if forced else "",
        "BF" if play.event is Event.STRIKEOUT and play.ball is Ball.BUNT else trajectory,
        several_outs,
    ]
    return [each for each in modifiers if each]


def _plus(event: str, running: str) -> str:
    return f"{event}+{running}" if running else event


def _throws(move: Move) -> str:
    return "".join(map(str, move.fielders))


def _is_batter_at_first(move: Move) -> bool:
    return move.out and move.start == BATTER and move.end == FIRST
