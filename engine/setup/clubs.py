"""Finds a club among the real ones and the player's own: those he has written, and drafted."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.errors import TeamError
from engine.imports.roster_files import custom_clubs, open_roster, rosters_dir
from engine.scouting.custom_club import CustomClub
from engine.storage.draft_file import drafted_clubs
from engine.teams import search
from engine.teams.search import Grade, Hit
from engine.text.words import words_of
from rosters.records import Career, Club


def custom_hits(clubs: Iterable[Club], text: str) -> list[Hit]:
    """The player's clubs that fit every word. A year alone means the real ones."""
    typed = words_of(text)
    if typed and all(map(str.isdecimal, typed)):
        return []

    def fits(names: str) -> bool:
        words = words_of(names)
        return all(any(_begins(word, each) for word in words) for each in typed)

    hits = []
    for club in clubs:
        is_roster = isinstance(club, CustomClub)
        names = f"{club.title} {club.code} {'own roster' if is_roster else 'drafted'}"
        men = (
            [each.season for each in club.roster_file.players]
            if isinstance(club, CustomClub)
            else []
        )
        if fits(names):
            hits.append(Hit(club, Grade.NAMED))
        elif man := next((each for each in men if fits(f"{names} {each.name}")), None):
            hits.append(Hit(club, Grade.PLAYER, Career(man.id, man.name, (club.id,))))
    return hits


def together(own: list[Hit], real: list[Hit]) -> list[Hit]:
    """His own come first, but a copy of a real club never takes the place of the original."""
    named = [hit for hit in real[:2] if hit.grade is Grade.NAMED]
    first = named if len(named) == 1 else []
    return sorted([*first, *own, *real[len(first) :]], key=lambda hit: hit.grade)


def find_club(text: str) -> Club:
    """A roster file's path; the whole name or id of a club of his own; or words for a real club."""
    path = Path(os.path.expanduser(text))  # noqa: PTH111  Path's own raises for an unknown user.
    if path.suffix.lower() == ".toml":
        in_folder = rosters_dir() / path
        return open_roster(
            path if os.path.lexists(path) or not os.path.lexists(in_folder) else in_folder
        )
    written, problems = custom_clubs()
    own = [*written, *drafted_clubs()]
    for club in own:
        if words_of(text) and words_of(text) in map(words_of, (club.id, club.title, club.name)):
            return club
    try:
        return search.find_club(text)
    except TeamError as error:
        if os.path.isfile(path):  # noqa: PTH113  Path.is_file raises on a name that is too long.
            return open_roster(path)
        hits = custom_hits(own, text) if words_of(text) else []
        if len(hits) == 1 and not any(hit.grade <= Grade.PLAYER for hit in search.search(text)):
            return hits[0].club
        yours = [f"Of your own: {hit.club.id}  {hit.club.title}" for hit in hits]
        raise TeamError("\n".join((str(error), *yours, *problems))) from error


def _begins(word: str, typed: str) -> bool:
    return word.startswith(typed) or (len(typed) == 2 and word.isdecimal() and word.endswith(typed))
