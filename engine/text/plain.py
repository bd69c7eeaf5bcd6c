"""Keeps control characters, which a terminal would obey, out of names and other text."""

import re

from engine.errors import IllegalError, MalformedError

LONGEST_NAME = 80  # Of a player, a team or a save.

# Surrogates come only from bytes that could not be decoded, and cannot be saved.
PLAIN_TEXT = r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*"
_PLAIN = re.compile(PLAIN_TEXT)


def is_plain(text: str) -> bool:
    return _PLAIN.fullmatch(text) is not None


def require_plain(text: str, what: str = "") -> str:
    """The text, or `MalformedError`. `what` names it, if quoting it would not be enough."""
    if not is_plain(text):
        raise MalformedError(f"{what or repr(text)} holds a control character. Remove it.")
    return text


def made_plain(text: str) -> str:
    """A file's name, fit to show.

    >>> made_plain("bell\\a.toml")
    'bell?.toml'
    """
    return "".join(each if is_plain(each) else "?" for each in text)


def require_name(name: str, longest: int = LONGEST_NAME) -> str:
    """A title or a club's name, tidied, if it is fit to show."""
    tidy = " ".join(name.split())
    if not 1 <= len(tidy) <= longest:
        raise IllegalError(f"A name has from 1 to {longest} characters.")
    require_plain(name)
    return tidy
