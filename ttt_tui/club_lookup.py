"""Finds a club among the real ones and those that the player has drafted."""

from collections.abc import Iterable

from engine.scouting import search
from engine.scouting.search import Grade, Hit
from engine.scouting.words import words_of
from engine.storage.draft_file import drafted_clubs
from rosters.records import Club


def drafted_hits(clubs: Iterable[Club], text: str) -> list[Hit]:
    """The drafted clubs that fit every word. A year alone means the real ones."""
    typed = words_of(text)
    return [
        Hit(club, Grade.NAMED)
        for club in clubs
        if not all(map(str.isdecimal, typed))
        and all(
            any(word.startswith(each) for word in words_of(f"{club.title} {club.code} drafted"))
            for each in typed
        )
    ]


def find_club(text: str) -> Club:
    """A drafted club's whole name or id means the latest such. Other words mean a real club."""
    for club in drafted_clubs():
        if words_of(text) in map(words_of, (club.id, club.title, club.name)):
            return club
    return search.find_club(text)
