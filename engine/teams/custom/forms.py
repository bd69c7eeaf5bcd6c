"""The forms for a player and for a team: their fields, and what an answer changes in the file."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from engine.baseball.field import PITCHER, POSITION_LABELS
from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.custom_club import RosterFile
from engine.teams.custom import stat_lines
from engine.teams.custom.cards import grades_of
from engine.teams.custom.editing import Change, with_changes, with_player
from engine.teams.custom.players import REAL, ParsedPlayer, positions_in, read_player
from engine.teams.custom.roster import tables_of
from engine.teams.custom.toml_table import TomlTable
from engine.teams.custom.typed import WHOLE_CARD
from engine.text.pairs import join_pairs, split_pairs
from engine.text.prose import in_words
from engine.text.spelling import folded

Answers = Mapping[str, str]  # By the keys of the fields that were changed.

_FIGURES = {
    "batting": ("G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS"),
    "pitching": ("G", "GS", "CG", "W", "L", "SV", "IP", "H", "R", "ER", "BB", "SO", "HR"),
}
_LABELS = {"batting": stat_lines.BATTING, "pitching": stat_lines.PITCHING}
_HINTS = {
    "name": "His name, as box scores will show it.",
    "positions": "His usual one first: C 1B 2B 3B SS LF CF RF OF IF DH, or SP or RP for a pitcher.",
    "bats": "L, R, or B for both.",
    "throws": "L or R.",
    "batting": "AB and H are enough. Whatever is blank is estimated from the league.",
    "pitching": "IP, as 200.1, and ER are enough. Whatever is blank is estimated from the league.",
    "speed": "SUP, AAR, -- or SLO, from the fastest to the slowest.",
    "bunt": "A for a good bunter, or B.",
    "range": "SD (superior), -- or LD (limited): one for everywhere, or as in CF SD LF --.",
    "arm": "T-1 (strong), -- or T+1 (weak): one for everywhere, or as in RF T-1 CF --.",
}
_TEAM_HINTS = {
    "name": "The team's whole name, such as Mudville Nine.",
    "nickname": "For where room is short, such as Nine.",
    "park": "Its ballpark.",
    "year": "The team plays by this season's rules, and its cards are rated for this season.",
    "league": "A real league of that year, such as AL or NL.",
}


class Field(NamedTuple):
    key: str  # As in the file; for one figure of a line, as `batting:AB`.
    label: str
    text: str  # As the file has it.
    hint: str = ""  # A line of a card has none: what it now reads is its hint.


class Form(NamedTuple):
    about: list[Field]
    figures: dict[str, list[Field]]  # By the title of their row.
    ratings: list[Field]


def player_form(roster_file: RosterFile, place: int | None, book: Rulebook) -> Form:
    """For the man at this place in the file, or else for a new one."""
    table, man = _table_and_man(roster_file, place)
    shown = {key: table.text(key) for key in ("name", "positions", "bats", "throws")}
    if man and not shown["positions"]:
        shown["positions"] = " ".join(POSITION_LABELS[at] for at in man.positions)
    about = [Field(key, in_words(key), text, _HINTS[key]) for key, text in shown.items()]
    ratings = list(_rating_fields(table, book))
    if REAL in table.values:
        return Form(about[:1], {}, ratings)
    return Form(about, {in_words(key): _figure_fields(table, key) for key in _FIGURES}, ratings)


def with_player_answers(roster_file: RosterFile, place: int | None, answers: Answers) -> str:
    """The file's text, with that man changed or a new one added."""
    table, man = _table_and_man(roster_file, place)
    keys = {key: text.strip() for key, text in answers.items() if ":" not in key}
    if not keys.get("name", table.text("name")):
        raise MalformedError("Type his name.")
    for line in _FIGURES:
        if typed := {key: text for key, text in answers.items() if key.startswith(f"{line}:")}:
            keys[line] = _with_figures(table, line, typed)
    if place is None or man is None:
        return with_player(roster_file.text, dict(sorted(keys.items(), key=_place_in_file)))
    if "positions" in keys:  # A fielding line would keep him at a position that he has left.
        left = set(man.fielding) - {PITCHER, *positions_in(keys["positions"])}
        keys |= {f"fielding.{POSITION_LABELS[at]}": "" for at in left}
    return with_changes(roster_file.text, (Change(place, *each) for each in keys.items()))


def team_form(roster_file: RosterFile, book: Rulebook) -> Form:
    top, _ = tables_of(roster_file)
    about = [Field(key, in_words(key), top.text(key), hint) for key, hint in _TEAM_HINTS.items()]
    return Form(about, {}, list(_line_fields(book.parser.ordinary_team, top, book)))


def with_team_answers(roster_file: RosterFile, answers: Answers) -> str:
    keys: dict[str, str | int] = {key: text.strip() for key, text in answers.items()}
    if keys.get("name") == "":
        raise MalformedError("Type the team's name.")
    year = answers.get("year", "").strip()
    if year.isdecimal() and int(year) > 0:  # As a number, 0 would remove the key, unrefused.
        keys["year"] = int(year)
    return with_changes(roster_file.text, (Change(None, *each) for each in keys.items()))


def card_line(key: str, team: Team, player: Player | None, book: Rulebook) -> str:
    """What a rating field would hold, if it were typed as the card now reads."""
    name = key.rpartition(".")[2]
    if player is None:
        return book.notation.write_team_card(team.card).get(name, "") if team.players else ""
    lines = book.notation.write_card(player.card) | grades_of(player)
    lines["season"] = f"Steals {player.offense.steals}"
    alike = (line for each, line in lines.items() if _is_same_line(name, each))
    return lines.get(name) or next(alike, "")


def _is_same_line(field: str, on_card: str) -> bool:
    """A card may split a line further than its field does, or not as far.

    >>> _is_same_line("batting", "batting_vs_left"), _is_same_line("batting", "pitching")
    (True, False)
    """
    words, own = set(field.split("_")), set(on_card.split("_"))
    return words <= own or own <= words


def _table_and_man(
    roster_file: RosterFile, place: int | None
) -> tuple[TomlTable, ParsedPlayer | None]:
    if place is None:
        return TomlTable({}, roster_file.place, []), None
    table = tables_of(roster_file)[1][place]
    return table, read_player(table)


def _figures_in(table: TomlTable, line: str) -> dict[str, str]:
    figures = stat_lines.read_figures(table.text(line), _LABELS[line])
    return split_pairs(stat_lines.write_figures(figures, _LABELS[line]))


def _figure_fields(table: TomlTable, line: str) -> list[Field]:
    given = _figures_in(table, line)
    return [Field(f"{line}:{x}", x, given.get(x, ""), _HINTS[line]) for x in _FIGURES[line]]


def _with_figures(table: TomlTable, line: str, typed: Answers) -> str:
    """Figures that the form has no field for are kept."""
    given = _figures_in(table, line)
    given |= {key.partition(":")[2]: "".join(text.split()) for key, text in typed.items()}
    return join_pairs({x: given[x] for x in _LABELS[line].values() if given.get(x)})


def _rating_fields(table: TomlTable, book: Rulebook) -> Iterator[Field]:
    """The lines that every card has, any that are typed, the grades, and then the splits."""
    names = book.parser.names
    usual = [*(name for name in _FIGURES if name in names), *book.parser.ordinary, "season"]
    first = dict.fromkeys((*usual, *table.lines(book.key, but=WHOLE_CARD)))
    yield from _line_fields(first, table, book)
    for key in ("speed", "bunt", "range", "arm"):
        yield Field(key, in_words(key), table.text(key), _HINTS[key])
    splits = (name for name in names if name.startswith(tuple(_FIGURES)) and name not in first)
    yield from _line_fields(splits, table, book)


def _line_fields(names: Iterable[str], table: TomlTable, book: Rulebook) -> Iterator[Field]:
    typed = table.lines(book.key, but=WHOLE_CARD)
    for name in names:
        yield Field(f"{book.key}.{name}", in_words(name), typed.get(folded(name), ""))


def _place_in_file(item: tuple[str, str]) -> int:
    """A new man's keys are written in the form's order, whichever was typed first."""
    return list(_HINTS).index(item[0]) if item[0] in _HINTS else len(_HINTS)
