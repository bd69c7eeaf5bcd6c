"""Reads tables of statistics from Baseball-Reference, FanGraphs or a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from engine.errors import MalformedError
from engine.imports.delimited import rows_of, ungrouped
from engine.teams.custom import stat_lines
from engine.teams.custom.stat_lines import Figures
from engine.teams.custom.toml_table import LONGEST_NAME, as_text

MOST_ROWS = 20_000

LABELS = {
    "batting": stat_lines.BATTING,
    "pitching": stat_lines.PITCHING,
    "fielding": stat_lines.FIELDING,
}
# Judged: the usual share of a man's turns, for a table that lacks the column.
_WALKS, _EACH_OTHER_TURN = 0.08, 0.006

_CHECKS = {"batting": stat_lines.check_batting, "pitching": stat_lines.check_pitching}
# What is read only to work out a count that the table lacks.
_RATES = ("PA", "AVG", "SLG", "ISO", "BB%", "K%", "ERA", "WHIP", "H/9", "BB/9", "K/9", "HR/9")
_WORDS = {
    "name": "player playername players batter hitter pitcher fullname",
    "first": "firstname namefirst", "last": "lastname namelast surname",
    "last,first": "lastname,firstname", "id": "playerid playeradditional nameadditional",
    "team": "tm teamid team", "pos": "position positions possummary", "bats": "b", "throws": "",
    "b/t": "bats/throws", "T": "", "year": "season yearid", "IPouts": "outs",
    "G": "games gp", "AB": "atbats", "R": "runs", "H": "hits", "2B": "doubles d", "3B": "triples",
    "HR": "homeruns homers", "BB": "walks", "SO": "k strikeouts", "SB": "steals stolenbases",
    "HBP": "hp hb", "SH": "sac", "W": "wins", "L": "losses", "SV": "saves", "GS": "starts",
    "IP": "innings inningspitched", "ER": "earnedruns", "BF": "bfp tbf", "AVG": "ba",
    "K%": "so%", "H/9": "h9", "BB/9": "bb9", "K/9": "so9 so/9 k9", "HR/9": "hr9",
}  # fmt: skip
_COUNTS = {label for labels in LABELS.values() for label in labels.values()}
_HEADINGS = {
    spelling: heading
    for heading in (*_COUNTS, *_RATES, *_WORDS)
    for spelling in (heading.lower(), *_WORDS.get(heading, "").split())
}
_BLANK = frozenset({"", "-", "--", "---", "–", "—", "na", "n/a", "#n/a", "null", "nan", "none"})
_SUMMARY = re.compile(r"(?i)(.* )?(totals?|average)( .*|:)?|team|sum|rank in .*|[0-9]+ players")
_MARKED = re.compile(r"(.+?)\s*([*#?]?)\+?\s*(?:\(?HOF\)?|\([0-9]+-(?:man|day)[^)]*\))?(?:\\\w+)?")


@dataclass
class StatRow:
    """One player's row."""

    kind: str  # A key of `LABELS`.
    name: str
    mark: str  # Baseball-Reference's * for a left-hander, or # for a switch hitter.
    cells: Mapping[str, str]
    figures: Figures
    derived: list[str] = field(default_factory=list)  # The headings worked out from rates.


def read_tables(text: str, place: str) -> tuple[list[StatRow], list[str]]:
    """The players' rows of every table in a file, and a note on each row that had no figures."""
    lines: list[StatRow] = []
    notes, header, kind = [], None, ""
    for number, row in rows_of(text, place, lambda cell: bool(_heading(cell))):
        try:
            if found := _kind_of(headings := [_heading(cell) for cell in row]):
                header, kind = headings, found
            elif header and (line := _read_row(kind, header, row)):
                if line.figures:
                    lines.append(line)
                else:
                    notes.append(f"{place}, line {number}: {line.name} has no {kind} to read.")
            if len(lines) + len(notes) > MOST_ROWS:
                raise MalformedError(f"A file may have {MOST_ROWS:,} rows. Keep one team's.")
        except MalformedError as error:
            raise MalformedError(f"{place}, line {number}: {error}") from error
    if header is None:
        raise MalformedError(
            f"{place} has no table. It needs a row of headings with Name, and with AB for "
            "batters or IP for pitchers, parted by commas, semicolons or tabs."
        )
    return lines, notes


def _heading(cell: str) -> str:
    return _HEADINGS.get(re.sub(r"[\s_.▲▼*-]", "", cell[:40].lower()), "")


def _kind_of(headings: Sequence[str]) -> str:
    """What a row of headings is a table of; nothing, for any other row."""
    found = set(headings)
    if found.isdisjoint(("name", "last", "last,first")):
        return ""
    bats, pitches = found & {"AB", "PA"}, found & {"IP", "IPouts"}
    if bats and pitches and "RBI" in found:
        raise MalformedError("This table has both AB and IP. Part it into batting and pitching.")
    return "pitching" if pitches else "batting" if bats else "fielding" if "PO" in found else ""


def _read_row(kind: str, header: Sequence[str], row: Sequence[str]) -> StatRow | None:
    cells: dict[str, str] = {}
    for heading, cell in zip(header, row, strict=False):
        if heading == "T":
            heading = "3B" if cell[:1].isdigit() else "throws"
        if heading and (cell.lower() not in _BLANK or heading == "name"):
            if heading == "pos":
                cell = f"{cells.get(heading, '')} {cell}"
            elif cells.get(heading, cell) != cell and heading in _COUNTS:
                raise MalformedError(f"Two columns give {heading}, and they differ. Remove one.")
            cells[heading] = cell if heading == "pos" else cells.get(heading, cell)
    last, _, first = cells.get("last,first", "").partition(",")
    written = cells.get("name") or f"{cells.get('first', first)} {cells.get('last', last)}"
    if not (found := _MARKED.fullmatch(as_text(written, 4 * LONGEST_NAME))):
        return None
    if _SUMMARY.fullmatch(name := found[1]):
        return None
    if any(row[len(header) :]):
        raise MalformedError(
            f"{name}'s row has {len(row)} cells, and the headings only {len(header)}. "
            "Put double quotes round a name that has a comma."
        )
    try:
        line = StatRow(
            kind, as_text(name, LONGEST_NAME), found[2], cells, dict(_counts(kind, cells))
        )
        _derive(line)
        if kind in _CHECKS and line.figures.keys().isdisjoint(("at_bats", "outs")):
            line.figures = {}
        elif kind in _CHECKS:
            _CHECKS[kind](line.figures)
    except MalformedError as error:
        raise MalformedError(f"{name[:LONGEST_NAME]}: {error}") from error
    return line


def _counts(kind: str, cells: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    if "IPouts" in cells:
        yield "outs", stat_lines.read_count(ungrouped(cells["IPouts"]), "IPouts")
    for name, label in LABELS[kind].items():
        if label in cells and name == "outs":
            innings = re.sub(r",(?=[0-9]{3}(\.|$))(?!333|66[67])", "", cells[label]).replace(
                ",", "."
            )
            innings = re.sub(r" ?(2/3|⅔)$", ".2", re.sub(r" ?(1/3|⅓)$", ".1", innings))
            yield name, stat_lines.read_innings(re.sub(r"^\.", "0.", innings), label)
        elif label in cells:
            yield name, stat_lines.read_count(ungrouped(cells[label]), label)


def _derive(line: StatRow) -> None:
    """Work out missing counts from rates, which are all that FanGraphs shows at first."""
    figures = line.figures

    def rate(label: str) -> float | None:
        text = line.cells.get(label, "").replace(",", ".").replace(" ", "")
        if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]+%?", text):
            return None
        value = float(text.rstrip("%"))
        return value / 100 if label.endswith("%") and (text.endswith("%") or value > 1) else value

    def fill(name: str, per: float | None, size: float | None, less: float = 0) -> None:
        if name not in figures and per is not None and size is not None:
            figures[name] = min(stat_lines.LARGEST_FIGURE, max(0, round(per * size - less)))
            line.derived.append(LABELS[line.kind][name])

    if line.kind == "pitching" and "outs" in figures:
        by_nine = {"earned_runs": "ERA", "hits": "H/9", "walks": "BB/9", "strikeouts": "K/9"}
        for name, label in (by_nine | {"homers": "HR/9"}).items():
            fill(name, rate(label), figures["outs"] / 27)
        if "walks" in figures:
            fill("hits", rate("WHIP"), figures["outs"] / 3, figures["walks"])
    elif line.kind == "batting":
        trips = rate("PA")
        fill("walks", rate("BB%"), trips)
        fill("strikeouts", rate("K%"), trips)
        others = ("hit_by_pitch", "sacrifices", "sacrifice_flies")
        not_at_bats = fsum(figures.get(name, _EACH_OTHER_TURN * (trips or 0)) for name in others)
        fill("at_bats", 1, trips, not_at_bats + figures.get("walks", _WALKS * (trips or 0)))
        if average := rate("AVG"):
            fill("at_bats", 1 / average, figures.get("hits"))
        fill("hits", average, figures.get("at_bats"))
        slugging = rate("SLG")
        power = slugging - average if slugging and average else rate("ISO")
        if power and {"at_bats", "hits", "homers"} <= figures.keys():
            # Of the other extra bases, about one in twelve is a triple's second.
            bases = max(0, power * figures["at_bats"] - 3 * figures["homers"])
            bases = min(bases, max(0, figures["hits"] - figures["homers"]))
            fill("triples", 1 / 12, bases)
            fill("doubles", 1, bases, 2 * figures["triples"])
