"""Matches a typed name to a known one, whatever its letter case and spacing."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from engine.errors import MalformedError

_NEAR = 0.7  # Judged: how alike two names must be, for one to be suggested for the other.
_SEPARATORS = re.compile(r"[\s_-]+")


def folded(name: str) -> str:
    """The form in which two names are compared.

    >>> folded("Park Factor"), folded("batting-vs-left")
    ('park_factor', 'batting_vs_left')
    """
    return _SEPARATORS.sub("_", name.strip().casefold())


def spelled(word: str, known: Collection[str], what: str) -> str:
    """The known name that was meant, or a `MalformedError` that suggests one.

    >>> spelled("hr", ["HR", "T"], "a rating")
    'HR'
    """
    if (name := find_name(word, known)) is None:
        raise MalformedError(f"{word!r} is not {what}. {suggestion(word, known)}")
    return name


def suggestion(word: str, known: Iterable[str]) -> str:
    """
    >>> suggestion("prak", ["park", "year"]), suggestion("city", ["park", "year"])
    ('Did you mean park?', 'Choose from: park, year.')
    """
    names = {folded(name): name for name in known}
    if near := get_close_matches(folded(word), names, n=1, cutoff=_NEAR):
        return f"Did you mean {names[near[0]]}?"
    return f"Choose from: {', '.join(names.values())}." if names else "Remove it."


def find_name(word: str, known: Collection[str]) -> str | None:
    """The known name that was meant, if any."""
    if word in known:
        return word
    wanted = folded(word)
    return next((name for name in known if folded(name) == wanted), None)
