"""Imports the clubs and series in which a Lahman database differs from the bundled one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from engine.errors import MalformedError
from engine.imports import store
from engine.imports.lahman_tables import read_database
from engine.storage import paths
from rosters import archive, bundle, imports, lahman
from rosters.lahman_history import read_history
from rosters.records import Club, History, Honors, RealSeries, Roster


class Changes(NamedTuple):
    """How a database differs from the bundled one."""

    new: list[Club]
    corrected: list[Club]
    series: list[RealSeries]
    honors: list[Honors]
    path: Path
    skipped: dict[str, list[str]]  # By optional table, why each of some rows was passed over.


def import_lahman(source: Path) -> Changes:
    """Keep whatever differs from the bundle, in place of any earlier import."""
    tables, skipped = read_database(source)
    read = [roster for roster in lahman.read_rosters(tables.__getitem__) if roster.players]
    if not read:
        raise MalformedError(f"{source} has no team with players. Give the whole database.")
    rosters, bundled = [], {club.id for club in bundle.bundled().clubs()}
    for year in sorted({roster.club.year for roster in read}):
        same = set(bundle.bundled().season(year))
        rosters += [roster for roster in read if roster.club.year == year and roster not in same]
    for roster in rosters:
        _require_both_halves(roster, source)
    known = bundled | {roster.club.id for roster in rosters}
    played = set(bundle.bundled().postseason())
    series = [
        each
        for each in lahman.read_postseason(tables.__getitem__)
        if each not in played
        and {f"{each.year}-{each.winner}", f"{each.year}-{each.loser}"} <= known
    ]
    honors = _changed_honors(lahman.read_honors(tables.__getitem__))
    history = _new_history(read_history(tables.__getitem__))
    if rosters or series or honors:
        store.keep(bundle.BUNDLE, archive.pack(rosters, series, honors, history))
    else:
        paths.remove(imports.folder() / bundle.BUNDLE)
        imports.refresh()
    clubs = [roster.club for roster in rosters]
    return Changes(
        [club for club in clubs if club.id not in bundled],
        [club for club in clubs if club.id in bundled],
        series,
        honors,
        imports.folder() / bundle.BUNDLE,
        skipped,
    )


def _new_history(read: History) -> History:
    """Of the seasons that the bundle lacks. Its own are fuller than many editions'."""
    bundled = {club.year for club in bundle.bundled().clubs()}
    return History(
        tuple(each for each in read.awards if each.year not in bundled),
        tuple(each for each in read.series_rosters if each.year not in bundled),
        tuple(each for each in read.dates if each.year not in bundled),
    )


def _changed_honors(read: Sequence[Honors]) -> list[Honors]:
    """The seasons whose awards differ. A database may lack a table, so the bundle fills in."""
    bundled = {each.year: each for each in bundle.bundled().honors()}
    changed = []
    for each in read:
        old = bundled.get(each.year, Honors(each.year))
        all_stars = tuple(sorted({*old.all_stars, *each.all_stars}))
        new = Honors(each.year, each.gold_gloves or old.gold_gloves, all_stars)
        if new != old:
            changed.append(new)
    return changed


def _require_both_halves(roster: Roster, source: Path) -> None:
    """A club that is listed as able to play must be one that can be rated."""
    halves = {
        "Batting": any(each.batting.at_bats for each in roster.players),
        "Pitching": any(each.pitching and each.pitching.outs for each in roster.players),
    }
    for table, has_rows in halves.items():
        if len(roster.players) >= 9 and not has_rows:
            raise MalformedError(
                f"{source}: {table}.csv has nothing for the {roster.club.title}. Add their rows."
            )
