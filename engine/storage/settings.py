"""The player's settings, which shape each new game. A saved game keeps its own."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec
import tomlkit
from msgspec import Struct
from tomlkit.exceptions import TOMLKitError

from engine.baseball.regulations import BySeason, Regulations, regulations_of
from engine.baseball.team import Team
from engine.errors import MalformedError, NewerError, StorageError, TttError
from engine.manager.styles import DEFAULT_STYLE, STYLES
from engine.rulebooks.house import switches
from engine.rulebooks.registry import DEFAULT_GAME, RULEBOOKS, rulebook
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.rulesets import RULESET, STANDARD
from engine.storage import files
from engine.storage.custom_charts import custom_charts
from engine.teams.entering import MIDPOINT, RAW, environment_of

FORMAT = 2
# A release that reads only format 1 calls a file with these damaged. So each is written only
# when it is not at its default, and only a file that has one is marked as format 2.
_ADDED_IN_FORMAT_2 = ("your_team", "reveal", "tutorial", "ruleset")
_HOUSE_RULES_IN_FORMAT_1 = {
    "closer-stamina", "tp-hit-and-run", "strat-hit-and-run", "at-the-wall", "ground-rule-double",
    "turf-arms", "stop-sign", "solitaire-coach", "cut-off", "odd-rolls",
}  # fmt: skip
_OPTIONS_IN_FORMAT_1 = {
    "ttt": {
        "dice", "left_right", "home_road", "errors", "base_running", "go_ratings", "blank_ranges",
        "surprise_homers", "injuries", "rare_plays", "plus", *_HOUSE_RULES_IN_FORMAT_1,
    },
    "ei": {
        "batter_walks", "platoon_specialists", "era_norm", "automatic_steals", "steal_errors",
        "hit_batters", "injuries", "rare_plays", *_HOUSE_RULES_IN_FORMAT_1,
    },
    "si": {"fatigue", "injuries"},
}  # fmt: skip

Manage = Literal["home", "away", "both", "neither"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    theme: Literal["dark", "light"] = "dark"
    game: str = DEFAULT_GAME
    ruleset: str = STANDARD
    manage: Manage = "home"
    your_team: Literal["away", "home"] = "away"  # Where the team that is picked first plays.
    real_dice: Literal["off", "on"] = "off"
    reveal: Literal["off", "on"] = "off"  # Whether a play is shown a throw at a time.
    tutorial: Literal["off", "on"] = "on"  # Whether the next new game teaches its first batters.
    style: str = DEFAULT_STYLE
    era: str = MIDPOINT
    designated_hitter: BySeason = "season"
    automatic_runner: BySeason = "season"
    options: dict[str, dict[str, str]] = {}  # By game. They outrank the ruleset.

    @property
    def humans(self) -> tuple[bool, bool]:
        return self.manage in ("away", "both"), self.manage in ("home", "both")

    def regulations(self, home: Team) -> Regulations:
        """The rules of the home club's season, with any that the player has switched."""
        return regulations_of(home.year, home.league).switched(
            designated_hitter=self.designated_hitter, automatic_runner=self.automatic_runner
        )

    def options_of(self, game: str) -> dict[str, str]:
        """What the player has chosen for a game. One that lacks his ruleset plays the standard."""
        ruleset = self.ruleset if self.ruleset in rulebook(game).rulesets else STANDARD
        return {RULESET.key: ruleset, **self.options.get(game, {})}

    def with_ruleset(self, name: str) -> "Settings":
        """These settings with a whole ruleset, whatever was changed in the last one."""
        options = {game: rulebook(game).without_ruleset(own) for game, own in self.options.items()}
        return msgspec.structs.replace(self, ruleset=name, options=options)

    def with_options(self, chosen: Mapping[str, str]) -> "Settings":
        """These settings, with some of the chosen game's options changed."""
        options = {**self.options.get(self.game, {}), **chosen}
        rulebook(self.game).resolve_options(options)
        return msgspec.structs.replace(self, options=self.options | {self.game: options})

    def with_house_rules(self, names: Sequence[str]) -> "Settings":
        """These settings, with some more house rules for the chosen game."""
        names, book = [switches.read_name(name) for name in names], rulebook(self.game)
        if names and not book.switches:
            games = " or ".join(key for key, each in RULEBOOKS.items() if each.switches)
            raise MalformedError(
                f"{book.title} has no house rules, so it cannot take {names[0]}. "
                f"Choose the game {games}."
            )
        return self.with_options(switches.turning_on(names))

    def rules(self, book: Rulebook, overrides: Mapping[str, str] | None = None) -> Rules:
        """A game's rules, with the player's options and the player's own charts."""
        return book.rules({**self.options_of(book.key), **(overrides or {})}, custom_charts())


def settings_path() -> Path:
    return files.data_dir() / "settings.toml"


def load_settings(path: Path | None = None) -> Settings:
    path = path or settings_path()
    if not os.path.lexists(path):
        return Settings()
    table = {"format": 1} | _folded(files.parse_toml(files.read_text(path), path))
    files.require_format(table, FORMAT, path)
    del table["format"]
    try:
        _check_choices(table)
        settings = msgspec.convert(table, Settings)
        for game in (settings.game, *settings.options):
            rulebook(game).resolve_options(settings.options.get(game, {}))
        return msgspec.structs.replace(settings, era=read_era(settings.era))
    except (TttError, msgspec.ValidationError) as error:
        raise StorageError(f"{path}: {error}") from error


def save_settings(settings: Settings) -> Path | None:
    """Write what has changed, and leave the rest of the file as the player wrote it.

    A file that cannot be used is copied aside first; this returns where.
    """
    path, kept = settings_path(), None
    document, old = tomlkit.document(), {}
    if os.path.lexists(path):
        try:
            old = _stored(load_settings())
            document = tomlkit.parse(files.read_text(path))
        except NewerError:
            raise
        except (StorageError, TOMLKitError):
            old, kept = {}, files.copy_aside(path, "unreadable")
    if not old:
        document["format"] = 1
    _update(document, old, _stored(settings))
    _mark_format(document)
    files.write_text(path.resolve(), document.as_string())
    return kept


def _stored(settings: Settings) -> dict[str, Any]:
    table: dict[str, Any] = msgspec.to_builtins(settings)
    for name in _ADDED_IN_FORMAT_2:
        if table[name] == getattr(Settings(), name):
            del table[name]
    return table


def _mark_format(document: tomlkit.TOMLDocument) -> None:
    """Give the file the oldest format that has all its keys."""
    as_written = {_folded(key): key for key in document}
    games = _folded(document.unwrap()).get("options", {})
    has_new_option = any(
        own.keys() - _OPTIONS_IN_FORMAT_1.get(game, ()) for game, own in games.items()
    )
    needed = 2 if has_new_option or any(name in as_written for name in _ADDED_IN_FORMAT_2) else 1
    key = as_written.get("format", "format")
    if document.get(key, 1) != needed:
        document[key] = needed


def _folded(value: Any) -> Any:
    """Names and values in small letters, and TOML's own true and false as switches."""
    if isinstance(value, dict):
        return {_folded(key): _folded(each) for key, each in value.items()}
    if isinstance(value, bool):
        return "on" if value else "off"
    return value.strip().lower() if isinstance(value, str) else value


def _check_choices(table: Mapping[str, object]) -> None:
    kinds = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    choices = {name: get_args(kind) for name, kind in kinds.items() if get_origin(kind) is Literal}
    choices |= {"game": tuple(RULEBOOKS), "style": tuple(STYLES), "ruleset": RULESET.choices}
    for name, value in table.items():
        if name not in kinds:
            raise MalformedError(f"There is no setting {name!r}. Choose from: {', '.join(kinds)}.")
        if name in choices and value not in choices[name]:
            listed = ", ".join(choices[name])
            raise MalformedError(f"The {name} cannot be {value!r}. Choose from: {listed}.")


def _update(table: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    as_written = {_folded(key): key for key in table}
    for name in old.keys() - new.keys():
        del table[as_written[name]]
    for name, value in new.items():
        if isinstance(value, dict) and name in as_written:
            _update(table[as_written[name]], old[name], value)
        elif value != old.get(name, {}):
            table[as_written.get(name, name)] = value


def read_era(text: str) -> str:
    """An era as it is stored, or `TttError` if there was none such.

    >>> read_era("Raw"), read_era("1968 nl")
    ('raw', '1968-NL')
    """
    era = "-".join(text.split())
    if era.lower() in (MIDPOINT, RAW):
        return era.lower()
    environment_of(text)
    return era.upper()
