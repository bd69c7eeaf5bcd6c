"""Finds stored games by team, opponent, player, date, round or id, in any order."""

import re
from calendar import month_name
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.errors import MalformedError, TeamError
from engine.history.games import NotStoredError, require_stored
from engine.history.listings import Listing, listings_of
from engine.history.moments import Moment, moments
from engine.imports.retrosheet.inventory import years_to_offer
from engine.scouting.stored_seasons import real_players, stored_years
from engine.teams.search import MatchQuality, SearchResult, no_such_team, search
from engine.text.words import WordIndex, words_of
from rosters import bundle
from rosters.real_games import GameKind, year_of

_ENOUGH_GAMES = 1000  # No further season is read once so many are found.
_MOST_OFFERS = 25  # A search that fits more seasons than this needs a year.
_MOST_WORDS = 8

_MONTHS = {
    spelling: number
    for number, name in enumerate(month_name)
    for spelling in (name.lower(), name[:3].lower())
    if number
} | {"sept": 9}
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>[0-2]?[0-9]|3[01])(?:st|nd|rd|th)?"
_DATES = [
    re.compile(rf"\b{each}\b")
    for each in (
        rf"(?P<year>[0-9]{{4}})[-/](?P<month>[0-9]{{1,2}})(?:[-/]{_DAY})?",
        rf"(?P<year>[0-9]{{4}})(?P<month>[0-9]{{2}}){_DAY}",
        rf"(?P<month>[0-9]{{1,2}})/{_DAY}(?:/(?P<year>[0-9]{{2,4}}))?",
        rf"{_MONTH}\.? {_DAY}",
        rf"{_DAY} {_MONTH}",
        _MONTH,
    )
]
_ROUNDS = {
    r"world series|ws": {GameKind.WORLD_SERIES},
    r"(?:league )?championship series|league championship|l?cs": {GameKind.LEAGUE_CHAMPIONSHIP},
    r"division series|l?ds": {GameKind.DIVISION_SERIES},
    r"wild ?card(?: series)?|wc": {GameKind.WILD_CARD},
    r"postseason|playoffs?": set(GameKind) - {GameKind.REGULAR},
}
_LEAGUE_OF_A_ROUND = re.compile(r"\b([an]l) ?(?=[cd]s\b|wc\b|wild ?card|division|championship)")
_WHOLE_YEAR = re.compile(r"\b[0-9]{4}\b")
_ALL_STAR = re.compile(r"\ball[- ]?star\b", re.IGNORECASE)
_GAME_NUMBER = re.compile(r"\b(?:game ?|g)([1-9])\b")
_BETWEEN_TEAMS = ("at", "v", "vs", "against", "and")


class Found(NamedTuple):
    moments: list[Moment]
    games: list[Listing]  # In the order played.
    to_download: list[int]  # Seasons that fit, and that a download could add to.
    players: list[str]  # The names that the words were taken to mean.
    has_more: bool = False  # Whether later seasons were left unread.
    is_understood: bool = True  # Whether any team or player fits the words.


@dataclass
class _When:
    month: int = 0
    day: int = 0
    kinds: set[GameKind] = field(default_factory=lambda: set(GameKind))
    number_in_series: int = 0
    league: str = ""  # Of a round.

    def fits(self, listing: Listing) -> bool:
        day = listing.game.day
        return (
            self.month in (0, day.month)
            and self.day in (0, day.day)
            and listing.game.kind in self.kinds
            and self.number_in_series in (0, listing.number_in_series)
            and self.league in ("", listing.home.league)
        )


def find_games(text: str) -> Found:
    """With no words, the famous moments alone."""
    famous = list(_moment_index().find_all(words_of(text)))
    if not words_of(text):
        return Found(famous, [], [], [])
    game_id = text.partition(":")[0].strip().upper()
    if year := year_of(game_id):
        if listing := listings_of(year).get(game_id):
            return Found(famous, [listing], [year] if listing.needs_download else [], [])
        return Found(famous, [], years_to_offer(bundle.clubs_of(year)), [])
    if _ALL_STAR.search(text):
        raise MalformedError("All-Star Games are not kept. Search for a team, a player or a date.")
    when, words = _read_when(" ".join(text.casefold().split()))
    subjects = _subjects([x for x in words if x not in _BETWEEN_TEAMS][:_MOST_WORDS])
    years = set(stored_years())
    if subjects:
        years = set.intersection(*({hit.club.year for hit in hits} for hits in subjects))
    stored = sorted(years & set(stored_years()))
    games: list[Listing] = []
    while stored and len(games) < _ENOUGH_GAMES:
        games += filter(when.fits, _games_of(stored.pop(0), subjects))
    missing = _years_to_offer(subjects)
    names = dict.fromkeys(hit.player.name for hits in subjects for hit in hits if hit.player)
    offers = missing if len(missing) <= _MOST_OFFERS else []
    return Found(famous, games, offers, list(names), bool(stored), all(subjects))


def games_asked_for(text: str) -> list[Listing]:
    """As `find_games`, for words that name a year. If none fits, the error says why."""
    if not re.search("[0-9]{2}", text):
        raise MalformedError(
            f"{text[:40]!r} is not a game, and names no year. Write, say, 1986 mets, or give "
            "Retrosheet's id, such as NYN198610250."
        )
    if year := _WHOLE_YEAR.search(text):
        listings = require_stored(int(year[0]))
        if text.strip() == year[0]:
            return list(listings.values())
    found = find_games(text)
    if found.games:
        return found.games
    if not found.is_understood:
        raise TeamError(no_such_team(text))
    none_fits = f"No stored game fits {text[:80]!r}."
    if found.to_download:
        raise NotStoredError(none_fits, found.to_download[-1])
    raise MalformedError(none_fits)


def _years_to_offer(subjects: Sequence[Sequence[SearchResult]]) -> list[int]:
    offers = [set(years_to_offer(hit.club for hit in hits)) for hits in subjects]
    return sorted(set.intersection(*offers)) if offers else []


def _moment_index() -> WordIndex[Moment]:
    return WordIndex(
        (each, words_of(" ".join((each.key, each.title, each.occasion, each.facing, *each.teams))))
        for each in moments().values()
    )


def _read_when(text: str) -> tuple[_When, list[str]]:
    """The date and the round, and then the other words. A year stays among those."""
    when = _When()
    if found := _LEAGUE_OF_A_ROUND.search(text):
        when.league, text = found[1].upper(), text[: found.start()] + text[found.end() :]
    for pattern, kinds in _ROUNDS.items():
        text, count = re.subn(rf"\b(?:{pattern})\b", " ", text)
        if count:
            when.kinds = kinds
    if found := _GAME_NUMBER.search(text):
        when.number_in_series, text = int(found[1]), text.replace(found[0], " ")
    found = next(filter(None, (pattern.search(text) for pattern in _DATES)), None)
    if found and not (found[0].isalpha() and _is_in_a_name(found[0], text)):
        parts = found.groupdict()
        when.month = _MONTHS.get(parts["month"]) or int(parts["month"])
        when.day = int(parts.get("day") or 0)
        text = text.replace(found[0], f" {parts.get('year') or ''} ", 1)
    return when, words_of(text)


def _is_in_a_name(word: str, text: str) -> bool:
    """Lee May is a player, and not Lee in May."""
    names = (words_of(hit.player.name) for hit in search(text) if hit.player)
    return any(word in name and set(name) <= set(words_of(text)) for name in names)


def _subjects(words: Sequence[str]) -> list[list[SearchResult]]:
    """The teams or players that the words mean: one set, or two that must meet."""
    if not words:
        return []
    whole = _best(words)
    if whole and whole[0].grade <= MatchQuality.CLUB:
        return [whole]
    years = [word for word in words if word[0].isdigit()]
    names = [word for word in words if word not in years]
    readings = [[whole]] + [
        [_best([*years, *names[:cut]]), _best([*years, *names[cut:]])]
        for cut in range(1, len(names))
    ]
    # Babe Ruth is one man, but the Yankees and Boston are two teams, whatever Daryl Boston did.
    possible = (reading for reading in readings if all(reading))
    return min(possible, key=lambda x: (max(hits[0].grade for hits in x), len(x)), default=[[]])


def _best(words: Sequence[str]) -> list[SearchResult]:
    hits = [hit for hit in search(" ".join(words)) if not hit.club.is_decade]
    hits = [hit for hit in hits if hit.grade == hits[0].grade]
    most = max((_words_in_name(hit, words) for hit in hits), default=0)
    return [hit for hit in hits if _words_in_name(hit, words) == most]


def _words_in_name(hit: SearchResult, words: Sequence[str]) -> int:
    return len(set(words) & set(words_of(hit.player.name))) if hit.player else 0


def _games_of(year: int, subjects: Sequence[Sequence[SearchResult]]) -> Iterator[Listing]:
    """For two subjects, the games that have them on opposite sides."""
    parts = [_parts_played(year, hits) for hits in subjects]
    for game_id, listing in listings_of(year).items():
        away, home = ((game_id, club.retro_code) for club in (listing.away, listing.home))
        if len(parts) < 2:
            fits = not parts or away in parts[0] or home in parts[0]
        else:
            first, second = parts
            fits = (away in first and home in second) or (home in first and away in second)
        if fits:
            yield listing


def _parts_played(year: int, hits: Sequence[SearchResult]) -> set[tuple[str, str]]:
    """Each game of these teams and players, by its id, with the code of their side."""
    hits = [hit for hit in hits if hit.club.year == year]
    codes = {hit.club.retro_code for hit in hits if not hit.player}
    games = (each.game for each in listings_of(year).values())
    parts = {(game.id, side.club) for game in games for side in game.sides if side.club in codes}
    if wanted := {(hit.club.id, hit.player.id) for hit in hits if hit.player}:
        people = real_players(year)
        for roster in bundle.season(year):
            code = roster.club.retro_code
            for player in roster.players:
                if (roster.club.id, player.id) in wanted and player.retro_id in people:
                    parts |= {(each, code) for each in people[player.retro_id].games.get(code, ())}
    return parts
