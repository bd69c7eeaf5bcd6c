"""Checks one season's games, and keeps the count."""

import csv
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from benchmarks.real_games.chadwick import chadwicks_lines, our_lines, their_lines
from engine.baseball.game import Game
from engine.baseball.pitching_decisions import Decisions
from engine.errors import TttError
from engine.history.teams import game_without_cards
from engine.history.transcript import home_bats_first
from engine.imports.retrosheet.event_file import GameRecords, games_in
from engine.storage import files

PLAYABLE, RUNS_AND_HITS, ERRORS, LINES = "Playable", "Runs and hits", "Errors", "Players' lines"
EARNED_RUNS, WINS, LOSSES, SAVES = "Earned runs", "Wins", "Losses", "Saves"
CHECKS = (PLAYABLE, RUNS_AND_HITS, ERRORS, LINES, EARNED_RUNS, WINS, LOSSES, SAVES)

# Where a game log has each figure of the visitors and of the home team, from 0.
_LOGGED_AT = {"runs": (9, 10), "hits": (22, 50), "errors": (45, 73)}
_LOGGED_FIGURES = {RUNS_AND_HITS: ("runs", "hits"), ERRORS: ("errors",)}


class Findings:
    def __init__(self) -> None:
        self.cases = Counter[str]()
        self.differences: dict[str, list[str]] = defaultdict(list)

    def note(self, check: str, game: str, difference: object) -> None:
        self.cases[check] += 1
        if difference:
            self.differences[check].append(f"{game}: {difference}")

    def add(self, other: "Findings") -> None:
        self.cases += other.cases
        for check, differences in other.differences.items():
            self.differences[check] += differences

    def share(self, check: str) -> float:
        return 1 - len(self.differences[check]) / max(1, self.cases[check])


class OwnScoring(Game):
    """A real game whose earned runs and decisions are left to our scorer."""

    def _follow_official_scorer(self, *_: object) -> None:
        pass


def check_season(site: Path, year: int, every: int = 1, cache: Path | None = None) -> Findings:
    events = site / "events" / f"{year}eve.zip"
    boxes, logged = chadwicks_lines(events, year, cache), _game_log(site, year)
    findings = Findings()
    for records in islice(_games(events), 0, None, every):
        try:
            game = game_without_cards(records)
        except TttError as error:
            findings.note(PLAYABLE, records.id, error)
            continue
        findings.note(PLAYABLE, records.id, None)
        if row := logged.get(records.id):
            for check, figures in _LOGGED_FIGURES.items():
                findings.note(check, records.id, _apart_from_log(records, game, row, figures))
        ours, theirs = our_lines(game), their_lines(boxes[records.id])
        apart = {key: (ours[key], theirs[key]) for key in (ours - theirs) + (theirs - ours)}
        findings.note(LINES, records.id, apart)
        _check_own_scoring(findings, records, game)
    return findings


def _check_own_scoring(findings: Findings, records: GameRecords, real: Game) -> None:
    """Earned runs are counted by pitcher, among those who gave up a run."""
    own = OwnScoring.from_log(real.away.lineup, real.home.lineup, real.regulations, real.log)
    for our_side, real_side in zip(own.sides, real.sides, strict=True):
        for ours, official in zip(our_side.outings, real_side.outings, strict=True):
            if official.runs:
                earned = ours.stats.earned_runs, official.stats.earned_runs
                apart = f"{ours.player.retro_id} {earned}" if earned[0] != earned[1] else ""
                findings.note(EARNED_RUNS, records.id, apart)
    if not (own.decisions and records.fact("wp", "")):
        return
    keys = Decisions._make(("wp", "lp", "save"))
    for check, key, outing in zip((WINS, LOSSES, SAVES), keys, own.decisions, strict=True):
        named = outing.player.retro_id if outing else "", records.fact(key, "")
        if any(named):
            findings.note(check, records.id, named if named[0] != named[1] else "")


def _apart_from_log(records: GameRecords, game: Game, row: list[str], names: Sequence[str]) -> str:
    sides = game.sides[::-1] if home_bats_first(records) else game.sides
    ours = [getattr(side, name) for name in names for side in sides]
    logged = [int(row[place]) for name in names for place in _LOGGED_AT[name]]
    return "" if ours == logged else f"{ours}, but the log has {logged}"


def _games(events: Path) -> Iterator[GameRecords]:
    with zipfile.ZipFile(events) as archive:
        for name in sorted(archive.namelist()):
            if name[-4:-1].upper() in (".EV", ".ED"):
                yield from games_in(name, files.decode(archive.read(name)))


def _game_log(site: Path, year: int) -> dict[str, list[str]]:
    with zipfile.ZipFile(site / "gamelogs" / f"gl{year}.zip") as archive:
        text = files.decode(archive.read(archive.namelist()[0]))
    return {row[6] + row[0] + row[1]: row for row in csv.reader(text.splitlines()) if row}
