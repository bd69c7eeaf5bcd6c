"""Changes the text of a roster file, and leaves its comments and its layout alone."""

import re
from collections.abc import Iterable, Mapping, MutableMapping
from typing import Any, NamedTuple

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.container import Container
from tomlkit.items import Array, Table

from engine.teams.custom.players import REAL
from engine.teams.custom.roles import LINEUP, ROTATION
from engine.teams.custom.roster import FORMAT, PLAYER_HEADING
from engine.text.spelling import folded

_NEW_IN_FORMAT_2 = (REAL, LINEUP, ROTATION)
_ANOTHER_TABLE = re.compile(r"""\s*\[(?!\s*["']?players["']?\s*\.)""", re.IGNORECASE)


class Change(NamedTuple):
    player: int | None  # His place in the file. None for one of the team's keys.
    key: str  # Such as `speed` or `ttt.batting`.
    value: str | int  # A blank one removes the key.


def with_changes(text: str, changes: Iterable[Change]) -> str:
    document = tomlkit.parse(text)
    for change in changes:
        _apply(document, change)
        if change.value and change.key in _NEW_IN_FORMAT_2:
            _apply(document, Change(None, "format", FORMAT))
    return tomlkit.dumps(document)


def with_player(text: str, keys: Mapping[str, str | int]) -> str:
    """Add a player after the others."""
    document = tomlkit.parse(text)
    heading = _as_written(document, "players")
    players = document.get(heading, ())
    place = len(players)
    if isinstance(players, Array):
        players.append(tomlkit.inline_table())
        text = tomlkit.dumps(document)
    else:
        text = f"{text.rstrip()}\n\n[[{heading}]]\n"
    return with_changes(text, (Change(place, key, value) for key, value in keys.items()))


def without_player(text: str, place: int) -> str:
    """Comments on lines of their own stay, since they may be about the men who follow."""
    document = tomlkit.parse(text)
    if isinstance(players := document[_as_written(document, "players")], Array):
        del players[place]
        return tomlkit.dumps(document)
    lines = text.splitlines(keepends=True)
    start = [number for number, line in enumerate(lines) if PLAYER_HEADING.match(line)][place]
    ends = (n for n in range(start + 1, len(lines)) if _ANOTHER_TABLE.match(lines[n]))
    end = next(ends, len(lines))
    comments = [line for line in lines[start:end] if line.lstrip().startswith("#")]
    return "".join((*lines[:start], *comments, *lines[end:]))


def _apply(document: TOMLDocument, change: Change) -> None:
    player, key, value = change
    table: Any = document
    if player is not None:
        table = table[_as_written(document, "players")][player]
    game, _, name = key.rpartition(".")
    holder = table.get(_as_written(table, game)) if game else table
    new_key = tomlkit.key([_as_written(table, game), name] if game else name)
    if holder is not None and (written := _as_written(holder, name)) in holder:
        if not value:
            del holder[written]
        elif holder[written] != value:
            holder[written] = value
    elif value and player is None and _is_dotted(document, game):
        document.append(new_key, value)
    elif value and isinstance(table, Table) and _is_dotted(table.value, game):
        _add_last(table, new_key, value)
    elif value:
        (table.setdefault(game, {}) if holder is None else holder)[name] = value


def _as_written(table: MutableMapping[str, Any], key: str) -> str:
    return next((each for each in table if folded(each) == folded(key)), key)


def _is_dotted(table: Container, game: str) -> bool:
    """Whether a dotted key can be added: the game has no table or braces of its own."""
    return all(key.is_dotted() for key, _ in table.body if key and folded(key.key) == game)


def _add_last(table: Table, key: Any, value: str | int) -> None:
    """After his last key, and so ahead of any comment that introduces the next player."""
    body = table.value.body
    closing = []
    while body and body[-1][0] is None:
        closing.append(body.pop())
    table.append(key, value)
    body.extend(reversed(closing))
