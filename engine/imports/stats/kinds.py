"""Decides whether each column of a table is among batting, pitching or fielding."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from engine.imports.stats.headings import (
    BATTING,
    FIELDING,
    PITCHING,
    PLAYERS,
    TIME_AT,
    USED,
    is_marked_pitching,
    is_pitchers_own,
    section_of,
)
from engine.imports.stats.tables import Table, marks_sections

_TURNS = frozenset({"AB", "PA"})
_INNINGS = frozenset({"IP", "IPouts"})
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
        first = next(filter(None, marks))
        marks += [""] * (len(meanings) - len(marks))
        kinds = list(accumulate(marks, lambda kind, mark: mark or kind, initial=first))[1:]
        if _has_sizes(kinds, meanings):
            return kinds
    if _is_two_way(table, meanings):
        return _parted(table, meanings)
    return [_one_kind(table, set(meanings))] * len(meanings)


def _has_sizes(kinds: Sequence[str], meanings: Sequence[str]) -> bool:
    """Whether at-bats and innings fall in the sections that they should."""
    found = set(zip(kinds, meanings, strict=True))
    return all(
        kind not in kinds or any((kind, size) in found for size in sizes)
        for kind, sizes in ((BATTING, _TURNS), (PITCHING, _INNINGS))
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
    return PLAYERS if has("pos", "bats", "throws", "b/t", "id", *TIME_AT) else ""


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
    return 2 * len(batters) > 3 * len(pitchers)


def _parted(table: Table, meanings: Sequence[str]) -> list[str]:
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
