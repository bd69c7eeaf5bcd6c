"""Decides whether each column of a table is among batting, pitching or fielding."""

from collections.abc import Collection, Sequence

from engine.imports.stats.headings import (
    ABOUT_THE_MAN,
    BATTING,
    FIELDING,
    PITCHING,
    PLAYERS,
    SIZES,
    USED,
    is_marked_pitching,
    is_pitchers_own,
    section_of,
)
from engine.imports.stats.tables import Table, marks_sections

_TURNS = SIZES[BATTING]
_BATTERS_TO_A_PITCHER = 1.5  # Judged: with more than this, the at-bats are their own.
_RUNS_ALLOWED = frozenset({"ER", "ERA", "WHIP"})
_ONLY_PITCHING = frozenset(USED[PITCHING]) - {*USED[BATTING], "BABIP"}
_ONLY_BATTING = (frozenset(USED[BATTING]) - {*USED[PITCHING]}) | _TURNS


def kinds_of(table: Table, meanings: Sequence[str]) -> list[str]:
    """For each column. They are all blank if the table is of no known kind."""
    if marks_sections(table.sections):
        marks = [section_of(cell) for cell in table.sections[: len(meanings)]]
    else:  # Each heading may name its own, as "Pitching H" does.
        marks = [section_of(x) if meanings[at] else "" for at, x in enumerate(table.headings)]
    if len(set(marks) - {""}) > 1:
        kinds = _carried_on(marks, len(meanings))
        if _has_sizes(kinds, meanings):
            return kinds
    if _is_two_way(table, meanings):
        return _split_by_kind(table, meanings)
    return [_one_kind(table, set(meanings))] * len(meanings)


def _carried_on(marks: Sequence[str], columns: int) -> list[str]:
    """Each section runs until the next is marked. The first takes the columns before it too."""
    kinds, kind = [], next(filter(None, marks))
    for at in range(columns):
        if at < len(marks) and marks[at]:
            kind = marks[at]
        kinds.append(kind)
    return kinds


def _has_sizes(kinds: Sequence[str], meanings: Sequence[str]) -> bool:
    """Whether at-bats and innings fall in the sections that they should."""
    found = set(zip(kinds, meanings, strict=True))
    return all(
        kind not in kinds or any((kind, size) in found for size in sizes)
        for kind, sizes in SIZES.items()
    )


def _one_kind(table: Table, meanings: Collection[str]) -> str:
    def has(*some: str) -> bool:
        return any(each in meanings for each in some)

    if has("PO") and not has(*_TURNS, "H", "SO", "BB"):
        return FIELDING
    if has("IP") or (has("IPouts") and has("BF", *_RUNS_ALLOWED)):
        return PITCHING
    if has(*_TURNS):
        return PITCHING if any(map(is_marked_pitching, table.headings)) else BATTING
    if has("IPouts", *_RUNS_ALLOWED):
        return PITCHING
    if has("H", "AVG", "HR"):
        return BATTING
    return PLAYERS if has(*ABOUT_THE_MAN) else ""


def _is_two_way(table: Table, meanings: Sequence[str]) -> bool:
    """A table of pitching may have at-bats too, but only against its pitchers."""
    turns = [at for at, meaning in enumerate(meanings) if meaning in _TURNS]
    if not turns or "IP" not in meanings:
        return False
    if len({tuple(table.cells_under(at)) for at, x in enumerate(meanings) if x == "H"}) > 1:
        return True
    if "RBI" in meanings and not is_marked_pitching(table.headings[meanings.index("RBI")]):
        return True
    pitchers = [x for x in table.cells_under(meanings.index("IP")) if x.strip("0.,")]
    batters = [x for x in table.cells_under(turns[0]) if x.strip("0.,")]
    return len(batters) > _BATTERS_TO_A_PITCHER * len(pitchers)


def _split_by_kind(table: Table, meanings: Sequence[str]) -> list[str]:
    """The second kind begins at a heading that only it has, or at one that comes again."""
    turns = next(at for at, meaning in enumerate(meanings) if meaning in _TURNS)
    innings = meanings.index("IP")
    first, second = (BATTING, PITCHING) if turns < innings else (PITCHING, BATTING)

    def begins_second(at: int) -> bool:
        if meanings[at] and meanings[at] in meanings[:at]:
            return True
        if second == BATTING:
            return meanings[at] in _ONLY_BATTING
        return meanings[at] in _ONLY_PITCHING or is_pitchers_own(table.headings[at])

    border = next(filter(begins_second, range(min(turns, innings) + 1, len(meanings))))
    return [first] * border + [second] * (len(meanings) - border)
