"""Every setting, with its choices in plain words and its sentence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.manager.styles import STYLES
from engine.report import credits
from engine.rulebooks.house import switches
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.rulebooks.rules import Option
from engine.rulebooks.rulesets import RULESET
from engine.scouting.stored_seasons import stored_years
from engine.storage.settings import Settings
from engine.teams.entering import MIDPOINT, RAW
from ttt_tui.themes import THEMES

ERA_HINT = "A year and a league, such as 1968-NL or 1930-AL."
ERA = Option(
    "era",
    "Era",
    "Cards are rated for a time midway between the teams, or each for its own season.",
    (MIDPOINT, RAW),
    ("meet halfway", "each its own"),
)
DESIGNATED_HITTER = Option(
    "designated_hitter",
    "Designated hitter",
    "A hitter bats for the pitcher. The home team's rule is that of its league and year.",
    ("season", "on", "off"),
    ("home team's rule", "on", "off"),
)
REAL_DICE = Option(
    "real_dice",
    "Dice",
    "The app throws the dice, or you throw your own and type them in. In a game, D switches.",
    ("off", "on"),
    ("the app throws", "I throw real dice"),
)
REVEAL = Option(
    "reveal",
    "Show each play",
    "Throw by throw shows the batter's dice, then the pitcher's, then the result. "
    "Any key skips ahead.",
    ("off", "on"),
    ("at once", "throw by throw"),
)
HOUSE_RULES = Option(
    "house_rules",
    "House rules",
    "Extra rules from other players of these games, such as ballparks and catches at the wall.",
    (),
)
STORED_SEASONS = Option(
    "stored_seasons",
    "Real seasons",
    "Download real schedules, lineups and plays from Retrosheet, or remove those that are stored.",
    (),
)
CREDITS = Option("credits", "Credits", f"{credits.IN_BRIEF}.", ())
_THEME = Option(
    "theme", "Theme", "A night game, or a paper scorecard.", tuple(each.name for each in THEMES)
)
_TUTORIAL = Option(
    "tutorial",
    "Tutorial",
    "Teaches the first three batters of your next new game, and then turns itself off.",
    ("off", "on"),
    ("off", "in the next game"),
)
_MANAGE = Option(
    "manage",
    "You manage",
    "One team is the one that you pick first, and the computer has the other. "
    "The matchup screen can change this, and says who is at home.",
    ("home", "both", "neither"),
    ("one team", "both", "neither"),
)
_STYLE = Option(
    "style",
    "Computer manager",
    "It manages as the team and its era did, or makes the move with the best chance of winning.",
    tuple(STYLES),
    ("as in its day", "by the numbers"),
)
_AUTOMATIC_RUNNER = DESIGNATED_HITTER._replace(
    key="automatic_runner",
    label="Automatic runner",
    about="Extra innings start with a runner on second. The home team's rule is that of its year.",
)


class Setting(NamedTuple):
    option: Option  # One with no choices is changed on a screen of its own.
    value: str
    of_the_game: bool = False  # Whether it is the chosen rulebook's, and not a field of `Settings`.
    notes: Mapping[str, str] = {}  # A line about each choice, if each has a line to itself.
    hint: str = ""  # How to reach its screen, if it has one.

    @property
    def choices(self) -> tuple[str, ...]:
        """The usual choices, and a value that the player typed."""
        return tuple(dict.fromkeys((*self.option.choices, self.value)))

    def turned(self, step: int) -> str:
        choices = self.choices
        return choices[(choices.index(self.value) + step) % len(choices)]

    def set_to(self, value: str, settings: Settings) -> Settings:
        if self.option.key == RULESET.key:
            return settings.with_ruleset(value)
        change = {self.option.key: value}
        return settings.with_options(change) if self.of_the_game else replace(settings, **change)


Groups = Mapping[str, Sequence[Setting]]  # By heading.


def labels_of(option: Option) -> dict[str, str]:
    return {choice: option.label_of(choice) for choice in option.choices}


def general(settings: Settings, *options: Option) -> list[Setting]:
    return [Setting(option, getattr(settings, option.key)) for option in options]


def game_setting(settings: Settings) -> Setting:
    titles = tuple(book.title for book in RULEBOOKS.values())
    about = "The dice game. Each has its own cards and charts, for the same teams."
    option = Option("game", "Game", about, tuple(RULEBOOKS), titles)
    return Setting(option, settings.game, notes={key: x.about for key, x in RULEBOOKS.items()})


def ruleset_setting(settings: Settings) -> Setting:
    book, chosen = rulebook(settings.game), settings.options_of(settings.game)
    return Setting(book.ruleset_option_for(chosen), chosen[RULESET.key])


def game_options(settings: Settings) -> list[Setting]:
    book = rulebook(settings.game)
    values = book.resolve_options(settings.options_of(book.key))
    return [Setting(option, values[option.key], of_the_game=True) for option in book.options]


def house_rules(settings: Settings) -> list[Setting]:
    """Nothing, for a game that has none."""
    if not rulebook(settings.game).switches:
        return []
    preset = switches.preset_of(settings.options.get(settings.game, {}))
    return [Setting(HOUSE_RULES, preset or "Your own", hint="press h to choose")]


def _managed(settings: Settings) -> Setting:
    """Either side counts as one team. Only the command line tells them apart."""
    option = _MANAGE
    if settings.manage == "away":
        option = option._replace(choices=("away", *option.choices[1:]))
    return Setting(option, settings.manage)


def _data() -> list[Setting]:
    stored = f"{len(stored_years()) or 'None'} stored"
    return [
        Setting(STORED_SEASONS, stored, hint="press d to download or remove"),
        Setting(CREDITS, "Lahman, SABR, Retrosheet", hint="press c to read"),
    ]


def every_setting(settings: Settings) -> Groups:
    return {
        "Basic": [
            *general(settings, _THEME, REAL_DICE, REVEAL, _TUTORIAL, DESIGNATED_HITTER, ERA),
            *house_rules(settings),
        ],
        "Game": [game_setting(settings), ruleset_setting(settings)],
        "Data": _data(),
        "Advanced": [_managed(settings), *general(settings, _STYLE, _AUTOMATIC_RUNNER)],
        f"Advanced: {rulebook(settings.game).title}": game_options(settings),
    }
