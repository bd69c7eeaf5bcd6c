"""Cuts an event file into games, and a game into records."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from engine.errors import MalformedError

# The fields that each kind of record has, its name included. Those of the rest are not needed.
_FIELDS = {"id": 2, "info": 2, "start": 6, "sub": 6, "play": 7}
_FIELDS |= dict.fromkeys(("badj", "padj", "radj", "ladj", "presadj"), 3)
_UNUSED = frozenset({"", "version", "com", "data"})

_HEADING = re.compile(r'\n[ \t"]*id[ \t"]*,', re.IGNORECASE)
_YEAR = re.compile(r"\ninfo,date,([0-9]{4})/")
_DELIMITER = re.compile(r"[,;\t]")
_TO_TIDY = re.compile(r'["\s]')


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
    # In order: `play`, `sub`, and the adjustments `badj`, `padj`, `radj`, `ladj` and `presadj`.
    events: list[Record] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.heading.fields[0].upper()

    def fact(self, name: str, default: str | None = None) -> str:
        """An `info` record's value, such as `usedh`, or the official `wp`, `lp` and `save`."""
        if found := self.info.get(name):
            return "".join(found.fields[1:2])
        if default is None:
            raise self.fault(self.heading, f"This game has no info,{name} record. Add one")
        return default

    def clubs(self) -> tuple[str, str]:
        return self.fact("visteam").upper(), self.fact("hometeam").upper()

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
        return fault_at(self.file, record.line, message)

    @contextmanager
    def reading(self, record: Record) -> Iterator[None]:
        """Add the place to whatever is found wrong."""
        try:
            yield
        except MalformedError as error:
            raise self.fault(record, str(error)) from error


class GameText(NamedTuple):
    """One game's lines, not yet read, so that a fault in them spoils no other game."""

    file: str
    line: int  # Of its `id` record.
    text: str

    @property
    def id(self) -> str:
        return fields_of(self.text.partition("\n")[0])[1].upper()

    def year(self) -> int:
        found = _YEAR.search(self.text)  # The usual spelling saves reading all the records twice.
        return int(found[1]) if found else self.records().day().year

    def records(self) -> GameRecords:
        records = _records(self.file, self.text, self.line)
        game = GameRecords(self.file, next(records))
        for record in records:
            if record.kind == "info":
                game.info[record.fields[0].lower()] = record
            elif record.kind == "start":
                game.starts.append(record)
            else:
                game.events.append(record)
        return game


def games_in(file: str, text: str) -> Iterator[GameRecords]:
    return (game.records() for game in cut_into_games(file, text))


def cut_into_games(file: str, text: str) -> Iterator[GameText]:
    starts = [found.start() for found in _HEADING.finditer(f"\n{text}")]
    before = text[: starts[0]] if starts else text
    if stray := next(_records(file, before, 1), None):
        raise fault_at(file, stray.line, "A game must begin with a line such as id,NYA192704120")
    if not starts:
        raise MalformedError(f"{file} holds no game. Download it again, or move it away.")
    line = 1 + before.count("\n")
    for start, end in pairwise([*starts, len(text)]):
        yield GameText(file, line, text[start:end])
        line += text.count("\n", start, end)


def fields_of(line: str, delimiter: str = ",") -> list[str]:
    """A line at a time, so that one stray quotation mark cannot swallow the lines below."""
    line = line.strip("\x1a")  # Files from DOS end with that.
    if not _TO_TIDY.search(line):
        return line.split(delimiter)
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = [line]
    return [each.strip() for each in fields]


def delimiter_of(line: str) -> str:
    """The one after its first field, since a spreadsheet may have saved it without commas."""
    found = _DELIMITER.search(line.lstrip())
    return found[0] if found else ","


def is_whole_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 9


def whole_number(text: str, name: str, least: int, most: int) -> int:
    if is_whole_number(text) and least <= int(text) <= most:
        return int(text)
    raise MalformedError(f"The {name} is {text[:20]!r}. Write a number from {least} to {most}")


def fault_at(file: str, line: int, message: str) -> MalformedError:
    return MalformedError(f"{file}, line {line}: {message}.")


def _records(file: str, text: str, first_line: int) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), first_line):
        kind, *fields = fields_of(line)
        kind = kind.lower()
        if kind in _UNUSED and (kind or not any(fields)):
            continue
        if kind not in _FIELDS:
            advice = "A line begins with a word such as id, info, start, play or sub, and a comma"
            raise fault_at(file, number, f"{line[:40]!r} is not a record. {advice}")
        if len(fields) + 1 < _FIELDS[kind]:
            counts = f"{_FIELDS[kind]} fields, not {len(fields) + 1}"
            raise fault_at(file, number, f"A {kind} record has {counts}. Complete the line")
        yield Record(number, kind, fields)
