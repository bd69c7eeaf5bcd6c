"""Finds the club that a command names: a real one, a custom one or a drafted one."""

import os
from pathlib import Path

from engine.disk import expanded
from engine.errors import TeamError
from engine.imports.roster_files import custom_clubs, open_roster, rosters_dir
from engine.storage.draft_file import drafted_clubs
from engine.teams import search
from engine.teams.drafted import DraftedClub
from engine.teams.search import MatchQuality, SearchResult, custom_hits
from engine.text.words import words_of
from rosters.records import Club


def players_clubs(unfinished_too: bool = False) -> tuple[list[Club], list[str]]:
    """The player's custom and drafted clubs, and what is wrong with any unreadable roster."""
    custom, problems = custom_clubs(unfinished_too)
    return [*custom, *drafted_clubs()], problems


def list_clubs(text: str) -> tuple[list[SearchResult], list[str]]:
    """Every club that matches, and what is wrong with any unreadable roster."""
    custom, problems = players_clubs()
    own = search.custom_hits(custom, text) or _of_year(custom, text)
    real = [hit for hit in search.listing(text) if not (own and hit.grade is MatchQuality.GUESS)]
    return real + own, problems


def find_club(text: str) -> Club:
    """A roster file's path; the whole name or id of a club of his own; or words for a real club."""
    path = Path(expanded(text))
    if path.suffix.lower() == ".toml":
        in_folder = rosters_dir() / path
        return open_roster(
            path if os.path.lexists(path) or not os.path.lexists(in_folder) else in_folder
        )
    own, problems = players_clubs()
    if club := _named(own, text):
        return club
    try:
        return search.find_club(text)
    except TeamError as error:
        if os.path.isfile(path):  # noqa: PTH113  Path.is_file raises on a name that is too long.
            return open_roster(path)
        hits = custom_hits(own, text) if words_of(text) else []
        if len(hits) == 1 and not any(
            hit.grade <= MatchQuality.PLAYER for hit in search.search(text)
        ):
            return hits[0].club
        yours = [f"Of your own: {hit.club.id}  {hit.club.title}" for hit in hits]
        raise TeamError("\n".join((str(error), *yours, *problems))) from error


def _of_year(clubs: list[Club], text: str) -> list[SearchResult]:
    """The player's own clubs of a year; or with no words, all of them."""
    listed = (club for club in clubs if text.strip() in ("", str(club.year)))
    return [SearchResult(club, MatchQuality.CLUB) for club in listed]


def _named(clubs: list[Club], text: str) -> Club | None:
    """The club with this whole id or name. Raises `TeamError` if several have it."""
    words = words_of(text)
    if not words:
        return None
    found = [club for club in clubs if words == words_of(club.id)]
    found = found or [club for club in clubs if words in map(words_of, _other_names(club))]
    if len(found) > 1:
        lines = "".join(f"\n  {club.id}  {club.title}" for club in found)
        raise TeamError(f"{text!r} could be any of {len(found)} of your teams. Give its id:{lines}")
    return found[0] if found else None


def _other_names(club: Club) -> list[str]:
    if isinstance(club, DraftedClub):
        return [club.title, club.name, club.short_id]
    return [club.title, club.name]
