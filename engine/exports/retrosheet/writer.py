"""Streams games into a folder. It remembers the clubs and their players, but not the games."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Self

from engine.baseball.game import Game
from engine.disk import retrying
from engine.errors import StorageError
from engine.exports.retrosheet.calendar import Slot, next_slot
from engine.exports.retrosheet.names import club_codes, plain, player_ids
from engine.exports.retrosheet.records import ExportedClub, ExportedPlayer, RenderedGame, render
from engine.text.names import first_and_last

_RETROSHEET_FILE = re.compile(r".*\.(EV.|ROS)|TEAM[0-9]{4}", re.IGNORECASE)
_LEAGUES = {"AL": "A", "NL": "N", "FL": "F"}
_OTHER_LEAGUE = "E"


@dataclass(slots=True)
class _ClubFiles:
    """A club, with the ids that this export has given it."""

    club: ExportedClub
    code: str
    ids: dict[ExportedPlayer, str] = field(default_factory=dict)
    slot: Slot | None = None
    # Its latest home game waits here: only the next shows whether it opened a doubleheader.
    visitor: str = ""
    records: str = ""

    @property
    def league(self) -> str:
        return _LEAGUES.get(self.club.league, _OTHER_LEAGUE)


class RetrosheetWriter:
    """Writes an event file for each home club, and on closing the `TEAM` and `.ROS` files.

    Use it in a `with` block, and give it the games in the order that they were played. It refuses
    a folder that already has Retrosheet files.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[ExportedClub, _ClubFiles] = {}
        self._seasons: dict[int, set[ExportedClub]] = defaultdict(
            set
        )  # Who plays in each year's files.
        self._taken: set[str] = set()
        self._written: set[Path] = set()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            found = [
                each.name for each in folder.iterdir() if _RETROSHEET_FILE.fullmatch(each.name)
            ]
        except FileExistsError as error:
            raise StorageError(
                f"{folder} is a file, but Retrosheet files need a folder."
            ) from error
        except OSError as error:
            raise StorageError(f"Cannot write in {folder}: {error.strerror}.") from error
        if found:
            raise StorageError(
                f"{folder} already has Retrosheet files, such as {min(found)}. "
                "Choose another folder, or move them away."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        """After an interruption the games so far can be read. A failure leaves no file."""
        if isinstance(error, StorageError):
            self._discard()
            return
        try:
            self._finish()
        except StorageError:
            self._discard()
            raise

    def _discard(self) -> None:
        """Half-written files would keep the next try out of the folder."""
        for path in self._written:
            with suppress(OSError):
                path.unlink()

    def _finish(self) -> None:
        for entry in self._entries.values():
            self._flush(entry, doubleheader=False)
        for year, clubs in self._seasons.items():
            entries = sorted((self._entries[club] for club in clubs), key=lambda each: each.code)
            self._append(f"TEAM{year:04}", "".join(map(_team_line, entries)))
            for entry in entries:
                self._append(f"{entry.code}{year:04}.ROS", "".join(sorted(_roster_lines(entry))))

    def add(self, game: Game, day: date | None = None) -> None:
        self.write(render(game, day))

    def write(self, rendered: RenderedGame) -> None:
        """Add a game that `render` has prepared, perhaps in another process."""
        home, away = (self._entry(club) for club in reversed(rendered.clubs))
        self._seasons[home.club.year].update(rendered.clubs)
        ids = [self._id(home if at_home else away, member) for at_home, member in rendered.members]
        slot = next_slot(home.slot, rendered.day, home.club.year)
        self._flush(home, doubleheader=slot.game > 1)
        home.slot, home.visitor, home.records = slot, away.code, rendered.records.format(*ids)

    def _entry(self, club: ExportedClub) -> _ClubFiles:
        if club not in self._entries:
            self._entries[club] = _ClubFiles(
                club, self._claim(club_codes(club.retro_code, club.name))
            )
        return self._entries[club]

    def _id(self, entry: _ClubFiles, member: ExportedPlayer) -> str:
        if member not in entry.ids:
            entry.ids[member] = self._claim(player_ids(member.retro_id, member.name))
        return entry.ids[member]

    def _claim(self, candidates: Iterable[str]) -> str:
        free = next(each for each in candidates if each not in self._taken)
        self._taken.add(free)
        return free

    def _flush(self, home: _ClubFiles, doubleheader: bool) -> None:
        if not (home.slot and home.records):
            return
        day, game = home.slot
        number = game if doubleheader or game > 1 else 0
        records, home.records = home.records, ""
        self._append(
            f"{home.club.year:04}{home.code}.EV{home.league}",
            f"id,{home.code}{day:%Y%m%d}{number}\nversion,2\n"
            f"info,visteam,{home.visitor}\ninfo,hometeam,{home.code}\n"
            f"info,date,{day:%Y/%m/%d}\ninfo,number,{number}\n{records}",
        )

    def _append(self, name: str, text: str) -> None:
        path = self._folder / name
        self._written.add(path)
        try:
            with retrying(lambda: path.open("a", encoding="utf-8", newline="\r\n")) as stream:
                stream.write(text)
        except OSError as error:
            raise StorageError(f"Cannot write {path}: {error.strerror}.") from error


def _team_line(entry: _ClubFiles) -> str:
    club = entry.club
    city, nickname = first_and_last(plain(club.name))
    if club.nickname:
        city, nickname = club.name.partition(club.nickname)[0].strip(), club.nickname
    return f"{entry.code},{entry.league},{plain(city or club.name)},{plain(nickname)}\n"


def _roster_lines(entry: _ClubFiles) -> Iterator[str]:
    for member, player_id in entry.ids.items():
        first, last = first_and_last(plain(member.name))
        hands = f"{member.bats},{member.throws}"
        yield f"{player_id},{last},{first or '?'},{hands},{entry.code},{member.position}\n"
