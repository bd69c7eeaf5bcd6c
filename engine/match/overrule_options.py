"""The ways that a person may overrule a play. Each is a turn that would replace it in the log."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.baseball import other_outcomes
from engine.baseball.game import Game
from engine.baseball.log import Overrule, Step, Turn, is_play, is_real
from engine.baseball.overrules import outings_for
from engine.baseball.play import Event, Play
from engine.baseball.scoring import batted_in, score_play
from engine.baseball.side import Outing
from engine.baseball.team import Player
from engine.errors import IllegalError

Holder = Player | None  # Of a win, a loss or a save.


def plays_of(game: Game) -> Iterator[tuple[int, Game, Turn]]:
    """Each play that is not a real one: its place, and the game as it stood, which is reused."""
    for place, (before, step) in enumerate(game.history()):
        if is_play(step) and not is_real(step):
            yield place, before, step


def last_play(game: Game) -> int:
    """Its place in the log."""
    return max(place for place, step in enumerate(game.log) if is_play(step))


def moves_anyone(old: Play, new: Play) -> bool:
    """Whether two plays leave the bases, the outs or the score differently."""
    before, after = ({(x.start, x.end, x.out) for x in play.moves} for play in (old, new))
    return before != after


def amended_log(game: Game, place: int, turn: Turn) -> list[Step]:
    """The log with another turn at this place. Only on the last play may the runners differ."""
    old, later = game.log[place], game.log[place + 1 :]
    assert isinstance(old, Turn)
    if moves_anyone(old.play, turn.play):
        if any(map(is_play, later)):
            raise IllegalError("To move a runner, first undo the plays after this one.")
        later = []
    return [*game.log[:place], turn, *later]


class OverruleOptions:
    """Any play's scoring may change. What happened may change only until the next play."""

    def __init__(self, game: Game, place: int) -> None:
        turn = game.log[place]
        assert isinstance(turn, Turn)
        self.place, self.turn, self._game = place, turn, game
        lineups = game.away.lineup, game.home.lineup
        self.before = Game.from_log(*lineups, game.regulations, game.log[:place])
        self._overrule = turn.overrule or Overrule()
        self._by_dice = self._overrule.was or turn.play
        self._is_last = place == last_play(game)

    def rescorings(self) -> list[Turn]:
        """A hit for an error, a passed ball for a wild pitch, and the other way about."""
        return [
            self._with_play(play)
            for play in other_outcomes.rescorings(self.turn.play)
            if self.before.as_scored(play).event is play.event
            and not moves_anyone(self.turn.play, self.before.as_scored(play))
        ]

    def moves(self, start: int) -> list[Turn]:
        """Other ends for the man who started from a base."""
        plays = (
            other_outcomes.runner_moves(self.before, self.turn.play, start) if self._is_last else ()
        )
        return [
            self._with_play(play)
            for play in plays
            if self.before.as_scored(play).move_from(start) == play.move_from(start)
        ]

    def results(self) -> list[Turn]:
        plays = other_outcomes.plain_results(self.before) if self._is_last else ()
        turns = (self._with_play(play) for play in plays)
        return [turn for turn in turns if turn.play != self.turn.play]

    def runs_batted_in(self) -> Iterator[tuple[int, bool, Turn]]:
        """For each run, by its runner's base: the turn with its RBI given or taken away."""
        play, overrule = self.turn.play, self._overrule
        if play.batter and play.event is not Event.HOME_RUN:
            scoring = score_play(play, self.before.regulations.sacrifice_flies)
            for start, is_batted_in in batted_in(scoring, overrule.batted_in).items():
                changed = overrule.batted_in | {start: not is_batted_in}
                yield start, not is_batted_in, self._with_overrule(batted_in=changed)

    def earned_runs(self) -> Iterator[tuple[int, bool, Turn]]:
        starts = [move.start for move in self.turn.play.moves if move.scores]
        runners = self._game.scorers[len(self.before.scorers) :]
        for start, runner in zip(starts, runners, strict=False):
            earned = not runner.earned
            yield start, earned, self._with_overrule(earned=self._overrule.earned | {start: earned})

    def decisions(self) -> Iterator[tuple[str, Holder, list[tuple[Holder, Turn]]]]:
        """The win, the loss and the save: who has each, and who else could."""
        game = self._game
        if not game.decisions or not self._is_last:
            return
        last = game.winner.outing
        closer = [last] if last.number and last is not game.decisions.win else []
        open_to: dict[str, Sequence[Outing | None]] = {
            "win": outings_for("win", game.winner, game.loser),
            "loss": outings_for("loss", game.winner, game.loser),
            "save": [*closer, None],
        }
        for (name, outings), holder in zip(open_to.items(), game.decisions, strict=True):
            others: list[tuple[Holder, Turn]] = []
            for each in dict.fromkeys(outings):
                pitchers = self._overrule.pitchers | {name: each.number + 1 if each else 0}
                if each is not holder:
                    others.append(
                        (each.player if each else None, self._with_overrule(pitchers=pitchers))
                    )
            yield name, holder.player if holder else None, others

    def withdrawn(self) -> Turn | None:
        """The turn as it was before it was overruled, if that still fits the game."""
        fits = self._is_last or not moves_anyone(self.turn.play, self._by_dice)
        as_thrown = replace(self.turn, play=self._by_dice, overrule=None)
        return as_thrown if self.turn.overrule and fits else None

    def _with_play(self, play: Play) -> Turn:
        """The turn with another play. Any overrule of the old play's runs is dropped."""
        by_dice = self._by_dice
        play = self.before.as_scored(replace(play, form=by_dice.form, injury=by_dice.injury))
        return replace(
            self.turn, play=play, overrule=None if play == by_dice else Overrule(by_dice)
        )

    def _with_overrule(self, **changes: object) -> Turn:
        return replace(self.turn, overrule=replace(self._overrule, **changes))
