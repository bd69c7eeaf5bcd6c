"""A saved game: one TOML file, described in `docs/saves.md`."""

from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.dice import Decision
from engine.errors import MalformedError
from engine.manager.styles import STYLES
from engine.match.match import Match
from engine.match.recorder import Pending
from engine.match.setup import Setup
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage import files, log_format
from engine.storage.log_format import LineupTable
from engine.storage.parts import damage_in
from engine.storage.team_format import TeamTable, read_team, team_table
from engine.storage.toml_text import write_table

FORMAT = 1


class _Rules(Struct, forbid_unknown_fields=True):
    game: str
    seed: int
    styles: tuple[str, str]
    options: dict[str, str]
    regulations: Regulations


class _Pending(Struct, forbid_unknown_fields=True):
    call: Call
    answers: str
    question: Decision


class _Progress(Struct, forbid_unknown_fields=True, omit_defaults=True):
    humans: tuple[bool, bool]
    log: str
    pending: _Pending | None = None


class _Document(Struct):
    kind: Literal["game"]
    title: str
    plays: int
    rules: _Rules
    lineups: tuple[LineupTable, LineupTable]
    teams: tuple[TeamTable, TeamTable]
    charts: dict[str, str]
    progress: _Progress


class GameFile:
    """Saves one match again and again. The cards and charts are rendered only once."""

    def __init__(self, path: Path, match: Match, title: str = "") -> None:
        self.path = path
        self.title = title or match.setup.title
        self.match = match
        self._setup_text = ""

    @classmethod
    def open(cls, path: Path) -> "GameFile":
        """Load a save, or raise `StorageError` and leave it as it is."""
        table = files.parse_toml(files.read_text(path), path)
        files.require_format(table, FORMAT, path)
        document = files.convert(table, _Document, path)
        with damage_in(path):
            return cls(path, _read_match(document), document.title)

    def save(self) -> None:
        match = self.match
        self._setup_text = self._setup_text or _write_setup(match.setup)
        summary = {
            "format": FORMAT,
            "kind": "game",
            "title": self.title,
            "status": _status(match.game),
            "plays": len(match.turns),
            "finished": match.game.over,
            "saved": datetime.now().astimezone(),
        }
        # The log comes last, so that a file cut short can never pass for a whole one.
        progress = write_table("progress", msgspec.to_builtins(_progress(match)))
        files.write_atomically(self.path, write_table("", summary) + self._setup_text + progress)


def _status(game: Game) -> str:
    half = "bottom" if game.batting.home else "top"
    when = "final" if game.over else f"{half} {game.inning}"
    return f"{game.away.runs}-{game.home.runs}, {when}"


def _write_setup(setup: Setup) -> str:
    lineups = (setup.away, setup.home)
    options = dict(setup.rules.options)
    tables = {
        "rules": _Rules(setup.book.key, setup.seed, setup.styles, options, setup.regulations),
        "lineups": [log_format.lineup_table(lineup) for lineup in lineups],
        "teams": [team_table(lineup.team, setup.book) for lineup in lineups],
        "charts": setup.rules.charts.sources,
    }
    return write_table("", msgspec.to_builtins(tables))


def _progress(match: Match) -> _Progress:
    log = log_format.write_log(match.game)
    if match.pending is None:
        return _Progress(match.humans, log)
    call, answers, decision = msgspec.structs.astuple(match.pending)
    return _Progress(match.humans, log, _Pending(call, log_format.write_answers(answers), decision))


def _read_match(document: _Document) -> Match:
    chosen, progress = document.rules, document.progress
    book = rulebook(chosen.game)
    charts = {name: Source(text, f"The chart {name}") for name, text in document.charts.items()}
    if unknown := set(chosen.styles) - STYLES.keys():
        raise MalformedError(f"There is no manager style {min(unknown)!r}.")
    teams = [read_team(table, book) for table in document.teams]
    away, home = map(log_format.read_lineup, document.lineups, teams)
    rules = book.rules(chosen.options, charts)
    setup = Setup(book, rules, chosen.regulations, away, home, chosen.seed, chosen.styles)
    pending = None
    if stopped := progress.pending:
        if not stopped.question.options:
            raise MalformedError("Its open question has no options.")
        pending = Pending(stopped.call, log_format.read_answers(stopped.answers), stopped.question)
    game = log_format.read_log(progress.log, away, home, chosen.regulations)
    match = Match(setup, progress.humans, game.log, pending)
    if len(match.turns) != document.plays:
        raise MalformedError(f"Its log has {len(match.turns)} plays, not {document.plays}.")
    return match
