"""What a dice game must supply. Everything above the rulebooks works through these two classes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Call, Depth, Guard, TagUp
from engine.baseball.play import Play
from engine.baseball.team import Player, Team
from engine.dice import Dice
from engine.errors import MalformedError
from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.rating_parser import RatingParser
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.worth import runs_above_replacement
from rosters.records import Club

Options = Mapping[str, str]
Color = Literal["green", "red", "blue", "yellow", "white"]


class Option(NamedTuple):
    """One setting of a game. Its first choice is the default."""

    key: str
    label: str
    about: str
    choices: tuple[str, ...]


class CardCell(NamedTuple):
    """One rating as it is printed on a card."""

    label: str
    value: str
    lit_by: tuple[str, ...] = ()  # The readings that mean this rating decided the play.


class CardBox(NamedTuple):
    """The result for one dice number, on a card that is a chart."""

    number: int
    ways: int  # How many throws make that number.
    text: str
    color: Color
    lit_by: tuple[str, ...]  # Readings with their figures, as `pitchers_box=27`.


class CardRow(NamedTuple):
    title: str
    cells: tuple[CardCell, ...]
    boxes: tuple[CardBox, ...] = ()  # Ten for each face of a tens die. The cells then sum them up.


class Band(NamedTuple):
    """The colored strip across the top of a card."""

    text: str
    color: Color


class Rules(ABC):
    """A game's rules under one choice of options and charts. It holds no state of play.

    Each method is a named step, which a subclass can wrap.
    """

    def __init__(self, options: Options, charts: Charts) -> None:
        self.options = options
        self.charts = charts

    @abstractmethod
    def play(self, game: Game, call: Call, dice: Dice) -> Play:
        """Turn dice into a play. It changes nothing, so it can be stopped and run again."""

    @abstractmethod
    def allows(self, game: Game, call: Call) -> bool: ...

    def look_ups(self) -> dict[str, dict[str, str]]:
        """Tables, by title, for what these rules work out and a person could not in his head."""
        return {}

    def calls(self, game: Game) -> list[Call]:
        """Every legal call, for either side."""
        return [call for call in Call if self.allows(game, call)]

    def depths(self, game: Game) -> Sequence[Depth]:
        """Where the infield may play now, if it has a choice."""
        return ()

    def guards(self, game: Game) -> Sequence[Guard]:
        """The orders against the running game that the side in the field may change to."""
        return ()

    def tag_ups(self, game: Game) -> Sequence[TagUp]:
        """The orders for a fly ball, if one would matter now."""
        return ()


class Rulebook(ABC):
    """One dice game: its options, its charts, and how it rates, stores and prints cards."""

    key: ClassVar[str]
    title: ClassVar[str]
    options: ClassVar[tuple[Option, ...]]
    switches: ClassVar[tuple[Option, ...]] = ()  # Its house rules. Only those that are on are kept.
    chart_paths: ClassVar[tuple[str, ...]]
    house_chart_paths: ClassVar[tuple[str, ...]] = ()  # Each is read only if its rule is on.
    glossary: ClassVar[Mapping[str, str]]  # What each label on a card means.
    parser: ClassVar[RatingParser]
    rerates: ClassVar[bool] = True  # Whether its cards can be rated for a chosen season.
    tables: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # For look-up only, by title.

    def rules(
        self, chosen: Options | None = None, custom_charts: Mapping[str, Source] | None = None
    ) -> Rules:
        return self.make_rules(
            self.resolve_options(chosen or {}), Charts(self.chart_paths, custom_charts)
        )

    def resolve_options(self, chosen: Options) -> dict[str, str]:
        """Every option: as chosen, or else its default."""
        known = {option.key: option.choices for option in (*self.options, *self.switches)}
        for key, value in chosen.items():
            if key not in known:
                raise MalformedError(
                    f"{self.title} has no option {key!r}. It has: {', '.join(known)}."
                )
            if value not in known[key]:
                raise MalformedError(
                    f"The option {key} cannot be {value!r}. Choose from: {', '.join(known[key])}."
                )
        return {each.key: chosen.get(each.key, each.choices[0]) for each in self.options}

    @abstractmethod
    def make_rules(self, options: Options, charts: Charts) -> Rules: ...

    @abstractmethod
    def deal(self, league_season: LeagueSeason, club: Club, era: Environment, rules: Rules) -> Team:
        """A new team for a club, with cards that fit these rules and are rated for this era."""

    @abstractmethod
    def drafted_card(self, regulars: Mapping[int, Player], sources: Sequence[Team]) -> Any:
        """The team card of a drafted club, from its regulars by position and its men's teams."""

    def salary(self, player: Player, team: Team) -> int:
        """What a man costs against a draft's cap: 1, and 1 more for each ten runs of his worth."""
        return 1 + max(0, round(runs_above_replacement(player, team.habits) / 10))

    @abstractmethod
    def write_card(self, card: Any) -> dict[str, str]:
        """A player's card, in the manual's notation."""

    @abstractmethod
    def read_card(self, written: Mapping[str, str]) -> Any: ...

    @abstractmethod
    def write_team_card(self, card: Any) -> dict[str, str]: ...

    @abstractmethod
    def read_team_card(self, written: Mapping[str, str]) -> Any: ...

    @abstractmethod
    def card_rows(self, player: Player) -> list[CardRow]:
        """A player's whole card, to print."""

    def band(self, player: Player) -> Band | None:
        return None

    @abstractmethod
    def team_rows(self, team: Team) -> list[CardRow]: ...

    @abstractmethod
    def matchup(self, game: Game) -> tuple[CardRow, CardRow]:
        """The parts of the batter's and the pitcher's cards that are in play now."""
