"""What a dice game must supply. Everything above the rulebooks works through this class."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol

from typing_extensions import TypeVar

from engine.baseball.game import Game
from engine.baseball.log import Answer
from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.rulebooks.card_rows import Band, CardRow, plain_row
from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.mixins import Addition
from engine.rulebooks.rating_parser import RatingParser
from engine.rulebooks.rules import Option, Options, Rules
from engine.rulebooks.rulesets import BOOK, RULESET, STANDARD
from engine.rulebooks.strips import Strip
from engine.rulebooks.unused import Unused
from engine.scouting.league_season import Environment, LeagueSeason
from engine.scouting.worth import runs_above_replacement
from rosters.records import Club

_RUNS_PER_SALARY = 10  # Judged: about one win.

# Code above the rulebooks handles every game alike, so it names none of these.
CardT = TypeVar("CardT", default=Any)
TeamCardT = TypeVar("TeamCardT", default=Any)
RulesT = TypeVar("RulesT", bound=Rules, default=Any)
TeamCardT_co = TypeVar("TeamCardT_co", covariant=True)
RulesT_contra = TypeVar("RulesT_contra", contravariant=True)


class RatingMethod(Protocol[TeamCardT_co, RulesT_contra]):
    """Makes cards from real statistics. A game's `ratings` module has these functions."""

    def rate_team(
        self, league_season: LeagueSeason, club: Club, era: Environment, rules: RulesT_contra
    ) -> Team:
        """A new team for a club, with cards that fit these rules and are rated for this era."""

    def drafted_card(self, regulars: Mapping[int, Player], sources: Sequence[Team]) -> TeamCardT_co:
        """The team card of a drafted club, from its regulars by position and their real teams."""


class Notation(Protocol[CardT, TeamCardT]):
    """Writes cards as text, and reads them back. A game's `notation` module has these functions."""

    def write_card(self, card: CardT) -> dict[str, str]: ...

    def read_card(self, written: Mapping[str, str]) -> CardT: ...

    def write_team_card(self, card: TeamCardT) -> dict[str, str]: ...

    def read_team_card(self, written: Mapping[str, str]) -> TeamCardT: ...


class Display(Protocol):
    """Lays cards out in rows. A game's `display` module has these functions."""

    def card_rows(self, player: Player) -> list[CardRow]: ...

    def team_rows(self, team: Team) -> list[CardRow]: ...

    def matchup(self, game: Game) -> tuple[CardRow, CardRow]:
        """The parts of the batter's and the pitcher's cards that are in play now."""


class Strips(Protocol[RulesT_contra]):
    """Draws cards that are ranges of throws. A game's `strips` module has these functions."""

    def swing_strip(self, rules: RulesT_contra, game: Game) -> Strip:
        """What the next swing can come to."""

    def pitching_strips(self, rules: RulesT_contra, game: Game) -> tuple[Strip, ...]:
        """One for each of the pitcher's ratings that a throw is held against."""

    def play_strips(
        self, rules: RulesT_contra, game: Game, answers: Sequence[Answer]
    ) -> Iterator[Strip]:
        """The strips that a play's throws landed on, given the game as it stood."""


class Rulebook(Generic[CardT, TeamCardT, RulesT]):
    """One dice game: its options, its charts, and how it rates, stores and prints cards."""

    key: ClassVar[str]
    title: ClassVar[str]
    rules_class: type[RulesT]
    ratings: RatingMethod[TeamCardT, RulesT]
    notation: Notation[CardT, TeamCardT]
    display: Display
    parser: RatingParser[CardT, RulesT]

    # A game may leave out any of the rest.
    about: ClassVar[str] = ""  # What sets it apart, in at most 42 characters.
    primer: ClassVar[str] = ""  # How to read its cards. It must fit five lines of a small screen.
    lessons: ClassVar[str] = ""  # A paragraph before the first pitch, and one after each batter.
    strips: Strips[RulesT] | None = None
    options: ClassVar[tuple[Option, ...]] = ()
    rulesets: ClassVar[Mapping[str, Options]] = {STANDARD: {}, BOOK: {}}  # What each changes.
    switches: ClassVar[tuple[Option, ...]] = ()  # Its house rules. Only those that are on are kept.
    additions: ClassVar[tuple[Addition, ...]] = ()  # The options that a mixin plays.
    chart_paths: ClassVar[tuple[str, ...]] = ()
    house_chart_paths: ClassVar[tuple[str, ...]] = ()  # Each is read only if its rule is on.
    glossary: ClassVar[Mapping[str, str]] = {}  # What each label on a card means.
    unused: ClassVar[tuple[Unused, ...]] = ()  # What a printout leaves out, by the options.
    rerates: ClassVar[bool] = True  # Whether its cards can be rated for a chosen season.
    tables: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # For look-up only, by title.

    def rules(
        self, chosen: Options | None = None, custom_charts: Mapping[str, Source] | None = None
    ) -> Rules:
        options = self.resolve_options(chosen or {})
        return self.rules_class(options, Charts(self.chart_paths, custom_charts))

    def resolve_options(self, chosen: Options) -> dict[str, str]:
        """Every option: as chosen, or else as the chosen ruleset has it, or else its default."""
        options = (RULESET._replace(choices=tuple(self.rulesets)), *self.options)
        known = {option.key: option.choices for option in (*options, *self.switches)}
        for key, value in chosen.items():
            if key not in known:
                raise MalformedError(
                    f"{self.title} has no option {key!r}. It has: {', '.join(known)}."
                )
            if value not in known[key]:
                raise MalformedError(
                    f"The option {key} cannot be {value!r}. Choose from: {', '.join(known[key])}."
                )
        chosen = {**self.rulesets[chosen.get(RULESET.key, STANDARD)], **chosen}
        return {each.key: chosen.get(each.key, each.choices[0]) for each in options}

    def ruleset_option_for(self, chosen: Options) -> Option:
        """The choice among this game's rulesets, with the chosen one named as it stands."""
        words = {name: RULESET.label_of(name) for name in self.rulesets}
        words[chosen.get(RULESET.key, STANDARD)] = self.name_ruleset(chosen)
        return RULESET._replace(choices=tuple(words), words=tuple(words.values()))

    def without_ruleset(self, chosen: Options) -> dict[str, str]:
        """The choices that outlast a change of ruleset, because no ruleset has a say in them."""
        governed = {RULESET.key}.union(*self.rulesets.values())
        return {key: value for key, value in chosen.items() if key not in governed}

    def name_ruleset(self, chosen: Options) -> str:
        """The ruleset's name, and whether any of its options has been changed."""
        options = self.resolve_options(chosen)
        name = options[RULESET.key]
        whole = self.resolve_options(self.without_ruleset(options) | {RULESET.key: name})
        return RULESET.label_of(name) + ("" if options == whole else ", changed")

    def apply_options(self, team: Team, rules: RulesT) -> None:
        """Change a team's cards, whether rated or typed, to what these options would play."""

    def full_card(self, player: Player, rules: Rules) -> list[CardRow]:
        """All that a game at a table needs to know of a player, under these rules."""
        season = plain_row("Season", {"Steals": player.offense.steals})
        return [*self.display.card_rows(player), season, *rules.rating_rows(player)]

    def salary(self, player: Player, team: Team) -> int:
        """What a man costs against a draft's cap: 1, and 1 more for each ten runs of his worth."""
        return 1 + max(0, round(runs_above_replacement(player, team.habits) / _RUNS_PER_SALARY))

    def band(self, player: Player) -> Band | None:
        """The colored strip across the top of his card, in a game whose cards have one."""
        return None
