"""A saved project: a folder of TOML files, described in `docs/reference/save-formats.md`.

The batches of games decide what has been played. Each is replaced whole, and before anything that
depends on it, so a kill at any moment loses no finished game and counts none twice.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.competition.config import ProjectConfig, check_config
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.project import Project, create_project, depends_on
from engine.competition.season.as_played import read_real_lineups, write_real_lineups
from engine.competition.season.plan import ProjectPlan
from engine.errors import IllegalError, MalformedError, StorageError, WriteError
from engine.match.match import Match
from engine.report.projects.results import project_status
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.storage import backups, files, locks, paths, saves, totals_cache
from engine.storage.documents import MANIFEST_FORMAT, damage_in, read_part, write_part
from engine.storage.game_file import GameFile
from engine.storage.old_options import options_as_played
from engine.storage.project_archive import (
    BATCH,
    RULES,
    FolderArchive,
    require_files,
    require_in_place,
)
from engine.text.plain import made_plain

_GAMES_BETWEEN_CACHES = 4 * BATCH  # While simulating.
_PLAYING = "; playing "  # In a status, before the title of the game in progress.


class _ArchiveCount(Struct):
    records: int


class _Manifest(Struct, kw_only=True):
    format: int
    kind: Literal["project"]
    title: str
    status: str = ""
    config: dict[str, object] = msgspec.field(name="charter")
    kept: _ArchiveCount


class _Rules(Struct):
    schedule: str
    charts: dict[str, str]
    end: dict[str, int]
    lineups: str = ""


class _GameInProgress(GameFile):
    def save(self) -> None:
        require_in_place(self.path.parents[1])
        super().save()


class ProjectFolder:
    """A project, and the one game of it that is in progress. Every method leaves both saved.

    If the disk refuses, the project goes on in memory and `is_behind`, until `save` succeeds.
    While its folder is gone no game is counted, since counting may read cards and earlier games.
    """

    def __init__(self, project: Project, archive: FolderArchive) -> None:
        self.project, self._archive = project, archive
        self.playing: tuple[Fixture, GameFile] | None = None
        self.is_behind = False
        self.lost_game = ""  # The title of one that was in progress, and is gone with its backup.
        self._dropped: list[Path] = []  # Games that were in progress, whose files must go.
        self._cached = project.totals.recorded

    @property
    def path(self) -> Path:
        return self._archive.folder

    @classmethod
    def create(cls, plan: ProjectPlan, path: Path | None = None) -> "ProjectFolder":
        """Build it in a hidden folder, which is renamed only when it has been read back."""
        plan.check()
        path = path or paths.new_path(saves.saves_dir(), plan.config.title)
        temporary = paths.hidden(path)
        archive = FolderArchive(temporary, rulebook(plan.config.game))
        try:
            project = create_project(plan, archive)
            lines = (f"{x.day} {x.away} {x.home} {x.round}\n" for x in project.schedule)
            rules = {"schedule": "".join(lines), "charts": dict(project.rules.charts.sources)}
            if project.real_lineups:
                rules = {"lineups": write_real_lineups(project.real_lineups)} | rules
            write_part(temporary / RULES, rules | {"end": {"games": len(project.schedule)}})
            folder = cls(project, archive)
            folder.save()
            with files.must_reopen():
                cls.read(temporary)
            paths.move(temporary, path)
        finally:
            paths.remove(temporary)
        archive.folder = path
        return folder

    @classmethod
    def open(cls, path: Path) -> "ProjectFolder":
        """Load a project, or raise `StorageError` and leave it as it is."""
        folder = cls.read(path)
        folder.collect()
        return folder

    @classmethod
    def read(cls, path: Path) -> "ProjectFolder":
        """As `open`, but it writes nothing, so a game in progress that is over is not counted."""
        manifest_path = path / paths.MANIFEST
        manifest = read_part(manifest_path, _Manifest, MANIFEST_FORMAT)
        config = files.convert(
            manifest.config | {"title": manifest.title}, ProjectConfig, manifest_path
        )
        with damage_in(manifest_path):
            check_config(config)
            book = rulebook(config.game)
        config.options = options_as_played(config.options, book.key, manifest.format)
        stored = read_part(path / RULES, _Rules)
        with damage_in(path / RULES):
            charts = {
                name: Source(text, f"The chart {name}") for name, text in stored.charts.items()
            }
            rules = book.rules(config.options, charts)
            schedule, real_lineups = (
                _read_schedule(stored.schedule, config),
                read_real_lineups(stored.lineups),
            )

        archive = FolderArchive(path, book)
        if archive.count < manifest.kept.records:
            raise StorageError(
                f"{path} is damaged. Its games folder has {archive.count} games, "
                f"not {manifest.kept.records}."
            )
        require_files(path, archive.count, len(config.entries))
        edited = list(filter(paths.is_in_archive, backups.changed_in(path)))
        totals = None if edited else totals_cache.read(path, config.seed, archive.count)
        project = Project(config, schedule, rules, archive, totals, real_lineups)
        with damage_in(manifest_path):
            project.clubs.check_roster_moves()
        for part in edited:
            archive.read_through(part, project.clubs)
        folder = cls(project, archive)
        for record in archive.records(project.totals.recorded, project.clubs):
            project.apply(record)
        folder._find_game_in_progress()
        if not folder.playing and archive.count == manifest.kept.records:
            folder.lost_game = made_plain(manifest.status.partition(_PLAYING)[2])
        return folder

    def save(self) -> None:
        """Raises `WriteError`, and may then be called again."""
        self._flush()
        while self._dropped:
            backups.keep_for_trial(self._dropped[-1])
            paths.remove(self._dropped[-1])
            self._dropped.pop()
        project = self.project
        with files.must_reopen():
            check_config(project.config)
        config = msgspec.to_builtins(project.config)
        status = project_status(project)
        if self.playing:
            self.playing[1].save()
            status += _PLAYING + self.playing[1].match.setup.title
        summary = saves.Summary(
            kind="project",
            title=config.pop("title"),
            status=status,
            plays=len(project.results),
            finished=project.draw.champion is not None and not self.playing,
            saved=datetime.now().astimezone(),
        )
        tables = {"charter": config, "kept": {"records": self._archive.count}}
        write_part(
            self.path / paths.MANIFEST, msgspec.structs.asdict(summary) | tables, MANIFEST_FORMAT
        )
        self._cache(BATCH)
        self.is_behind = False

    def save_if_possible(self) -> None:
        with self._falling_behind():
            self.save()

    def is_playing(self, fixture: Fixture) -> bool:
        """By its key, because new terms for another series can move its day."""
        return self.playing is not None and self.playing[0].key == fixture.key

    def why_unplayable(self, fixture: Fixture) -> str:
        """As `Project.why_unplayable`, but allowing for the game in progress too."""
        if self.playing and not self.is_playing(fixture):
            busy, file = self.playing
            is_same_series = bool(busy.series) and busy.series == fixture.series
            if is_same_series or depends_on(busy, fixture) or depends_on(fixture, busy):
                return f"Finish or abandon {file.match.setup.title} first."
        return self.project.why_unplayable(fixture)

    def start(self, fixture: Fixture, match: Match) -> GameFile:
        """Put a game in progress. Whoever plays it saves its file after every move."""
        if self.playing:
            raise IllegalError(f"Finish or abandon {self.playing[1].match.setup.title} first.")
        self._require_open(fixture)
        match.allows_undo = self.project.config.undo
        file = _GameInProgress(self._playing_path(fixture), match)
        self.playing = fixture, file
        self.save_if_possible()
        return file

    def collect(self) -> GameResult | None:
        """Count the game in progress, if it is over."""
        if not self.playing or not self.playing[1].match.game.over:
            return None
        require_in_place(self.path)
        fixture, file = self.playing
        result = self.project.record(fixture, file.match.game)
        self.abandon()
        return result

    def abandon(self) -> None:
        """Drop the game in progress. Started afresh, it will have the same dice."""
        if self.playing:
            self._dropped.append(self.playing[1].path)
        self.playing = None
        self.save_if_possible()

    def simulate(self, fixtures: Iterable[Fixture]) -> list[GameResult]:
        """Play games that are due. The computer finishes one that is in progress.

        The games are safe when this returns. Call `save` at the end of a run of such calls.
        """
        require_in_place(self.path)
        results: list[GameResult] = []
        for fixture in fixtures:
            if self.playing and self.is_playing(fixture):
                while not self.playing[1].match.game.over:
                    self.playing[1].match.autoplay()
                results += filter(None, [self.collect()])
            else:
                if self.playing or fixture.key in self.project.results:
                    self._require_open(fixture)
                results.append(self.project.simulate(fixture))
        with self._falling_behind():
            self._flush()
            self._cache(_GAMES_BETWEEN_CACHES)
        return results

    def enter_score(self, fixture: Fixture, away: int, home: int) -> None:
        require_in_place(self.path)
        self._require_open(fixture)
        self.project.enter_score(fixture, away, home)
        if self.is_playing(fixture):
            self.abandon()
        else:
            self.save_if_possible()

    def _flush(self) -> None:
        require_in_place(self.path)
        locks.claim(self.path)
        self._archive.flush()

    @contextmanager
    def _falling_behind(self) -> Iterator[None]:
        try:
            yield
        except WriteError:
            self.is_behind = True

    def _require_open(self, fixture: Fixture) -> None:
        if why_unplayable := self.why_unplayable(fixture):
            raise IllegalError(why_unplayable)

    def _playing_path(self, fixture: Fixture) -> Path:
        """Its name holds the attempt, so once that is counted the file is known to be stale."""
        attempt = self.project.totals.attempts.get(fixture.key, 0) + 1
        return self.path / "playing" / f"{fixture.key}_{attempt}.toml"

    def _find_game_in_progress(self) -> None:
        if not (on_disk := set((self.path / "playing").glob("*.toml"))):
            return
        for fixture in self.project.fixtures():
            if (path := self._playing_path(fixture)) in on_disk:
                self.playing = fixture, _GameInProgress.open(path)
                self.playing[1].match.allows_undo = self.project.config.undo

    def _cache(self, lag: int) -> None:
        project = self.project
        if project.totals.recorded - self._cached >= lag:
            project.clubs.snapshot_usage()
            totals_cache.write(self.path, project.config.seed, project.totals)
            self._cached = project.totals.recorded


def _read_schedule(text: str, config: ProjectConfig) -> list[Fixture]:
    schedule = []
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        *figures, round = line.split(maxsplit=3)
        if len(figures) < 3 or not all(each.isdecimal() and len(each) < 6 for each in figures):
            raise MalformedError(f"Line {number} of its schedule cannot be read.")
        day, away, home = map(int, figures)
        if away == home or max(away, home) >= len(config.entries):
            raise MalformedError(f"Line {number} of its schedule does not name two of its teams.")
        schedule.append(Fixture(str(number), day, away, home, round))
    if bool(schedule) != config.has_standings:
        raise MalformedError("Its schedule does not fit its format.")
    return schedule
