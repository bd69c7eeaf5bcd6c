"""The record book, from what each save adds to it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from engine.baseball.stats import write_average
from engine.report.links import SaveLink
from engine.report.pages import (
    Block,
    Linked,
    Page,
    Prose,
    Section,
    linked_row,
    nonempty_section,
    sentence,
)
from engine.report.record_book.categories import LONG_SEASON, PLACES, Category
from engine.report.record_book.entries import ManagedGame, Mark, SaveEntries, rank
from engine.report.tables import Column, Table, TableRow, text_columns
from engine.text.prose import counted

Item = TypeVar("Item")

CHAMPIONS = "Champions"

_SINGLE_GAME = "a single game"
_SAVE = Column("In", is_text=True)
_RECORD_COLUMNS = (Column("W"), Column("L"), Column("Pct", write_average))


def record_book(
    saves: Sequence[SaveEntries], unreadable: int = 0, names_saves: bool = True
) -> Page:
    """`saves` are the oldest first, and whoever set a record first keeps his place in a tie."""
    marks = sorted(((x, save) for save in saves for x in save.marks), key=lambda x: rank(x[0]))
    marks = _distinct(marks, lambda x: (x[0].category, x[0].source, x[0].who, x[0].team))
    records = {each: _records(each, marks) for each in Category}
    seasons = [table for each, table in records.items() if not each.is_of_a_game]
    games = [table for each, table in records.items() if each.is_of_a_game]
    sections = [
        _section(CHAMPIONS, [_champions(saves)], "Finish a competition to have a champion."),
        _section("Seasons", seasons, "Play a season or a league to set these records."),
        _section("Games", games, "Finish a game to set these records."),
        _section("No-hitters", [_no_hitters(saves)], "Nobody has pitched one yet."),
        _section(
            "Manager", _manager(saves), "Manage a team against the computer to have a record."
        ),
    ]
    if not names_saves:
        sections = [x._replace(blocks=list(map(_without_saves, x.blocks))) for x in sections]
    subtitle = f"from {counted(len(saves), 'save')}"
    if unreadable:
        subtitle += f"; {unreadable} cannot be read"
    return Page("Record book", subtitle, sections)


def while_reading(book: Page) -> Page:
    """A part that is empty so far may yet be filled."""
    waiting = [Prose("", [sentence("Reading your saves…")])]
    sections = [
        each if isinstance(each.blocks[0], Table) else each._replace(blocks=waiting)
        for each in book.sections
    ]
    return book._replace(sections=sections)


def _section(title: str, blocks: Iterable[Block], if_empty: str) -> Section:
    return Section(
        title, nonempty_section(title, blocks).blocks or [Prose("", [sentence(if_empty)])]
    )


def _named(save: SaveEntries) -> Linked:
    return Linked(save.title or _SINGLE_GAME, SaveLink(save.name))


def _without_saves(block: Block) -> Block:
    if not isinstance(block, Table) or block.columns[-1] is not _SAVE:
        return block
    return block.without(len(block.columns) - 1)


def _distinct(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """Without the repeats that a copy of a save brings."""
    first: dict[Hashable, Item] = {}
    for item in items:
        first.setdefault(key(item), item)
    return list(first.values())


def _records(category: Category, marks: Iterable[tuple[Mark, SaveEntries]]) -> Table:
    best = [(mark, save) for mark, save in marks if mark.category is category][:PLACES]
    has_players = any(mark.who for mark, _ in best)
    names = ("Player", "Team") if has_players else ("Team",)
    details = ("Game", "Date") if category.is_of_a_game else ("Season",)
    columns = (*text_columns(*names), Column("", category.write), *text_columns(*details), _SAVE)
    rows = []
    for mark, save in best:
        who = (mark.who, mark.team) if has_players else (mark.team,)
        when = (mark.detail, mark.date) if category.is_of_a_game else (mark.detail,)
        rows.append(linked_row((*who, mark.value, *when, _named(save))))
    note = ""
    if any(category.is_too_short(mark.games) for mark, _ in best):
        note = f"A season of fewer than {LONG_SEASON} games ranks after the longer ones."
    return Table(category, columns, rows, note)


def _champions(saves: Sequence[SaveEntries]) -> Table:
    titles = [(save.won_by, _named(save)) for save in saves if save.won_by]
    rows = [
        linked_row(
            (name, won.champion, "yours" if won.is_mine else None, won.record, won.runner_up)
        )
        for won, name in reversed(_distinct(titles, lambda each: each[0].source))
    ]
    columns = text_columns("Competition", "Champion", "", "W-L", "Runner-up")
    return Table("Champions", tuple(columns), rows, "W-L counts any playoffs.")


def _no_hitters(saves: Sequence[SaveEntries]) -> Table:
    games = [(game, save) for save in saves for game in save.no_hitters]
    rows = []
    for game, save in reversed(_distinct(games, lambda each: (each[0].source, each[0].who))):
        who = f"{game.who} (perfect)" if game.is_perfect else game.who
        rows.append(linked_row((who, game.team, game.detail, game.date, _named(save))))
    return Table("No-hitters", (*text_columns("Pitcher", "Team", "Game", "Date"), _SAVE), rows)


def _manager(saves: Sequence[SaveEntries]) -> list[Block]:
    played = [(game, save.title) for save in saves for game in save.managed]
    played = _distinct(played, lambda each: each[0].source)
    if not played:
        return []
    games = [game for game, _ in played]
    kinds = {
        "Single games": [game for game, title in played if not title],
        "Competitions": [game for game, title in played if title],
        "In all": games,
    }
    teams = Counter(game.team for game in games)
    by_team = {team: [x for x in games if x.team == team] for team, _ in teams.most_common()}
    note = "Every game of a team that you manage counts, played or simulated."
    blocks: list[Block] = [_wins_and_losses("Your record", "Games", kinds)._replace(note=note)]
    titles = {x.won_by.source: x.won_by.is_mine for x in saves if x.won_by}
    if entered := [is_mine for is_mine in titles.values() if is_mine is not None]:
        finished = counted(len(entered), "finished competition")
        blocks.append(Prose("", [sentence(f"You have won {entered.count(True)} of {finished}.")]))
    return [*blocks, _wins_and_losses("By team", "Team", by_team)]


def _wins_and_losses(title: str, heading: str, groups: dict[str, list[ManagedGame]]) -> Table:
    rows = []
    for name, games in groups.items():
        if games:
            wins = sum(1 for game in games if game.won)
            rows.append(TableRow((name, wins, len(games) - wins, wins / len(games))))
    return Table(title, (*text_columns(heading), *_RECORD_COLUMNS), rows)
