"""Changes one line of a roster file, and leaves its comments and its layout alone."""

from collections.abc import MutableMapping
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import Table

from engine.text.spelling import folded


def with_line(text: str, player: int | None, key: str, value: str) -> str:
    """Set a key, such as `speed` or `ttt.batting`, for one player or else for the team.

    A blank value removes it.
    """
    document = tomlkit.parse(text)
    players: Any = document[_as_written(document, "players")]
    table = document if player is None else players[player]
    game, _, name = key.rpartition(".")
    holder = table.get(_as_written(table, game)) if game else table
    if holder is not None and (written := _as_written(holder, name)) in holder:
        if value:
            holder[written] = value
        else:
            del holder[written]
    elif value and player is None and _is_dotted(document, game):
        document.append(tomlkit.key([_as_written(table, game), name]), value)
    elif value and isinstance(table, Table) and _is_dotted(table.value, game):
        _add_last(table, tomlkit.key([_as_written(table, game), name] if game else name), value)
    elif value:
        (table.setdefault(game, {}) if holder is None else holder)[name] = value
    return tomlkit.dumps(document)


def _as_written(table: MutableMapping[str, Any], key: str) -> str:
    return next((each for each in table if folded(each) == key), key)


def _is_dotted(table: Container, game: str) -> bool:
    """Whether a dotted key can be added: the game has no table or braces of its own."""
    return all(key.is_dotted() for key, _ in table.body if key and folded(key.key) == game)


def _add_last(table: Table, key: Any, value: str) -> None:
    """After his last key, and so ahead of any comment that introduces the next player."""
    body = table.value.body
    closing = []
    while body and body[-1][0] is None:
        closing.append(body.pop())
    table.append(key, value)
    body.extend(reversed(closing))
