"""Cuts an event file into games, and reads the records that head each."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import MalformedError

# The fields that each kind of record has, its name included. Those of the rest are not needed.
_FIELDS = {"id": 2, "info": 2, "start": 6, "sub": 6, "play": 7, "badj": 3, "padj": 3, "radj": 3}
_UNUSED = frozenset({"", "version", "com", "data", "ladj", "presadj"})


class Record(NamedTuple):
    line: int
    kind: str
    fields: list[str]


@dataclass
class GameRecords:
    file: str
    heading: Record
    info: dict[str, Record] = field(default_factory=dict)
    starts: list[Record] = field(default_factory=list)
    events: list[Record] = field(default_factory=list)  # All that follows the starting lineups.

    @property
    def id(self) -> str:
        return self.heading.fields[0].upper()

    def fact(self, name: str, default: str | None = None) -> str:
        if found := self.info.get(name):
            return "".join(found.fields[1:2])
        if default is None:
            raise self.fault(self.heading, f"This game has no info,{name} record. Add one")
        return default

    def day(self) -> date:
        text = self.fact("date")
        try:
            year, month, day = re.split("[-/]", text)
            if len(year) == 4:
                return date(int(year), int(month), int(day))
        except (ValueError, OverflowError):
            pass
        raise self.fault(self.info["date"], f"{text!r} is not a date. Write it as 1927/04/12")

    def number(self) -> int:
        """Which game of a doubleheader it is, or 0."""
        with self.reading(self.info.get("number", self.heading)):
            return whole_number(self.fact("number", "") or "0", "game's number", 0, 9)

    def fault(self, record: Record, message: str) -> MalformedError:
        return _fault(self.file, record.line, message)

    @contextmanager
    def reading(self, record: Record) -> Iterator[None]:
        """Add the place to whatever is found wrong."""
        try:
            yield
        except MalformedError as error:
            raise self.fault(record, str(error)) from error


def games_in(file: str, text: str) -> Iterator[GameRecords]:
    game = None
    for record in _records(file, text):
        if record.kind == "id":
            if game:
                yield game
            game = GameRecords(file, record)
        elif game is None:
            raise _fault(file, record.line, "A game must begin with a line such as id,NYA192704120")
        elif record.kind == "info":
            game.info["".join(record.fields[:1]).lower()] = record
        else:
            (game.starts if record.kind == "start" else game.events).append(record)
    if game is None:
        raise MalformedError(f"{file} holds no game. Download it again, or move it away.")
    yield game


def fields_of(line: str) -> list[str]:
    """A line at a time, so that one stray quotation mark cannot swallow the lines below."""
    try:
        fields = next(csv.reader([line], skipinitialspace=True)) if '"' in line else line.split(",")
    except csv.Error:
        fields = [line]
    return [each.strip() for each in fields]


def whole_number(text: str, name: str, least: int, most: int) -> int:
    if text.isascii() and text.isdigit() and len(text) < 9 and least <= int(text) <= most:
        return int(text)
    raise MalformedError(f"The {name} is {text[:20]!r}. Write a number from {least} to {most}")


def _records(file: str, text: str) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), 1):
        kind, *fields = fields_of(line.strip("\x1a"))  # Files from DOS end with that.
        kind = kind.lower()
        if kind in _UNUSED and (kind or not any(fields)):
            continue
        if kind not in _FIELDS:
            advice = "A line begins with a word such as id, info, start, play or sub, and a comma"
            raise _fault(file, number, f"{line[:40]!r} is not a record. {advice}")
        if len(fields) + 1 < _FIELDS[kind]:
            counts = f"{_FIELDS[kind]} fields, not {len(fields) + 1}"
            raise _fault(file, number, f"A {kind} record has {counts}. Complete the line")
        yield Record(number, kind, fields)


def _fault(file: str, line: int, message: str) -> MalformedError:
    return MalformedError(f"{file}, line {line}: {message}.")
