"""Writes TOML with tomlkit, a table at a time, because building one large document is slow."""

from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit


def write_table(name: str, table: Mapping[str, Any]) -> str:
    """A table and those nested in it. With no name, the top of a document.

    >>> print(write_table("team", {"year": 1927, "players": [{"name": "Ruth"}]}).strip())
    [team]
    year = 1927
    <BLANKLINE>
    [[team.players]]
    name = "Ruth"
    """
    return "".join(_parts(name, table, f"\n[{name}]\n" if name else ""))


def _parts(name: str, table: Mapping[str, Any], heading: str) -> Iterable[str]:
    yield heading
    nested: list[tuple[str, Mapping[str, Any], str]] = []
    for key, value in table.items():
        path = f"{name}.{key}".lstrip(".")
        if isinstance(value, dict):
            nested.append((path, value, f"\n[{path}]\n"))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            nested += [(path, each, f"\n[[{path}]]\n") for each in value]
        elif value is not None:
            yield f"{key} = {_value(value)}\n"
    for each in nested:
        yield from _parts(*each)


def _value(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        # TOML drops a newline that follows the opening quotes. A literal string needs no escapes.
        is_literal = "'''" not in value and value.replace("\n", "").isprintable()
        return tomlkit.string("\n" + value, literal=is_literal, multiline=True).as_string()
    return str(tomlkit.item(value).as_string())
