"""A saved draft: one TOML file. A finished one is where its clubs are kept."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from engine.competition.draft import Draft, DraftConfig
from engine.errors import TttError
from engine.storage import files, locks, paths, saves
from engine.storage.documents import damage_in, read_part, write_part
from engine.teams.drafted import DraftedClub

KIND = "draft"


class DraftFile(Struct, frozen=True):
    path: Path
    config: DraftConfig

    def clubs(self) -> list[DraftedClub]:
        """Their ids come from the file's name, which no other save has and renaming leaves."""
        return self.config.clubs(self.path.stem)


class _Document(Struct):
    kind: Literal["draft"]
    title: str
    draft: dict[str, object]
    end: dict[str, int]


def new_draft_path(config: DraftConfig) -> Path:
    return paths.new_path(saves.saves_dir(), config.title, ".toml")


def save_draft(path: Path, draft: Draft) -> None:
    config, owners = msgspec.to_builtins(draft.config), len(draft.config.owners)
    picks = len(draft.config.picks)
    round = f"round {picks // owners + 1} of {draft.rounds}"
    status = f"{owners} teams drafted" if draft.is_over else round
    now = datetime.now().astimezone()
    summary = saves.Summary(KIND, config.pop("title"), status, picks, draft.is_over, now)
    locks.claim(path)
    write_part(path, msgspec.structs.asdict(summary) | {"draft": config, "end": {"picks": picks}})


def read_draft(path: Path) -> DraftConfig:
    document = read_part(path, _Document)
    config = files.convert(document.draft | {"title": document.title}, DraftConfig, path)
    with damage_in(path):
        config.check()
    return config


def drafted_clubs() -> list[DraftedClub]:
    """The clubs of every finished draft that can be read, the latest draft first."""
    clubs = []
    for listing in saves.list_saves():
        if listing.summary.kind == KIND and listing.summary.finished:
            with suppress(TttError):  # The cause is told when the draft itself is opened.
                clubs += DraftFile(listing.path, read_draft(listing.path)).clubs()
    return clubs
