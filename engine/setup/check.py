"""Reads any one of the player's files through, as the game would, and changes nothing."""

import shutil
import tempfile
from pathlib import Path

from msgspec.structs import replace

from engine.errors import StorageError, TttError
from engine.imports.roster_files import open_roster
from engine.report.roster_notes import roster_notes, typed_notes
from engine.rulebooks.charts import Chart, Charts
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.typed_ratings import Conditions
from engine.scouting.custom_club import CustomClub
from engine.scouting.league_season import league_season_of
from engine.setup.games import usable_rules, usable_settings
from engine.storage import backups, custom_charts, draft_file, files, locks, paths, settings
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from engine.teams.custom.roster import is_roster
from engine.teams.entering import enter

_CHART_KEYS = frozenset(Chart.__struct_fields__) - {"format", "title"}
_SETTINGS_KEYS = frozenset(settings.Settings.__struct_fields__) - {"format"}


def check(path: Path) -> list[str]:
    """What the file is, and any remarks on it. A mistake raises `TttError`."""
    if path.is_dir() or path.name == paths.MANIFEST:
        return [_check_save(path if path.is_dir() else path.parent, "project")]
    text = backups.read_text(path)  # A save has the highest limit. Each reader applies its own.
    try:
        document = files.parse_toml(text, path)
    except StorageError:
        if "[[players]]" in text.lower():
            open_roster(path)  # For its better advice.
        raise
    keys = set(map(str.lower, document))
    if (kind := document.get("kind")) in ("game", draft_file.KIND):
        return [_check_save(path, str(kind))]
    if is_roster(document):
        club = open_roster(path)
        return [f"a roster: the {club.title}, with {club.players} players", *rate_and_note(club)]
    if path.stem.lower() in custom_charts.bundled_paths() or keys & _CHART_KEYS:
        return [_check_chart(path)]
    if path.name == settings.settings_path().name or keys & _SETTINGS_KEYS:
        settings.load_settings(path)
        return ["a file of settings"]
    raise StorageError(
        f"{path} is not a roster, a chart, a save or settings. `ttt roster 1927-NYA` writes a "
        "roster to start from, and `ttt import` reads tables of statistics."
    )


def rate_and_note(club: CustomClub) -> list[str]:
    """Rate a club in every game, to be sure that it can be, and return the notes on its roster."""
    warnings: list[str] = []
    league_season, own_settings = league_season_of(club), usable_settings(warnings.append)
    teams, notes = [], []
    for book in RULEBOOKS.values():
        rules = usable_rules(replace(own_settings, game=book.key), warnings.append)
        teams += enter([club], book, rules)
        conditions = Conditions(rules, league_season, league_season.environment)
        notes += typed_notes(teams[-1], club.roster_file, book, conditions)
    notes += [f"Warning: {each}" for each in dict.fromkeys(warnings)]
    return roster_notes(teams[0]) + notes


def _check_save(path: Path, kind: str) -> str:
    """Opening a save may lock it and bring it up to date, so a copy is opened."""
    backups.verify(path)
    if kind == "project" and not (path / paths.MANIFEST).is_file():
        raise StorageError(f"{path} is a folder with no {paths.MANIFEST}. Name one file in it.")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.resolve().name)
        try:
            (shutil.copytree if kind == "project" else shutil.copy2)(path, copy)
            return f"a saved {kind}: {_read_through(copy, kind)}"
        except TttError as error:
            raise StorageError(str(error).replace(str(copy), str(path))) from error
        except OSError as error:
            raise StorageError(f"Cannot read {path}: {error}.") from error
        finally:
            locks.release(copy)


def _read_through(path: Path, kind: str) -> str:
    if kind == "game":
        return GameFile.open(path).match.setup.title
    if kind == draft_file.KIND:
        return draft_file.read_draft(path).title
    project = ProjectFolder.open(path).project
    for club in range(len(project.config.entries)):
        project.clubs.team(club)
    for result in project.totals.in_order():
        if result.has_log:
            project.game_of(result)
    return project.config.title


def _check_chart(path: Path) -> str:
    name = custom_charts.chart_name(path.stem, path)
    own, bundled = {name: custom_charts.read_chart(path)}, custom_charts.bundled_paths()[name]
    Charts([bundled], own)
    for book in RULEBOOKS.values():  # A game may ask more of a chart than that it has no gaps.
        book.rules(custom_charts=own)
    return f"the chart {name}"
