"""Writes TOML with tomlkit, a table at a time, because building one large document is slow."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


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
    for label, value in table.items():
        key = label if _BARE_KEY.fullmatch(label) else tomlkit.key(label).as_string()
        path = f"{name}.{key}".lstrip(".")
        if isinstance(value, dict):
            nested.append((path, value, f"\n[{path}]\n"))
        elif isinstance(value, list | tuple) and value and isinstance(value[0], dict):
            nested += [(path, each, f"\n[[{path}]]\n") for each in value]
        elif value is not None:
            yield f"{key} = {_value(value)}\n"
    for each in nested:
        yield from _parts(*each)


def _value(value: Any) -> str:
    if isinstance(value, str) and "\n" in value and _needs_no_escapes(value):
        # TOML drops the newline after the opening quotes; tomlkit's releases differ over adding it.
        return f"'''\n{value}'''"
    return str(tomlkit.item(value).as_string())


def _needs_no_escapes(text: str) -> bool:
    return "'''" not in text and text.replace("\n", "").isprintable()
