"""`ttt import retrosheet PATH` adds a season's play-by-play to its statistics."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.imports.retrosheet.season import ImportedSeason, import_season
from engine.scouting.observed import is_covered
from engine.text.prose import counted
from rosters import bundle

_NAMED = 5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="one season's event files: a folder, zip or tar"
    )


def run(args: Namespace) -> None:
    reading, path = import_season(args.path.expanduser())
    print(*_summary(reading), f"Kept in {path}", "", reading.season.notice, sep="\n")


def _summary(reading: ImportedSeason) -> Iterator[str]:
    season = reading.season
    players = {player for club in season.tallies.values() for player in club}
    clubs = [each.club for each in bundle.season(season.year)]
    clubs = [club for club in clubs if club.retro_code in season.tallies]
    yield (
        f"Imported {season.year}: {counted(len(season.games), 'game')}, {len(clubs)} teams, "
        f"{len(players):,} players."
    )
    yield "New Top of the Tenth games and competitions will use their real splits and base running."
    if reading.left_out:
        games = counted(reading.left_out, "game")
        yield f"Left out {games}: not in the regular season, or not between that year's teams."
    if reading.unknown_ids:
        unknown = _some(reading.unknown_ids)
        yield f"Not with the same team in the statistics, so not used: {unknown}."
    if short := [club.retro_code for club in clubs if not is_covered(club, season)]:
        yield f"Games are missing for {_some(short)}, so their season cannot be had as played."
    else:
        yield f"To use the real schedule and lineups: ttt replay {season.year} --as-played lineups"


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more
