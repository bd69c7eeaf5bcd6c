"""The batting order and the rotation that a roster file names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.baseball.field import CATCHER, DESIGNATED_HITTER, POSITION_LABELS
from engine.baseball.team import Team
from engine.errors import MalformedError
from engine.scouting.custom_club import RosterFile, Spot
from engine.teams.custom.toml_table import TomlTable
from engine.teams.drafted import as_reliever
from engine.text.prose import ordinal
from engine.text.spelling import spelled

LINEUP, ROTATION = "lineup", "rotation"  # A player's keys.
LONGEST_ROTATION = 9
LINEUP_POSITIONS = {POSITION_LABELS[at]: at for at in range(CATCHER, DESIGNATED_HITTER + 1)}


def write_spot(spot: Spot) -> str:
    return f"{spot.number} {POSITION_LABELS[spot.position]}"


def read_spot(table: TomlTable) -> Spot | None:
    if not (text := table.text(LINEUP)):
        return None
    with table.at(LINEUP):
        if not (found := re.fullmatch(r"([1-9])[ .,]+(\S+)", text)):
            raise MalformedError(f'Write where he bats and plays, as "3 RF", and not {text!r}.')
        label = spelled(found[2], LINEUP_POSITIONS, "a position in the lineup")
    return Spot(int(found[1]), LINEUP_POSITIONS[label])


def read_turn(table: TomlTable) -> int | None:
    return table.number(ROTATION, 1, LONGEST_ROTATION)


def require_one_in_each_role(tables: Sequence[TomlTable]) -> None:
    holders: dict[str, TomlTable] = {}

    def take(table: TomlTable, key: str, role: str) -> None:
        if (holder := holders.setdefault(role, table)) is not table:
            with table.at(key):
                raise MalformedError(f"{holder.title} already {role}. Change one of them.")

    for table in tables:
        if spot := read_spot(table):
            take(table, LINEUP, f"bats {ordinal(spot.number)}")
            take(table, LINEUP, f"plays {POSITION_LABELS[spot.position]}")
        if turn := read_turn(table):
            take(table, ROTATION, f"is {ordinal(turn)} in the rotation")


def with_roles(team: Team, roster_file: RosterFile) -> Team:
    """A copy with the file's order and rotation. If it names a rotation, the rest only relieve."""
    has_rotation = any(own.turn for own in roster_file.players)
    men = [
        (own, as_reliever(player) if has_rotation and not own.turn else player)
        for own, player in zip(roster_file.players, team.players, strict=True)
    ]
    spots = {own.spot: player for own, player in men if own.spot}
    turns = {own.turn: player for own, player in men if own.turn}
    return replace(
        team,
        players=tuple(player for _, player in men),
        order=tuple((spots[spot], spot.position) for spot in sorted(spots)),
        rotation=tuple(turns[turn] for turn in sorted(turns)),
    )
