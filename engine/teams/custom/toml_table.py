"""A table of a hand-written TOML file. Keys may be in any case, and errors name their line."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from engine.errors import MalformedError
from engine.text.plain import require_plain
from engine.text.spelling import folded, spelled

LONGEST_LINE, MOST_LINES = 1000, 100


class PlacedError(MalformedError):
    """A complaint that already names its file and line."""

    key = ""  # The one at fault, such as `pitching` or `ttt.batting`.


class TomlTable:
    """`lines` are the numbered lines of the file that hold it, and `title` is whose it is."""

    def __init__(
        self,
        values: Mapping[str, Any],
        file: str,
        lines: Sequence[tuple[int, str]],
        title: str = "",
    ) -> None:
        self._file, self._lines, self.title = file, lines, title
        self.values: dict[str, Any] = {}
        for key, value in values.items():
            if folded(key) in self.values:
                with self.at(key):
                    raise MalformedError(f"{key} is given twice. Remove one.")
            self.values[folded(key)] = value

    @contextmanager
    def at(self, *keys: str) -> Iterator[None]:
        """Add the file, the line and this key, which may be nested, to any error raised inside."""
        try:
            yield
        except PlacedError:
            raise
        except MalformedError as error:
            line = f"line {self._line_of(keys)}" if self._lines else ""
            place = ", ".join(filter(None, (self._file, line, self.title, ".".join(keys))))
            placed = PlacedError(f"{place}: {error}")
            placed.key = ".".join(keys)
            raise placed from error

    def allow(self, known: Collection[str], what: str) -> None:
        for key in self.values:
            with self.at(key):
                spelled(key, known, what)

    def text(self, key: str, longest: int = LONGEST_LINE) -> str:
        with self.at(key):
            return as_text(self.values.get(key, ""), longest)

    def number(self, key: str, least: int, most: int) -> int | None:
        with self.at(key):
            if (value := self.values.get(key)) is None:
                return None
            if (
                not re.fullmatch(r"[0-9]{1,9}", str(value).strip())
                or not least <= int(value) <= most
            ):
                raise MalformedError(f"Write a whole number from {least} to {most}, not {value!r}.")
            return int(value)

    def lines(self, key: str, but: str = "") -> dict[str, str]:
        """A nested table of text, such as the `batting` and `running` of `ttt.batting`."""
        with self.at(key):
            if not isinstance(nested := self.values.get(key, {}), dict):
                raise MalformedError(f'Name the line as well, as in {key}.NAME = "…".')
        lines = {}
        for name, value in nested.items():
            if but and folded(name) == but:
                continue
            with self.at(key, folded(name)):
                if folded(name) in lines:
                    raise MalformedError(f"{name} is given twice. Remove one.")
                lines[folded(name)] = as_text(value)
        return lines

    def block(self, key: str, name: str) -> str:
        """Text of several lines in a nested table, with its line breaks."""
        nested = self.values.get(key)
        given = nested.items() if isinstance(nested, dict) else ()
        text = next((value for each, value in given if folded(each) == name), "")
        with self.at(key, name):
            if not isinstance(text, str) or text.count("\n") > MOST_LINES:
                raise MalformedError(f"Paste up to {MOST_LINES} lines, between ''' and '''.")
            return "\n".join(map(as_text, text.splitlines()))

    def _line_of(self, keys: Sequence[str]) -> int:
        found, rest = self._lines[0][0], list(self._lines)
        for key in keys:
            word = re.compile(rf"(?<![a-z0-9]){re.escape(folded(key))}(?![a-z0-9])(?!_[a-z])")
            for place, (number, line) in enumerate(rest):
                if word.search(folded(re.split("[=#]", line)[0])):
                    found, rest = number, rest[place:]
                    break
        return found


def as_text(value: object, longest: int = LONGEST_LINE) -> str:
    """Text on one line. A list is its items, and a table is its names and values in turn."""
    if isinstance(value, dict):
        value = [each for pair in value.items() for each in pair]
    parts = value if isinstance(value, list) else [value]
    if not all(type(part) in (str, int, float) for part in parts):
        raise MalformedError("Write this as text, in double quotes.")
    text = " ".join(" ".join(map(str, parts)).split())
    if len(text) > longest:
        raise MalformedError(f"This has {len(text)} characters. Keep it to {longest}.")
    if any("\u202a" <= each <= "\u202e" for each in text):
        raise MalformedError(f"{text!r} holds a mark that reverses the text after it. Remove it.")
    return unicodedata.normalize("NFC", require_plain(text))
