"""The play-by-play. Its phrases are in `assets/commentary`; a game always reads the same way."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from string import Template
from typing import NamedTuple

import assets
from engine.baseball.field import (
    BASE_NAMES,
    BATTER,
    CATCHER,
    CENTER_FIELDER,
    LEFT_FIELDER,
    PINCH_HITTER,
    PINCH_RUNNER,
    PITCHER,
)
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Call, Change, Order, Step, Turn
from engine.baseball.overrules import final_sides
from engine.baseball.play import CALLED_OFF, LEADS, Ball, Event, Injury, Move, MoveKind, Play
from engine.baseball.scoring import score_play
from engine.baseball.side import Side
from engine.report.overrules import describe_overrule
from engine.report.scorecard import write_throws
from engine.text.prose import ordinal

_FIELDS = (
    "", "the mound", "the catcher", "first", "second", "third", "short", "left", "center", "right",
)  # fmt: skip
_POSITIONS = (
    "", "pitcher", "catcher", "first base", "second base", "third base", "shortstop",
    "left field", "center field", "right field", "designated hitter",
)  # fmt: skip

_NO_HITTER_NOTICED = 6  # The inning.
_BIG_DAY = 4  # Hits.
_MANY_STRIKEOUTS = 10


class Remark(NamedTuple):
    """What was said about one step of the log."""

    inning: int
    bottom: bool
    text: str
    is_play: bool
    runs: int
    moment: str = ""  # A banner for the screen, such as `HOME RUN`.


def commentary(game: Game, readings: Mapping[str, str]) -> list[Remark]:
    """A remark for each step of the log. `readings` are the charts', for the notes on plays."""
    voice = Commentary(readings)
    return [voice.remark(before, step) for before, step in game.history()]


class Commentary:
    """The commentary on one game. Give it each step of the log once, in order."""

    def __init__(self, readings: Mapping[str, str]) -> None:
        self._readings = readings
        self.steps = 0  # How many it has been given.

    def remark(self, before: Game, step: Step) -> Remark:
        self.steps += 1
        return _remark(before, step, self._readings)


def describe_change(game: Game, change: Change) -> str:
    """A change that has not been made yet, in the plainest words."""
    return _remark(game, change, {}).text


def _moment(game: Game, play: Play) -> str:
    if game.is_walk_off(play):
        return "WALK-OFF WIN"
    if final_sides(game, play):
        return f"FINAL: {_Commentator(game).club(game.fielding).upper()} WIN"
    return "HOME RUN" if play.event is Event.HOME_RUN else ""


def _remark(before: Game, step: Step, readings: Mapping[str, str]) -> Remark:
    """The remark on one step, given the game as it stood."""
    commentator = _Commentator(before)
    runs = 0
    match step:
        case Turn():
            sentences = [*commentator.turn(step), readings.get(step.play.note, "")]
            sentences += [*commentator.feat(step.play), *commentator.score(step.play)]
            if step.overrule:
                sentences.append(f"(Overruled: {describe_overrule(before, step)}.)")
            runs = step.play.runs
        case Change():
            sentences = list(commentator.change(step))
        case Order():
            sentences = [commentator.say(step.order)]
    text = " ".join(filter(None, sentences))
    moment = _moment(before, step.play) if isinstance(step, Turn) else ""
    return Remark(before.inning, before.batting.home, text, isinstance(step, Turn), runs, moment)


@cache
def _phrases() -> dict[str, list[str]]:
    return tomllib.loads(assets.read("commentary/plays.toml"))


class _Commentator:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.said = 0
        self.names = {
            "batter": game.batter.player.short_name,
            "pitcher": game.fielding.outing.player.short_name,
            "catcher": self.fielder(CATCHER),
        }

    def say(self, *keys: str, **words: object) -> str:
        """A phrase under the first of these keys that has any, picked by the place in the log."""
        phrases = next(_phrases()[key] for key in keys if key in _phrases())
        self.said += 1
        # Counting on through the phrases, two plays in a row never open with the same one.
        pick = len(self.game.log) + self.said
        return Template(phrases[pick % len(phrases)]).substitute(self.names, **words)

    def fielder(self, position: int) -> str:
        return self.game.fielding.fielders[position].player.short_name

    def runner(self, base: int) -> str:
        return self.game.runner(base).player.short_name

    def turn(self, turn: Turn) -> Iterator[str]:
        play = turn.play
        fielder = play.fielder or CENTER_FIELDER
        self.names |= {
            "fielder": self.fielder(fielder),
            "field": _FIELDS[fielder],
            "charged": self.fielder(play.error),
        }
        if play.form and play.form.is_tired != self.game.fielding.outing.tired:
            yield self.say("pitcher_tired" if play.form.is_tired else "pitcher_fresh")
        if turn.call in (Call.HIT_AND_RUN, Call.SQUEEZE) and play.note != CALLED_OFF:
            yield self.say(f"call_{turn.call}")
        key = self.headline(play)
        if key:
            yield self.say(f"{key}_{play.ball}", key, throws=write_throws(*play.moves))
        if key != "grand_slam":
            yield from self.running(play, outs_told=key in ("double_play", "triple_play"))
        if play.error and key not in ("error", "sacrifice_muffed", "foul_dropped", "interference"):
            yield self.say("extra_error")
        if play.injury:
            yield self.injury(play.injury)

    def headline(self, play: Play) -> str:
        """The key for what the batter or the battery did; none if only runners did anything."""
        match play.event:
            case Event.PICKOFF if play.error and not play.outs:
                return "wild_pickoff"
            case Event.STEAL | Event.PICKOFF:
                return ""
            case Event.HOME_RUN if play.runs == 4:
                return "grand_slam"
            case Event.SINGLE if 0 < play.fielder < LEFT_FIELDER and play.ball is not Ball.BUNT:
                return "single_infield"
            case Event.SACRIFICE if play.saved_by_error == BATTER:
                return "sacrifice_muffed"
            case Event.SACRIFICE if not play.outs:
                return "sacrifice_all_safe"
            case Event.NO_PLAY if play.injury or play.note in LEADS:
                return ""
            case Event.FOUL if play.error:
                return "foul_dropped"
            case Event.OUT:
                return self.kind_of_out(play)
        return play.event

    def kind_of_out(self, play: Play) -> str:
        if play.outs == 3:
            return "triple_play"
        if play.outs == 2 and play.ball in (Ball.GROUNDER, Ball.BUNT):
            return "double_play"
        if play.batter and not play.batter.out:
            return "fielders_choice"
        rule = self.game.regulations.sacrifice_flies
        return "sacrifice_fly" if score_play(play, rule).is_sacrifice_fly else "out"

    def running(self, play: Play, outs_told: bool) -> Iterator[str]:
        moves = [
            move
            for move in sorted(
                play.moves, key=lambda move: (move.how is not MoveKind.FORCED, -move.start)
            )
            if move.start != BATTER or move.end > max(1, play.hit_bases)
        ]
        batted_in = [move for move in moves if move.scores and move.how is not MoveKind.STEALING]
        if names := [self.runner(move.start) for move in batted_in]:
            listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
            yield self.say("score_together" if len(names) > 1 else "scores", runner=listed)
        inning_goes_on = self.game.outs + play.outs < 3
        for move in moves:
            if move not in batted_in and (not outs_told if move.out else inning_goes_on):
                yield self.say(
                    _kind_of_move(move, play),
                    runner=self.runner(move.start),
                    base=BASE_NAMES[move.start + 1 if move.how is MoveKind.STEALING else move.end],
                    throws=write_throws(move),
                )
                if move.how is MoveKind.STEALING and move.end > move.start + 1:
                    key = "out_going_on" if move.out else "goes_on"
                    yield self.say(key, base=BASE_NAMES[move.end])

    def injury(self, injury: Injury) -> str:
        name = self.fielder(injury.position) if injury.position else self.runner(injury.base)
        key = {0: "hurt", 1: "hurt_for_a_game"}.get(injury.games, "hurt_for_games")
        return self.say(key if injury.leaves else "shaken_up", runner=name, games=injury.games)

    def feat(self, play: Play) -> Iterator[str]:
        """A remark on a broken no-hitter, another home run, or many hits or strikeouts."""
        game = self.game
        today = game.batter.stats
        if play.hit_bases and not game.batting.hits and game.inning >= _NO_HITTER_NOTICED:
            yield self.say("first_hit")
        elif play.event is Event.HOME_RUN and today.homers:
            yield self.say("another_homer", nth=ordinal(today.homers + 1))
        elif play.hit_bases and today.hits + 1 >= _BIG_DAY:
            yield self.say("big_day", nth=ordinal(today.hits + 1))
        elif play.event is Event.STRIKEOUT:
            strikeouts = game.fielding.outing.stats.strikeouts + 1
            if strikeouts >= _MANY_STRIKEOUTS:
                yield self.say("many_strikeouts", count=strikeouts)

    def score(self, play: Play) -> Iterator[str]:
        """A word on the score if the play changed who leads or ended the game; or on men left."""
        game = self.game
        ours, theirs = game.batting.runs + play.runs, game.fielding.runs
        score = f"{max(ours, theirs)}-{min(ours, theirs)}"
        if game.is_walk_off(play):
            yield self.say("walk_off", team=self.club(game.batting), score=score)
        elif final_sides(game, play):
            yield self.say("final", team=self.club(game.fielding), score=score)
        elif play.runs and ours == theirs:
            yield self.say("ties", score=score)
        elif game.lead <= 0 < ours - theirs:
            yield self.say("takes_lead", team=self.club(game.batting), score=score)
        elif game.outs + play.outs == 3 and not play.runs:
            left = len(game.runners) - play.outs
            if play.batter:
                left += 1
            if left > 1:
                yield self.say(f"left_{left}")

    def club(self, side: Side) -> str:
        """A club's nickname, with its year if that is what tells the two apart."""
        away, home = (each.team.nickname or each.team.name for each in self.game.sides)
        if away == home:
            return side.team.short_title
        return home if side.home else away

    def change(self, change: Change) -> Iterator[str]:
        side = self.game.side(change.home)
        positions = {man.player: man.position for man in side.playing}
        for each in change.assignments:
            player, position = each.player.name, each.position
            if position >= PINCH_HITTER:
                key = "pinch_runner" if position == PINCH_RUNNER else "pinch_hitter"
                yield self.say(key, player=player, replaced=side.order[each.slot].player.short_name)
            elif position == PITCHER and each.player is not side.outing.player:
                yield self.say("reliever", player=player, replaced=side.outing.player.short_name)
            else:
                was = positions.get(each.player)
                stays = was is not None and (was >= PINCH_HITTER or was == position)
                key = "stays" if stays else "moves" if was else "enters"
                yield self.say(key, player=player, position=_POSITIONS[position])
            is_new = each.player not in positions and each.slot != NOT_BATTING
            if is_new and len(change.assignments) > 1 and position < PINCH_HITTER:
                yield self.say("bats_in", slot=ordinal(each.slot + 1))


def _kind_of_move(move: Move, play: Play) -> str:
    if move.out and (move.how is not MoveKind.STEALING or move.is_caught_stealing):
        return f"out_{move.how or 'running'}"
    if move.how is MoveKind.STEALING:
        return "safe_on_muff" if move.start == play.saved_by_error else "steals"
    return "batter_advances" if move.start == BATTER else "advances"


class HalfInning(NamedTuple):
    title: str  # Such as `Top 6th: 1927 Yankees`.
    remarks: list[Remark]


def half_innings(game: Game, readings: Mapping[str, str]) -> list[HalfInning]:
    halves = groupby(commentary(game, readings), lambda remark: (remark.inning, remark.bottom))
    return [
        HalfInning(
            f"{'Bottom' if bottom else 'Top'} {ordinal(inning)}: "
            f"{game.side(bottom).team.short_title}",
            [remark for remark in remarks if remark.text],
        )
        for (inning, bottom), remarks in halves
    ]
