"""A saved draft: one TOML file. A finished one is where its clubs are kept."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.competition.draft import Draft, DraftCharter
from engine.errors import TttError
from engine.match.drafted import DraftedClub
from engine.storage import files, locks, paths, saves
from engine.storage.parts import damage_in, read_part, write_part

KIND = "draft"


class _Document(Struct):
    kind: Literal["draft"]
    title: str
    draft: dict[str, object]
    end: dict[str, int]


def new_draft_path(charter: DraftCharter) -> Path:
    return paths.new_path(saves.saves_dir(), charter.title, ".toml")


def save_draft(path: Path, draft: Draft) -> None:
    charter, owners = msgspec.to_builtins(draft.charter), len(draft.charter.owners)
    picks = len(draft.charter.picks)
    round = f"round {picks // owners + 1} of {draft.rounds}"
    status = f"{owners} clubs drafted" if draft.is_over else round
    now = datetime.now().astimezone()
    summary = saves.Summary(KIND, charter.pop("title"), status, picks, draft.is_over, now)
    locks.claim(path)
    write_part(path, msgspec.structs.asdict(summary) | {"draft": charter, "end": {"picks": picks}})


def read_draft(path: Path) -> DraftCharter:
    document = read_part(path, _Document)
    charter = files.convert(document.draft | {"title": document.title}, DraftCharter, path)
    with damage_in(path):
        charter.check()
    return charter


def drafted_clubs() -> list[DraftedClub]:
    """The clubs of every finished draft that can be read, the latest draft first."""
    clubs = []
    for listing in saves.list_saves():
        if listing.summary.kind == KIND and listing.summary.finished:
            with suppress(TttError):  # The cause is told when the draft itself is opened.
                clubs += read_draft(listing.path).clubs()
    return clubs
