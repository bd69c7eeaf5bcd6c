"""The base of every game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call, Depth, Guard, TagUp
from engine.baseball.play import Play
from engine.baseball.side import Outing
from engine.baseball.team import Player, Team
from engine.dice import Dice
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.charts import Charts

Options = Mapping[str, str]


class Option(NamedTuple):
    """One setting of a game. Its first choice is the default."""

    key: str
    label: str
    about: str
    choices: tuple[str, ...]  # As they are stored, and typed on the command line.
    words: tuple[str, ...] = ()  # What a screen calls each choice, if not that.
    is_main: bool = False  # Whether it is offered before each game.
    is_ours: bool = False  # Whether it switches a rule that is not in the manual.

    @property
    def description(self) -> str:
        return f"Our rule. {self.about}" if self.is_ours else self.about

    def label_of(self, choice: str) -> str:
        return dict(zip(self.choices, self.words, strict=False)).get(choice, choice)


class Rules(ABC):
    """A game's rules under one choice of options and charts. It holds no state of play.

    Each method is a named step, which a subclass can wrap.
    """

    explanations: tuple[str, ...] = ()  # Its files in `assets/explanations`; a later one wins.
    bunts_that_work = 1.0  # The share of tries that are scored as sacrifices, by its bunt chart.
    guide = ""  # Its page in `assets/guide`. A mixin names its own, and all of them are printed.

    def __init__(self, options: Options, charts: Charts) -> None:
        self.options = options
        self.charts = charts
        # Most rules have neither, and the computer then saves asking before every play.
        self.forces_calls = type(self).forced_call is not Rules.forced_call
        self.has_guards = type(self).guards is not Rules.guards

    @abstractmethod
    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        """Turn dice into a play. It changes nothing, so it can be stopped and run again."""

    def chances_to_steal(self) -> float:
        """How often its charts leave second base open to a runner on first, for each real time."""
        return 1.0

    @abstractmethod
    def allows(self, game: Game, call: Call) -> bool: ...

    def look_ups(self) -> dict[str, dict[str, str]]:
        """Tables, by title, for what these rules work out and a person could not in his head."""
        return {}

    def rating_rows(self, player: Player) -> list[CardRow]:
        """The ratings that these rules work out for a player, which his card does not hold."""
        return []

    def stamina_note(self, lineup: Lineup, outing: Outing) -> str:
        """How fresh a pitcher is, in two or three words, under rules that count his batters."""
        return ""

    def team_rating_rows(self, team: Team) -> list[CardRow]:
        """What these rules need to know of a team, beyond the rows of its own card."""
        return []

    def calls(self, game: Game) -> list[Call]:
        """Every call that the manager of either side may choose."""
        forced = self.forced_call(game)
        return [call for call in Call if call is not forced and self.allows(game, call)]

    def forced_call(self, game: Game) -> Call | None:
        """A throw that the rules want before either manager makes a call."""
        return None

    def usual_call(self, game: Game) -> Call:
        """What a person at bat calls when he makes no choice."""
        return Call.SWING

    def depths(self, game: Game) -> Sequence[Depth]:
        """Where the infield may play now, if it has a choice."""
        return ()

    def guards(self, game: Game) -> Sequence[Guard]:
        """The orders against the running game that the side in the field may change to."""
        return ()

    def tag_ups(self, game: Game) -> Sequence[TagUp]:
        """The orders for a fly ball, if one would matter now."""
        return ()
