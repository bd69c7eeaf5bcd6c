"""The famous moments, which are listed in `assets/moments.toml`."""

import tomllib
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import assets
from engine.history.starts import Start, read_start


class Moment(Struct, frozen=True, forbid_unknown_fields=True):
    key: str  # Its start, as `NYN198610250:b10`.
    title: str
    manage: Literal["away", "home"]  # The side that is offered first.
    # The next four are as the files have them, so that the list needs no download.
    teams: tuple[str, str]
    occasion: str
    situation: str
    facing: str
    about: str

    @property
    def start(self) -> Start:
        return read_start(self.key)

    @property
    def year(self) -> int:
        return int(self.key[3:7])

    @property
    def team(self) -> str:
        return self.teams[self.manage == "home"]


@cache
def moments() -> dict[str, Moment]:
    """By key, the earliest first."""
    listed = tomllib.loads(assets.read("moments.toml"))["moment"]
    return {each.key: each for each in msgspec.convert(listed, list[Moment])}
