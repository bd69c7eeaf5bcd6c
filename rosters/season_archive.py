"""All that is stored of one Retrosheet season, in one zip, so that one step replaces it.

Each kind of reader has its own member, and the plays have one for each home team. So nobody unpacks
much more than he uses.
"""

import io
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from rosters.play_by_play import NOTICE, PlayByPlay
from rosters.real_games import ListedGame, ListedPlayer

FORMAT = 2  # Format 1 was a `PlayByPlay` alone, in a file of its own.
FILE_NAME = re.compile(r"retrosheet-([0-9]{4})\.(?:zip|json)")  # Of either format.

_DOWNLOADED = "downloaded.json"
_COMPRESSION = 3  # Of zlib's 1 to 9. The higher levels take three times as long to save a fifth.

Member = TypeVar("Member")


def archive_name(year: int) -> str:
    return f"retrosheet-{year}.zip"


class SeasonArchive:
    def __init__(self, content: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(content))

    def format(self) -> int:
        return self._member("format.json", int)

    def is_downloaded(self) -> bool:
        """Whether a download has added to it, so that it has all that the site then had."""
        return _DOWNLOADED in self._zip.namelist()

    def games(self) -> tuple[ListedGame, ...]:
        return self._member("games.json", tuple[ListedGame, ...])

    def players(self) -> dict[str, ListedPlayer]:
        return self._member("players.json", dict[str, ListedPlayer])

    def play_by_play(self) -> PlayByPlay | None:
        if "play-by-play.json" not in self._zip.namelist():
            return None
        return self._member("play-by-play.json", PlayByPlay)

    def event_text(self, game: str) -> str | None:
        """One game's lines of its event file."""
        name = _plays_member(game)
        if name not in self._zip.namelist():
            return None
        return self._member(name, dict[str, str]).get(game)

    def event_texts(self) -> dict[str, str]:
        """Every game's, by its id."""
        texts: dict[str, str] = {}
        for name in self._zip.namelist():
            if name.startswith("plays/"):
                texts |= self._member(name, dict[str, str])
        return texts

    def _member(self, name: str, kind: type[Member]) -> Member:
        return msgspec.json.decode(self._zip.read(name), type=kind)


def pack(
    games: Sequence[ListedGame],
    players: Mapping[str, ListedPlayer],
    play_by_play: PlayByPlay | None,
    event_texts: Mapping[str, str],
    is_downloaded: bool,
) -> bytes:
    """The same bytes for the same season."""
    members: dict[str, object] = {"format.json": FORMAT, "games.json": games}
    members["players.json"] = dict(sorted(players.items()))
    if play_by_play:
        members["play-by-play.json"] = play_by_play
    if is_downloaded:
        members[_DOWNLOADED] = True
    plays: dict[str, dict[str, str]] = defaultdict(dict)
    for game, text in sorted(event_texts.items()):
        plays[_plays_member(game)][game] = text
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("NOTICE.txt"), NOTICE)
        for name, records in (members | plays).items():
            content = msgspec.json.encode(records)
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, _COMPRESSION)
    return packed.getvalue()


def _plays_member(game: str) -> str:
    return f"plays/{game[:3]}.json"
