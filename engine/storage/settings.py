"""The player's settings, which shape each new game. A saved game keeps its own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.baseball.regulations import Regulations, regulations_of
from engine.baseball.team import Team
from engine.errors import StorageError, TttError
from engine.manager.styles import DEFAULT_STYLE, STYLES
from engine.match.entries import MIDPOINT
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import DEFAULT_GAME, RULEBOOKS, rulebook
from engine.rulebooks.rulebook import Rulebook, Rules
from engine.storage import files
from engine.storage.toml_text import write_table

FORMAT = 1

BySeason = Literal["season", "on", "off"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    theme: Literal["dark", "light"] = "dark"
    game: str = DEFAULT_GAME
    manage: Literal["home", "away", "both", "neither"] = "home"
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

    def rules(self, book: Rulebook, overrides: Mapping[str, str] | None = None) -> Rules:
        """A game's rules, with the player's options and the player's own charts."""
        return book.rules({**self.options.get(book.key, {}), **(overrides or {})}, own_charts())


def settings_path() -> Path:
    return files.data_dir() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    if not path.exists():
        return Settings()
    table = {"format": FORMAT} | files.parse_toml(files.read_text(path), path)
    files.require_format(table, FORMAT, path)
    settings = files.convert(table, Settings, path)
    if settings.style not in STYLES:
        raise StorageError(f"{path}: style must be one of {', '.join(STYLES)}.")
    try:
        for game in (settings.game, *settings.options):
            rulebook(game).settle(settings.options.get(game, {}))
    except TttError as error:
        raise StorageError(f"{path}: {error}") from error
    return settings


def save_settings(settings: Settings) -> None:
    files.write_atomically(settings_path(), write_table("", msgspec.to_builtins(settings)))


def own_charts() -> dict[str, Source]:
    """The charts in the player's `charts` folder, each named for the one that it replaces."""
    paths = sorted((files.data_dir() / "charts").glob("*.toml"))
    known = [each.rpartition("/")[2] for book in RULEBOOKS.values() for each in book.chart_paths]
    for path in paths:
        if path.stem not in known:
            names = ", ".join(sorted(set(known)))
            raise StorageError(f"{path} is not named for a chart. Use one of: {names}.")
    return {path.stem: Source(files.read_text(path), str(path)) for path in paths}
