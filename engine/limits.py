"""What a TOML file may hold: far more than real use needs. See `docs/reference/saves.md`."""

import re
import tomllib
from typing import Any

from engine.errors import MalformedError

MOST_BYTES = 4 * 2**20
# A save holds a copy of every roster and chart, and its schedule, each as one string. So this is
# its limit, while `MOST_BYTES` still holds for the rest of it, which is what takes time to parse.
MOST_SAVE_BYTES = 256 * 2**20
MOST_DEPTH = 16  # Tables and arrays, one inside another.
MOST_ITEMS = 10_000  # In one table or array.
MOST_PLAYERS = 1_000  # On one team.
MOST_STEPS = 10_000  # In the log of one game.
MOST_BATTERS = 1_000  # In one pitcher's outing.
MOST_PLAYS_UNATTENDED = 2_000  # Damaged cards or charts could keep a game from ever ending.

_Holder = dict[str, Any] | list[Any] | tuple[Any, ...]

# tomllib takes quadratic time over a dotted key, so a long one is caught before it is parsed.
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"\.(?:[ \t]*+(?:{_KEY_PART})[ \t]*+\.){{{4 * MOST_DEPTH}}}")
_STRING = re.compile(r"""'{3}(?s:.*?)(?:'{3}|\Z)|"(?:[^"\\\n]++|\\.)*+"?""")


def parse_toml(text: str, place: object) -> dict[str, Any]:
    """A document that is within the limits, or `MalformedError` naming its place."""
    check_text(text, place)
    try:
        document = tomllib.loads(text)
    except ValueError as error:  # Its own error, or a number too long to convert.
        raise MalformedError(f"{place} is not valid TOML: {error}.") from error
    except RecursionError as error:
        raise _too_deep(place) from error
    check_shape(document, place)
    return document


def check_text(text: str, place: object) -> None:
    """The limits that can be told without parsing."""
    if len(text) > MOST_BYTES and len(_STRING.sub("", text)) > MOST_BYTES:
        raise MalformedError(too_large(place))
    if _LONG_KEY.search(text):
        raise _too_deep(place)


def check_shape(holder: _Holder, place: object, depth: int = 1) -> None:
    if depth > MOST_DEPTH:
        raise _too_deep(place)
    if len(holder) > MOST_ITEMS:
        raise MalformedError(f"{place} has a table or array of more than {MOST_ITEMS:,} items.")
    for value in holder.values() if isinstance(holder, dict) else holder:
        if isinstance(value, dict | list | tuple):
            check_shape(value, place, depth + 1)


def require_at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise MalformedError(f"It has {count:,} {things}, and the limit is {most:,}.")


def too_large(place: object, most: int = MOST_BYTES) -> str:
    return f"{place} is over {most // 2**20} MB, the limit for such a file."


def _too_deep(place: object) -> MalformedError:
    return MalformedError(f"{place} is nested too deeply. The limit is {MOST_DEPTH} levels.")
