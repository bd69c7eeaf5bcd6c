"""The player's settings, which shape each new game. A saved game keeps its own."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.baseball.regulations import Regulations, regulations_of
from engine.baseball.team import Team
from engine.errors import StorageError, TttError
from engine.manager.styles import DEFAULT_STYLE, STYLES
from engine.match.entries import MIDPOINT, RAW, environment_of
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import DEFAULT_GAME, RULEBOOKS, rulebook
from engine.rulebooks.rulebook import Rulebook, Rules
from engine.storage import files
from engine.storage.toml_text import write_table

FORMAT = 1

BySeason = Literal["season", "on", "off"]
Manage = Literal["home", "away", "both", "neither"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    theme: Literal["dark", "light"] = "dark"
    game: str = DEFAULT_GAME
    manage: Manage = "home"
    real_dice: Literal["off", "on"] = "off"
    style: str = DEFAULT_STYLE
    era: str = MIDPOINT
    designated_hitter: BySeason = "season"
    automatic_runner: BySeason = "season"
    options: dict[str, dict[str, str]] = {}  # By game.

    @property
    def humans(self) -> tuple[bool, bool]:
        return self.manage in ("away", "both"), self.manage in ("home", "both")

    def regulations(self, home: Team) -> Regulations:
        """The rules of the home club's season, with any that the player has switched."""
        switches = {name: getattr(self, name) for name in ("designated_hitter", "automatic_runner")}
        chosen = {name: value == "on" for name, value in switches.items() if value != "season"}
        return msgspec.structs.replace(regulations_of(home.year, home.league), **chosen)

    def with_options(self, chosen: Mapping[str, str]) -> "Settings":
        """These settings, with some of the chosen game's options changed."""
        options = {**self.options.get(self.game, {}), **chosen}
        rulebook(self.game).settle(options)
        return msgspec.structs.replace(self, options=self.options | {self.game: options})

    def rules(self, book: Rulebook, overrides: Mapping[str, str] | None = None) -> Rules:
        """A game's rules, with the player's options and the player's own charts."""
        return book.rules({**self.options.get(book.key, {}), **(overrides or {})}, own_charts())


def settings_path() -> Path:
    return files.data_dir() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.lexists(path):
        return Settings()
    table = {"format": FORMAT} | files.parse_toml(files.read_text(path), path)
    files.require_format(table, FORMAT, path)
    settings = files.convert(table, Settings, path)
    if settings.style not in STYLES:
        raise StorageError(f"{path}: style must be one of {', '.join(STYLES)}.")
    try:
        for game in (settings.game, *settings.options):
            rulebook(game).settle(settings.options.get(game, {}))
        return msgspec.structs.replace(settings, era=read_era(settings.era))
    except TttError as error:
        raise StorageError(f"{path}: {error}") from error


def save_settings(settings: Settings) -> Path | None:
    """Write the settings. A file that cannot be used is moved aside first; this returns where."""
    path, kept = settings_path(), None
    try:
        load_settings()
    except StorageError:
        names = (path.with_name(f"settings-unreadable-{number}.toml") for number in count(1))
        kept = next(each for each in names if not each.exists())
        try:
            path.rename(kept)
        except OSError as error:
            raise StorageError(f"Cannot move {path} aside: {error.strerror}.") from error
    files.write_atomically(path, write_table("", msgspec.to_builtins(settings)))
    return kept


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


def own_charts() -> dict[str, Source]:
    """The charts in the player's `charts` folder, each named for the one that it replaces."""
    paths = sorted((files.data_dir() / "charts").glob("*.toml"))
    known = [each.rpartition("/")[2] for book in RULEBOOKS.values() for each in book.chart_paths]
    for path in paths:
        if path.stem not in known:
            names = ", ".join(sorted(set(known)))
            raise StorageError(f"{path} is not named for a chart. Use one of: {names}.")
    return {path.stem: Source(files.read_text(path), str(path)) for path in paths}
