"""Every setting, with its choices and its sentence."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from msgspec.structs import replace

from engine.baseball.regulations import BySeason
from engine.manager.styles import STYLES
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.rulebooks.rules import Option
from engine.storage.settings import Manage, Settings
from engine.teams.entering import MIDPOINT, RAW
from ttt_tui.themes import THEMES

GAME = Option("game", "Game", "The dice game that new games are played by.", tuple(RULEBOOKS))
ERA = Option(
    "era",
    "Era",
    "Midpoint rates both teams for the middle of their eras, and raw leaves each card as its own "
    "season made it. Press e to play in any league-season, such as 1968-NL.",
    (MIDPOINT, RAW),
)
_GENERAL = (
    Option(
        "theme", "Theme", "A night game, or a paper scorecard.", tuple(each.name for each in THEMES)
    ),
    GAME,
    Option(
        "manage",
        "You manage",
        "The computer manages the rest. You can change this on the lineup cards.",
        get_args(Manage),
    ),
    Option(
        "real_dice",
        "Real dice",
        "You throw your own dice and type them in. In a game, D turns this on or off.",
        ("off", "on"),
    ),
    Option(
        "style",
        "Computer manager",
        "Historical manages as the club and its era did. Numbers plays by win expectancy.",
        tuple(STYLES),
    ),
    ERA,
    Option(
        "designated_hitter",
        "Designated hitter",
        "A hitter bats for the pitcher. Season follows the home team's league and year.",
        get_args(BySeason),
    ),
    Option(
        "automatic_runner",
        "Automatic runner",
        "Extra innings start with a runner on second. Season follows the home team's year.",
        get_args(BySeason),
    ),
)


class Setting(NamedTuple):
    option: Option
    value: str
    of_the_game: bool = False  # Whether it is the chosen rulebook's, and not a field of `Settings`.

    @property
    def choices(self) -> tuple[str, ...]:
        """The usual choices, and a value that the player typed."""
        return tuple(dict.fromkeys((*self.option.choices, self.value)))

    def label_of(self, choice: str) -> str:
        return rulebook(choice).title if self.option is GAME else choice

    def set_to(self, value: str, settings: Settings) -> Settings:
        change = {self.option.key: value}
        return settings.with_options(change) if self.of_the_game else replace(settings, **change)


def every_setting(settings: Settings) -> Iterator[Setting]:
    for option in _GENERAL:
        if option is not GAME or len(option.choices) > 1:
            yield Setting(option, getattr(settings, option.key))
    book = rulebook(settings.game)
    values = book.resolve_options(settings.options.get(book.key, {}))
    for option in book.options:
        yield Setting(option, values[option.key], of_the_game=True)
