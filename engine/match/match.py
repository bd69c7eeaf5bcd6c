"""A game that people take part in, a step at a time."""

from collections.abc import Iterable, Sequence

from engine.baseball import substitution
from engine.baseball.game import Game
from engine.baseball.log import (
    Answer,
    Call,
    Change,
    Depth,
    Guard,
    Order,
    Step,
    TagUp,
    Turn,
    is_play,
    is_real,
)
from engine.baseball.side import Side
from engine.dice import D20, Decision
from engine.errors import IllegalError
from engine.limits import MOST_PLAYS_UNATTENDED
from engine.manager.attention import may_bring_a_change
from engine.manager.historical import Manager
from engine.manager.odds.calls import Odds
from engine.manager.odds.forecast import Forecast
from engine.match.overrule_options import amended_log
from engine.match.play_runner import Answers, PlayRunner
from engine.match.recorder import Pending, Roll, Unanswered
from engine.match.setup import Setup

Humans = tuple[bool, bool]  # Whether a person manages the visitors, and the home side.


class Match:
    """Offers a person the legal moves, and plays the computer's.

    After every method the computer has made its changes, so `game` is what the person must answer.
    """

    allows_undo = True  # A project may switch it off, and overruling with it.
    real_dice = False  # Whether a play stops for a person to throw. See `use_real_dice`.

    forecast: Forecast  # Of the next play. Each step of the log brings a new one.

    def __init__(
        self,
        setup: Setup,
        humans: Humans,
        log: Sequence[Step] = (),
        pending: Pending | None = None,
    ) -> None:
        for lineup in (setup.away, setup.home):
            lineup.check(setup.regulations)
        self.setup = setup
        self.humans = humans
        self.pending = pending
        self._simulated: dict[int, int] = {}  # The log's length after a simulation, and before it.
        self._replay(log or setup.real_steps)
        if pending and (self.game.over or not setup.rules.allows(self.game, pending.call)):
            raise IllegalError("The play in progress does not fit the game.")

    @property
    def own_steps(self) -> list[Step]:
        """The log, but for the real steps of a game that was taken over. Those cannot change."""
        return self.game.log[len(self.setup.real_steps) :]

    @property
    def turns(self) -> list[Turn]:
        return [step for step in self.own_steps if isinstance(step, Turn)]

    @property
    def plays(self) -> list[Turn]:
        """The turns, but for the throws for fatigue."""
        return [step for step in self.own_steps if is_play(step)]

    @property
    def decision(self) -> Decision | None:
        """The choice that a play has stopped for."""
        return self.pending.decision if self.pending else None

    @property
    def roll(self) -> Roll | None:
        """The throw that a play has stopped for."""
        question = self.pending.question if self.pending else None
        return question if isinstance(question, Roll) else None

    @property
    def is_pitch_next(self) -> bool:
        """Whether `proceed` would start a play that has dice."""
        is_held_up = self.game.over or self.pending or self.required_change()
        return not is_held_up and not self.computer_walks_batter()

    @property
    def forced_call(self) -> Call | None:
        """A throw that `proceed` must make before anyone may make a call."""
        return self.setup.rules.forced_call(self.game)

    @property
    def has_one_player(self) -> bool:
        """Whether a person manages one side, and the computer the other."""
        return any(self.humans) and not all(self.humans)

    @property
    def own_side(self) -> Side | None:
        """The side that a person manages, if the computer has the other."""
        return self.game.side(self.humans[True]) if self.has_one_player else None

    @property
    def viewpoint(self) -> Side:
        """The side that a person manages; or the winners, if both are managed or neither."""
        return self.own_side or self.game.winner

    def is_human(self, side: Side) -> bool:
        return self.humans[side.home]

    def manager(self, side: Side) -> Manager:
        """The computer's manager for a side, who also advises a person."""
        return self._managers[side.home]

    def hand_over(self, humans: Humans) -> None:
        self.humans = humans
        if self.pending:
            self._run(self.pending.call, self.pending.answers, humans)
        else:
            self._let_computer_prepare(humans)

    def use_real_dice(self, wanted: bool) -> None:
        self.real_dice = wanted
        if self.pending:
            self._run(self.pending.call, self.pending.answers, self.humans)

    def required_change(self) -> Change | None:
        """The computer's advice for a vacancy that a person must fill before the next play."""
        if self.game.over:
            return None
        sides = (self.game.fielding, self.game.batting)
        return next(filter(None, (self.manager(side).required_change() for side in sides)), None)

    def calls(self) -> list[Call]:
        """The calls that a person may make now. `proceed` is always open as well."""
        game = self.game
        if not self.is_pitch_next or self.forced_call:
            return []
        return [
            call
            for call in self.setup.rules.calls(game)
            if self.is_human(game.fielding if call is Call.INTENTIONAL_WALK else game.batting)
        ]

    def orders(self) -> list[Order]:
        """The orders that a person may change to now."""
        game, rules = self.game, self.setup.rules
        if game.over or self.pending:
            return []
        options: list[tuple[Side, Sequence[Depth | TagUp | Guard]]] = [
            (game.fielding, rules.depths(game)),
            (game.fielding, rules.guards(game)),
            (game.batting, rules.tag_ups(game)),
        ]
        return [
            Order(side.home, order)
            for side, orders in options
            for order in orders
            if self.is_human(side) and order not in (game.depth, game.batting.tag_up)
        ]

    def may_change(self, change: Change) -> bool:
        is_open = self.humans[change.home] and not self.pending and not self.game.over
        return is_open and substitution.is_legal(self.game, change)

    def computer_walks_batter(self) -> bool:
        fielding = self.game.fielding
        if self.is_human(fielding) or self.forced_call:
            return False
        return self.manager(fielding).walks_batter()

    def usual_call(self) -> Call:
        """What `proceed` calls for a person at bat."""
        return self.setup.rules.usual_call(self.game)

    def odds(self, call: Call) -> Odds | None:
        return self.forecast.odds(call)

    def proceed(self) -> None:
        """Do the obvious thing: take the safe option or the advice on a vacancy, or else pitch."""
        if self.decision:
            self.answer(self.decision.options[0])
        elif self.roll:
            self.throw("")
        elif change := self.required_change():
            self._add(change)
        else:
            self._run(self._next_call(self.humans), (), self.humans)

    def call(self, call: Call) -> None:
        if call not in self.calls():
            raise IllegalError(f"You cannot call {call.replace('_', ' ')} now.")
        self._run(call, (), self.humans)

    def give(self, order: Order) -> None:
        if order not in self.orders():
            raise IllegalError("You cannot give that order now.")
        self._add(order)

    def change(self, change: Change) -> None:
        if not self.humans[change.home] or self.pending:
            raise IllegalError("You cannot change that side now.")
        self._add(change)

    def answer(self, option: str) -> None:
        """Answer the pending decision, and run the play again from its start."""
        pending, decision = self.pending, self.decision
        if pending is None or decision is None or option not in decision.options:
            raise IllegalError(f"{option!r} is not a choice now.")
        given = Answer(decision.name, "", option, "person")
        self._run(pending.call, (*pending.answers, given), self.humans)

    def throw(self, text: str) -> None:
        """Give the dice that are asked for. With no text, the game throws its own."""
        pending, roll = self.pending, self.roll
        if pending is None or roll is None:
            raise IllegalError("No dice are wanted now.")
        answers = self._runner(pending.call).with_throw(pending.answers, roll, text)
        self._run(pending.call, answers, self.humans)

    def add_d20(self, text: str) -> None:
        """Add to the last throw a d20 that was not asked for. A finished play has no use for it."""
        face, pending = D20.read(text), self.pending
        if pending is None:
            return
        if answers := self._runner(pending.call).with_unasked_d20(pending.answers, face):
            self._run(pending.call, answers, self.humans)

    @property
    def can_take_back_throw(self) -> bool:
        """Whether this play has a throw; or else the last has one, and no person's move since."""
        if self.pending:
            return any(each.dice_set for each in self.pending.answers)
        last = next(filter(self._is_undo_point, reversed(self.own_steps)), None)
        thrown = [each for each in last.answers if each.dice_set] if isinstance(last, Turn) else []
        is_open = self.real_dice and bool(thrown)
        return is_open and (self.allows_undo or thrown[-1].source == "person")

    def take_back_throw(self) -> None:
        """Ask for the last throw again, and keep those before it."""
        if not self.can_take_back_throw:
            raise IllegalError("There is no throw to take back.")
        play = self.pending or self.turns[-1]
        if not self.pending:
            self._take_back_step()
        last = max(place for place, each in enumerate(play.answers) if each.dice_set)
        self._run(play.call, play.answers[:last], self.humans)

    @property
    def can_overrule(self) -> bool:
        is_in_mid_play = self.pending is not None and bool(self.pending.answers or self.decision)
        return self.allows_undo and bool(self.plays) and not is_in_mid_play

    def overrule(self, place: int, turn: Turn) -> None:
        """Put a turn from an `OverruleOptions` in the log."""
        old = self.game.log[place]
        if not self.can_overrule or not is_play(old) or is_real(old):
            raise IllegalError("You cannot overrule that now.")
        log = amended_log(self.game, place, turn)
        self.pending = None
        self._replay(log)

    def autoplay(self) -> None:
        """Let the computer manage both sides for one play."""
        nobody = (False, False)
        if self.pending:
            self._run(self.pending.call, self.pending.answers, nobody, own_dice=True)
        else:
            self._let_computer_prepare(nobody)
            self._run(self._next_call(nobody), (), nobody, own_dice=True)

    def simulate(self, *, to_the_end: bool) -> None:
        """Let the computer finish the half inning, or the game. One undo takes it all back."""
        game, batting, start = self.game, self.game.batting, len(self.game.log)
        for _ in range(MOST_PLAYS_UNATTENDED):
            if game.over or not (to_the_end or game.batting is batting):
                break
            self.autoplay()
        if len(game.log) > start:
            self._simulated[len(game.log)] = start

    @property
    def can_undo(self) -> bool:
        has_past = self.pending is not None or any(map(self._is_undo_point, self.own_steps))
        return self.allows_undo and has_past

    def undo(self) -> None:
        """Take back the last play, simulation or person's move. The same dice will come again."""
        if not self.can_undo:
            raise IllegalError("There is nothing to take back.")
        if self.pending:
            self.pending = None
        elif len(self.game.log) in self._simulated:
            self._replay(self.game.log[: self._simulated[len(self.game.log)]])
        else:
            self._take_back_step()

    def _take_back_step(self) -> None:
        log = self.game.log[:]
        while not self._is_undo_point(log.pop()):
            pass
        self._replay(log)

    def _is_undo_point(self, step: Step) -> bool:
        return isinstance(step, Turn) or self.humans[step.home]

    def _replay(self, log: Iterable[Step]) -> None:
        setup = self.setup
        self.game = Game.from_log(setup.away, setup.home, setup.regulations, log)
        length = len(self.game.log)
        self._simulated = {end: start for end, start in self._simulated.items() if end <= length}
        self._managers = setup.managers(self.game)
        self._let_computer_prepare(self.humans)

    def _add(self, step: Step) -> None:
        self.game.add(step)
        self._let_computer_prepare(self.humans)

    def _let_computer_prepare(self, humans: Humans) -> None:
        game = self.game
        self.forecast = Forecast(self.setup.rules, game)
        while not game.over and not self.pending and may_bring_a_change(game):
            step = None
            if not humans[game.fielding.home]:
                step = self.manager(game.fielding).in_the_field()
            elif substitution.vacancy(game, game.fielding):
                return  # The side at bat may see the new pitcher before it answers.
            if step is None and not humans[game.batting.home]:
                step = self.manager(game.batting).at_bat()
            if step is None:
                return
            game.add(step)

    def _next_call(self, humans: Humans) -> Call:
        game = self.game
        if game.over:
            raise IllegalError("The game is over.")
        if forced := self.forced_call:
            return forced
        if not humans[game.fielding.home] and self.manager(game.fielding).walks_batter():
            return Call.INTENTIONAL_WALK
        return self.usual_call() if humans[game.batting.home] else self.manager(game.batting).call()

    def _run(self, call: Call, known: Answers, humans: Humans, own_dice: bool = False) -> None:
        def decide(decision: Decision) -> str:
            if humans[decision.home]:
                raise Unanswered(decision)
            return self._managers[decision.home].decide(decision)

        end = self._runner(call).run(known, decide, by_hand=self.real_dice and not own_dice)
        self.pending = end if isinstance(end, Pending) else None
        if isinstance(end, Turn):
            self._add(end)

    def _runner(self, call: Call) -> PlayRunner:
        return PlayRunner(self.setup, self.game, call, face_to_face=all(self.humans))
