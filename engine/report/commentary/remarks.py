"""Puts together the remark on each step of a game."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Call, Change, Order, OutOfTurn, Step, Turn, is_real
from engine.baseball.notation import write_play
from engine.report.background import Background
from engine.report.commentary.asides import Asides, is_rare
from engine.report.commentary.changes import change_lines, out_of_turn_line
from engine.report.commentary.phrases import PhrasePicker, PhraseRequest, Sentence, line
from engine.report.commentary.play_context import (
    PlayContext,
    game_conditions,
    play_conditions,
    play_words,
)
from engine.report.commentary.plays import fatigue_lines, play_lines
from engine.report.commentary.score import moment, score_lines
from engine.report.commentary.season import season_lines
from engine.report.overrules import describe_overrule
from engine.report.situation import half_inning

HISTORY_ENDS = "(History ends here.)"

_ROOM_FOR_AN_ASIDE = 75  # A remark with more characters than this gets none, but for the rarest.
_REAL_SEASON_TOPICS = ("rare_homer", "slugger", "high_average")
_MOST_REAL_SEASON_REMARKS = 2  # In a game.


class Remark(NamedTuple):
    """What was said about one step of the log, which may be nothing."""

    inning: int
    bottom: bool
    text: str
    is_play: bool
    runs: int
    moment: str = ""  # A banner for the screen, such as `HOME RUN`.


class HalfInning(NamedTuple):
    title: str  # Such as `Top 6th: 1927 Yankees`.
    remarks: list[Remark]


class Commentary:
    """The commentary on one game. Give it each step of the log once, in order.

    `readings` are the charts', for the notes on plays.
    """

    def __init__(self, readings: Mapping[str, str], background: Background | None = None) -> None:
        self.steps = 0  # How many it has been given.
        self.sentences: list[Sentence] = []  # The phrases in the latest remark.
        self._readings = readings
        self._picker = PhrasePicker()
        self._background = background
        # With a picker of their own, these lines leave the rest of the game reading the same.
        self._season_picker = PhrasePicker()
        self._asides = Asides()
        self._inning = 0
        self._real_season_innings: list[int] = []  # Of each remark on a man's real season.
        self._is_history = False  # Whether the latest step really happened.
        self._game: Game | None = None  # Its own copy, so that the scorer says what a play did.

    def remark(self, before: Game, step: Step) -> Remark:
        """The remark on the next step, given the game as it stood."""
        after = self._follow(before, step)
        if isinstance(step, Turn):
            remark = self._on_play(PlayContext(before, step.play, after), step)
        else:
            remark = self._on_move(before, step)
        if before.log and is_real(before.log[-1]) and not is_real(step):
            return remark._replace(text=f"{HISTORY_ENDS} {remark.text}".strip())
        return remark

    def _on_move(self, before: Game, step: Change | Order | OutOfTurn) -> Remark:
        lines: Iterable[PhraseRequest]
        if isinstance(step, Change):
            lines = change_lines(before, step)
        elif isinstance(step, Order):
            lines = [line(step.order)]
        else:
            lines = [out_of_turn_line(before, step)]
        if not self._may_tell_real_season():
            lines = map(_without_saves, lines)
        text = self._say(lines, game_conditions(before), {})
        return Remark(before.inning, before.batting.home, text, False, 0)

    def _follow(self, before: Game, step: Step) -> Game:
        if self._game is None:
            self._game = Game(before.away.lineup, before.home.lineup, before.regulations)
            self._picker.reseed(*(man.player.name for side in before.sides for man in side.playing))
        self._game.add(step)
        self._is_history = is_real(step)
        self.steps += 1
        self.sentences = []
        if before.inning != self._inning:
            self._inning = before.inning
            self._picker.start_inning()
        return self._game

    def _on_play(self, context: PlayContext, turn: Turn) -> Remark:
        before, play, _ = context
        if turn.call is Call.FATIGUE_TEST:
            text = self._say(fatigue_lines(context), game_conditions(before), play_words(context))
            return Remark(before.inning, before.batting.home, text, False, 0)
        self._picker.reseed(write_play(play))
        self._asides.record(context)
        conditions, words = play_conditions(context), play_words(context)
        action = self._say(play_lines(context, turn.call), conditions, words)
        note = self._readings.get(play.note, "")
        news = self._say(score_lines(context), conditions, words)
        aside = self._say(self._aside(context, len(action + note + news)), conditions, words)
        overrule = f"(Overruled: {describe_overrule(before, turn)}.)" if turn.overrule else ""
        text = " ".join(filter(None, (action, note, news, aside, self._season(context), overrule)))
        return Remark(before.inning, before.batting.home, text, True, play.runs, moment(context))

    def _aside(self, context: PlayContext, length: int) -> list[PhraseRequest]:
        """The one aside to make, if any."""
        lines = [each for each in self._asides.lines(context) if self._picker.has_fresh(each)]
        if not self._may_tell_real_season():
            lines = [each for each in lines if each.topics[0] not in _REAL_SEASON_TOPICS]
        if rare := [each for each in lines if is_rare(each)]:
            return rare[:1]
        return lines[:1] if length <= _ROOM_FOR_AN_ASIDE else []

    def _season(self, context: PlayContext) -> str:
        if self._background is None:
            return ""
        sentences = []
        for each in season_lines(context, self._background):
            self._season_picker.reseed(*map(str, each.words.values()))
            sentences.append(self._season_picker.pick(each, set(), {}))
        self.sentences += sentences
        return " ".join(each.text for each in sentences)

    def _may_tell_real_season(self) -> bool:
        if self._is_history:
            return False  # This is his real season.
        told = self._real_season_innings
        return len(told) < _MOST_REAL_SEASON_REMARKS and self._inning not in told

    def _say(
        self, lines: Iterable[PhraseRequest], conditions: set[str], words: Mapping[str, object]
    ) -> str:
        sentences = [self._picker.pick(each, conditions, words) for each in lines]
        self.sentences += sentences
        self._real_season_innings += [self._inning for each in sentences if _is_real_season(each)]
        return " ".join(each.text for each in sentences)


def _is_real_season(sentence: Sentence) -> bool:
    return sentence.topic in _REAL_SEASON_TOPICS or "saves" in sentence.phrase.blanks


def _without_saves(said: PhraseRequest) -> PhraseRequest:
    return said._replace(words={key: word for key, word in said.words.items() if key != "saves"})


def commentary(
    game: Game, readings: Mapping[str, str], background: Background | None = None
) -> list[Remark]:
    """A remark for each step of the log."""
    voice = Commentary(readings, background)
    return [voice.remark(before, step) for before, step in game.history()]


def half_innings(
    game: Game, readings: Mapping[str, str], background: Background | None = None
) -> list[HalfInning]:
    return in_half_innings(game, commentary(game, readings, background))


def in_half_innings(game: Game, remarks: Iterable[Remark]) -> list[HalfInning]:
    halves = groupby(remarks, lambda remark: (remark.inning, remark.bottom))
    return [
        HalfInning(
            f"{half_inning(inning, bottom)}: {game.side(bottom).team.short_title}",
            [remark for remark in half if remark.text],
        )
        for (inning, bottom), half in halves
    ]
