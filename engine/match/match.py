"""A game that people take part in, a step at a time."""

from collections.abc import Iterable, Sequence

from engine.baseball import substitution
from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Change, Depth, Order, Step, TagUp, Turn
from engine.baseball.side import Side
from engine.dice import Decision, stream
from engine.errors import IllegalError
from engine.manager.historical import Manager
from engine.manager.odds import Odds, odds
from engine.match.recorder import Pending, Recorder, Unanswered
from engine.match.setup import Setup

Humans = tuple[bool, bool]  # Whether a person manages the visitors, and the home side.


class Match:
    """Offers a person the legal moves, and plays the computer's.

    After every method the computer has made its changes, so `game` is what the person must answer.
    """

    allows_undo = True  # A project may switch it off.

    def __init__(
        self,
        setup: Setup,
        humans: Humans,
        log: Iterable[Step] = (),
        pending: Pending | None = None,
    ) -> None:
        for lineup in (setup.away, setup.home):
            lineup.check(setup.regulations)
        self.setup = setup
        self.humans = humans
        self.pending = pending
        self._replay(log)
        if pending and (self.game.over or not setup.rules.allows(self.game, pending.call)):
            raise IllegalError("The play in progress does not fit the game.")

    @property
    def turns(self) -> list[Turn]:
        return [step for step in self.game.log if isinstance(step, Turn)]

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

    def required_change(self) -> Change | None:
        """The computer's advice for a vacancy that a person must fill before the next play."""
        if self.game.over:
            return None
        sides = (self.game.fielding, self.game.batting)
        return next(filter(None, (self.manager(side).required_change() for side in sides)), None)

    def calls(self) -> list[Call]:
        """The calls that a person may make now. `proceed` is always open as well."""
        game = self.game
        if game.over or self.pending or self.required_change() or self.computer_walks_batter():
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
        options: list[tuple[Side, Sequence[Depth | TagUp]]] = [
            (game.fielding, rules.depths(game)),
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
        return not self.is_human(fielding) and self.manager(fielding).walks_batter()

    def usual_call(self) -> Call:
        """What `proceed` calls for a person at bat."""
        rules = self.setup.rules
        automatic = rules.options.get("go_ratings") == "everyone"
        green = automatic and rules.allows(self.game, Call.GREEN_LIGHT)
        return Call.GREEN_LIGHT if green else Call.SWING

    def odds(self, call: Call) -> Odds | None:
        if call not in self._odds:
            self._odds[call] = odds(self.setup.rules, self.game, call)
        return self._odds[call]

    def proceed(self) -> None:
        """Do the obvious thing: take the safe option or the advice on a vacancy, or else pitch."""
        if self.pending:
            self.answer(self.pending.decision.options[0])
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
        pending = self.pending
        if pending is None or option not in pending.decision.options:
            raise IllegalError(f"{option!r} is not a choice now.")
        given = Answer(pending.decision.name, "", option, "person")
        self._run(pending.call, (*pending.answers, given), self.humans)

    def autoplay(self) -> None:
        """Let the computer manage both sides for one play."""
        nobody = (False, False)
        if self.pending:
            self._run(self.pending.call, self.pending.answers, nobody)
        else:
            self._let_computer_prepare(nobody)
            self._run(self._next_call(nobody), (), nobody)

    @property
    def can_undo(self) -> bool:
        has_past = self.pending is not None or any(map(self._is_undone_alone, self.game.log))
        return self.allows_undo and has_past

    def undo(self) -> None:
        """Take back the last play or the person's last move. The same dice will come again."""
        if not self.can_undo:
            raise IllegalError("There is nothing to take back.")
        if self.pending:
            self.pending = None
            return
        log = self.game.log[:]
        while not self._is_undone_alone(log.pop()):
            pass
        self._replay(log)

    def _is_undone_alone(self, step: Step) -> bool:
        return isinstance(step, Turn) or self.humans[step.home]

    def _replay(self, log: Iterable[Step]) -> None:
        setup = self.setup
        self.game = Game.from_log(setup.away, setup.home, setup.regulations, log)
        self._managers = setup.managers(self.game)
        self._let_computer_prepare(self.humans)

    def _add(self, step: Step) -> None:
        self.game.add(step)
        self._let_computer_prepare(self.humans)

    def _let_computer_prepare(self, humans: Humans) -> None:
        game = self.game
        self._odds: dict[Call, Odds | None] = {}
        while not game.over and not self.pending:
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
        if not humans[game.fielding.home] and self.manager(game.fielding).walks_batter():
            return Call.INTENTIONAL_WALK
        return self.usual_call() if humans[game.batting.home] else self.manager(game.batting).call()

    def _run(self, call: Call, known: Sequence[Answer], humans: Humans) -> None:
        def decide(decision: Decision) -> str:
            if humans[decision.home]:
                raise Unanswered(decision)
            return self._managers[decision.home].decide(decision)

        thrown = sum(each.source == "stream" for turn in self.turns for each in turn.answers)
        dice = Recorder(stream(self.setup.seed, thrown), decide, known)
        dice.face_to_face = all(self.humans)
        try:
            play = self.setup.rules.play(self.game, call, dice)
        except Unanswered as pause:
            self.pending = Pending(call, tuple(dice.answers), pause.decision)
            return
        self.pending = None
        self._add(Turn(call, play, tuple(dice.answers)))
