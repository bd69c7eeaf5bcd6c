"""A saved game: one TOML file, described in `docs/reference/save-formats.md`."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.regulations import Regulations
from engine.dice import D20, DICE_SETS, THREE_DICE, Decision
from engine.errors import MalformedError
from engine.manager.styles import STYLES
from engine.match.match import Match
from engine.match.recorder import Pending, Roll
from engine.match.setup import Setup
from engine.match.takeover import Takeover
from engine.report.background import Background
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage import backups, files, locks, log_format, moment_records
from engine.storage.documents import damage_in
from engine.storage.log_format import LineupTable
from engine.storage.old_options import options_as_played
from engine.storage.team_format import TeamTable, read_team, team_table
from engine.text.plain import is_plain
from engine.text.toml import write_table

FORMAT = 3  # Format 1 had no rulesets, and fewer options.
_FORMAT_WITHOUT_HISTORY = 2  # An older release can open any save but a real game's.


class _Rules(Struct, forbid_unknown_fields=True):
    game: str
    seed: int
    styles: tuple[str, str]
    options: dict[str, str]
    regulations: Regulations


class _Pending(Struct, forbid_unknown_fields=True, omit_defaults=True):
    call: Call
    answers: str
    question: Decision | None = None
    roll: Roll | None = None


class _History(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    game: str
    occasion: str
    moment: str = ""
    about: str = ""
    start: int
    log: str


class _Progress(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    humans: tuple[bool, bool]
    real_dice: bool = False
    log: str
    pending: _Pending | None = None


class _Document(Struct):
    format: int
    kind: Literal["game"]
    title: str
    plays: int
    rules: _Rules
    lineups: tuple[LineupTable, LineupTable]
    teams: tuple[TeamTable, TeamTable]
    charts: dict[str, str]
    progress: _Progress
    history: _History | None = None


class GameFile:
    """Saves one match again and again. The cards and charts are rendered only once."""

    def __init__(self, path: Path, match: Match, title: str = "") -> None:
        self.path = path
        self.title = title or match.setup.title
        self.match = match
        self.background: Background | None = None  # Its competition gives it. It is not saved.
        self._setup_text = ""

    @classmethod
    def open(cls, path: Path) -> "GameFile":
        """Load a save, or raise `StorageError` and leave it as it is."""
        document = files.convert(backups.read(path, FORMAT), _Document, path)
        with damage_in(path):
            return cls(path, _read_match(document), document.title)

    def save(self) -> None:
        """Raises `WriteError`, and may then be called again."""
        locks.claim(self.path)
        match = self.match
        self._setup_text = self._setup_text or _write_setup(match.setup)
        summary = {
            "format": FORMAT if match.setup.takeover else _FORMAT_WITHOUT_HISTORY,
            "kind": "game",
            "title": self.title,
            "status": _status(match.game),
            "plays": len(match.plays),
            "finished": match.game.over,
            "saved": datetime.now().astimezone(),
        }
        # The log comes last, so that a file cut short can never pass for a whole one.
        progress = write_table("progress", msgspec.to_builtins(_progress(match)))
        backups.write(self.path, write_table("", summary) + self._setup_text + progress)
        moment_records.record(match)


def _status(game: Game) -> str:
    half = "bottom" if game.batting.home else "top"
    when = "final" if game.over else f"{half} {game.inning}"
    return f"{game.away.runs}-{game.home.runs}, {when}"


def _write_setup(setup: Setup) -> str:
    lineups = (setup.away, setup.home)
    options = dict(setup.rules.options)
    tables: dict[str, object] = {
        "rules": _Rules(setup.book.key, setup.seed, setup.styles, options, setup.regulations),
        "lineups": [log_format.lineup_table(lineup) for lineup in lineups],
        "teams": [team_table(lineup.team, setup.book) for lineup in lineups],
        "charts": setup.rules.charts.sources,
    }
    if real := setup.takeover:
        tables["history"] = _History(
            game=real.game_id,
            occasion=real.occasion,
            moment=real.moment,
            about=real.about,
            start=real.start,
            log=log_format.write_steps(real.log, [lineup.team for lineup in lineups]),
        )
    return write_table("", msgspec.to_builtins(tables))


def _progress(match: Match) -> _Progress:
    log = log_format.write_steps(match.own_steps, [side.team for side in match.game.sides])
    stopped = None
    if pending := match.pending:
        answers = log_format.write_answers(pending.answers)
        stopped = _Pending(pending.call, answers, match.decision, match.roll)
    return _Progress(humans=match.humans, real_dice=match.real_dice, log=log, pending=stopped)


def _read_pending(stopped: _Pending) -> Pending:
    answers, roll = log_format.read_answers(stopped.answers), stopped.roll
    if roll is None:
        if not stopped.question or not stopped.question.options:
            raise MalformedError("Its open question has no options.")
        return Pending(stopped.call, answers, stopped.question)
    open_throws = [place for place, each in enumerate(answers) if each.dice_set == THREE_DICE.name]
    is_late_d20 = roll.dice_set == D20.name and roll.completes in open_throws
    if roll.dice_set not in DICE_SETS or not (roll.completes is None or is_late_d20):
        raise MalformedError("The throw that it is waiting for does not fit the play.")
    return Pending(stopped.call, answers, roll)


def _read_takeover(history: _History, setup: Setup) -> Takeover:
    real = log_format.extend_log(setup.new_game(), history.log, real=True)
    if not (real.over and 0 <= history.start < len(real.log)):
        raise MalformedError("Its real game has no ending to take the place of.")
    if not is_plain(history.game + history.occasion + history.moment + history.about):
        raise MalformedError("Its history has a control character.")
    return Takeover(
        history.game,
        history.occasion,
        tuple(real.log),
        history.start,
        history.moment,
        history.about,
    )


def _read_match(document: _Document) -> Match:
    chosen, progress = document.rules, document.progress
    book = rulebook(chosen.game)
    charts = {name: Source(text, f"The chart {name}") for name, text in document.charts.items()}
    if unknown := set(chosen.styles) - STYLES.keys():
        raise MalformedError(f"There is no manager style {min(unknown)!r}.")
    teams = [read_team(table, book) for table in document.teams]
    away, home = map(log_format.read_lineup, document.lineups, teams)
    rules = book.rules(options_as_played(chosen.options, book.key, document.format), charts)
    setup = Setup(book, rules, chosen.regulations, away, home, chosen.seed, chosen.styles)
    pending = _read_pending(progress.pending) if progress.pending else None
    for lineup in (away, home):
        lineup.check(chosen.regulations)
    if document.history:
        setup = replace(setup, takeover=_read_takeover(document.history, setup))
    game = log_format.extend_log(setup.new_game(), progress.log)
    match = Match(setup, progress.humans, game.log, pending)
    if len(match.plays) != document.plays:
        raise MalformedError(f"Its log has {len(match.plays)} plays, not {document.plays}.")
    # This runs a pending play again, as today's rules may ask something else of the same throws.
    match.use_real_dice(progress.real_dice or match.roll is not None)
    return match
