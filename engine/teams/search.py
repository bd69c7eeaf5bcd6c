"""Finds clubs by id, year, name, nickname, league or player, fast enough to run at each key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from engine.baseball.team import Player, Team
from engine.errors import TeamError
from engine.scouting.custom_club import CustomClub
from engine.teams.nicknames import NICKNAMES, TOWNS
from engine.text.words import WordIndex, WordMatch, words_of
from rosters import bundle, imports
from rosters.records import LEAGUE_NAMES, NEGRO_LEAGUES, Career, Club, nickname_in

_YEAR = re.compile(r"[0-9]{1,4}|[0-9]{1,3}0s")
_SHORTEST_NAME = 3  # Fewer letters begin too many players' names to mean one.
_MOST_WORDS = 12
_SUGGESTIONS = 8


class MatchQuality(IntEnum):
    """How well a club matches a search, the best first. `PLAYER` and better are exact matches."""

    NAMED = 0  # "Giants" means the New York Giants before the Chicago American Giants.
    CLUB = 1
    CLUB_START = 2
    PLAYER = 3
    PLAYER_START = 4
    GUESS = 5


_CLUB_MATCHES = {WordMatch.WHOLE: MatchQuality.CLUB, WordMatch.START: MatchQuality.CLUB_START}
_PLAYER_MATCHES = {WordMatch.WHOLE: MatchQuality.PLAYER, WordMatch.START: MatchQuality.PLAYER_START}


class SearchResult(NamedTuple):
    club: Club
    grade: MatchQuality
    player: Career | None = None  # The man who was searched for.


def search(text: str) -> list[SearchResult]:
    """The clubs that fit every word: the best fit first, and then champions and great clubs.

    >>> search("27 yanks")[0].club.title
    '1927 New York Yankees'
    """
    if club := bundle.clubs_and_decades().get("-".join(words_of(text)).upper()):
        return [SearchResult(club, MatchQuality.NAMED)]
    years, words = _parse(text)
    return _search(years, words, typos=False) or _search(years, words, typos=True)


def listing(text: str) -> list[SearchResult]:
    """The matches to print, oldest first; every club if there are no words."""
    if not text.strip():
        return [SearchResult(club, MatchQuality.CLUB) for club in bundle.clubs().values()]
    hits = search(text)
    # A list that is read at leisure has no use for the half-typed names that follow whole ones.
    whole = [hit for hit in hits if hit.grade in (MatchQuality.NAMED, MatchQuality.CLUB)]
    whole = whole or [hit for hit in hits if hit.grade <= MatchQuality.PLAYER]
    return sorted(whole or hits, key=lambda hit: (hit.grade, hit.club.id))


def custom_hits(clubs: Iterable[Club], text: str) -> list[SearchResult]:
    """The player's own clubs that fit every word. A year alone means the real clubs."""
    typed = words_of(text)
    if typed and all(map(str.isdecimal, typed)):
        return []
    hits = []
    for club in clubs:
        if isinstance(club, CustomClub):
            kind, players = "own roster", [each.season for each in club.roster_file.players]
        else:
            kind, players = "drafted", []
        club_words = words_of(f"{club.title} {club.code} {kind}")
        by_player = WordIndex((each, club_words + words_of(each.name)) for each in players)
        if WordIndex([(club, club_words)]).find_all(typed):
            # A team that cannot play yet must not be the one that Enter takes.
            is_unfinished = isinstance(club, CustomClub) and not club.roster_file.is_finished
            grade = MatchQuality.PLAYER_START if is_unfinished else MatchQuality.NAMED
            hits.append(SearchResult(club, grade))
        elif man := next(iter(by_player.find_all(typed)), None):
            hits.append(
                SearchResult(club, MatchQuality.PLAYER, Career(man.id, man.name, (club.id,)))
            )
    return hits


def search_with(custom: Iterable[Club], text: str) -> list[SearchResult]:
    """As `search`, with the player's own clubs first. A copy never comes before its original."""
    real = search(text)
    named = [hit for hit in real[:2] if hit.grade is MatchQuality.NAMED]
    first = named if len(named) == 1 else []
    hits = [*first, *custom_hits(custom, text), *real[len(first) :]]
    return sorted(hits, key=lambda hit: hit.grade)


def find_club(text: str) -> Club:
    """The one club that these words mean. Anything less sure raises `TeamError`."""
    hits = search(text) if words_of(text) else []
    best = [hit for hit in hits if hit.grade == hits[0].grade <= MatchQuality.PLAYER]
    if len(best) == 1:
        return best[0].club
    if best:
        problem = f"{text!r} could be any of {len(best)} teams. Say more, or give its id:"
        raise TeamError(problem + _listed([hit.club for hit in best]))
    raise TeamError(no_such_team(text))


def no_such_team(text: str) -> str:
    """Says that nothing fits, and names the nearest clubs."""
    if nearest := _nearest(text):
        return f"There is no team {text!r}. The nearest are:{_listed(nearest)}"
    return f'There is no team {text!r}. Give an id such as 1927-NYA, or words such as "27 yanks".'


def find_players(team: Team, text: str) -> list[Player]:
    """The men of a team who best fit a name or an id."""
    index = WordIndex((each, words_of(f"{each.name} {each.id}")) for each in team.players)
    words = words_of(text)[:_MOST_WORDS]
    found = index.find_all(words, typos=True) if words else {}
    if (best := min(found.values(), default=WordMatch.TYPO)) is not WordMatch.TYPO:
        return [player for player, fit in found.items() if fit is best]
    names = ", ".join(player.name for player in found or team.players)
    hint = "The nearest" if found else "They have"
    raise TeamError(f"The {team.title} have no player {text!r}. {hint}: {names}.")


def prepare() -> None:
    """Build the indexes now, so that the first key does not wait for them."""
    _by_renown(), _clubs(), _franchises(), _careers()


def _parse(text: str) -> tuple[list[str], list[str]]:
    words = words_of(text)[:_MOST_WORDS]
    years = [word for word in words if _YEAR.fullmatch(word)]
    return years, [word for word in words if word not in years and word != "the"]


def _search(years: Sequence[str], words: Sequence[str], typos: bool) -> list[SearchResult]:
    seasons = _seasons(years)
    clubs = {key: club for key, club in _by_renown().items() if club.year in seasons}
    if not words and not any(year.endswith("s") for year in years):
        clubs = {key: club for key, club in clubs.items() if not club.is_decade}
    fits = {word: _clubs().find(word, typos) for word in words}
    if typos:  # Other references write the Yankees as NYY, which is their franchise's code.
        for word in words:
            fits[word] = dict.fromkeys(_franchises().find(word), WordMatch.TYPO) | fits[word]

    def fit_of(key: str, wanted: Iterable[str]) -> WordMatch | None:
        worst = WordMatch.WHOLE
        for word in wanted:
            if (fit := fits[word].get(key)) is None:
                return None
            worst = max(worst, fit)
        return worst

    hits: dict[str, SearchResult] = {}
    typed = set(words)
    for key, club in clubs.items():
        if (fit := fit_of(key, words)) is not None:
            grade = _CLUB_MATCHES.get(fit, MatchQuality.GUESS)
            if fit is WordMatch.WHOLE and any(
                map(typed.issuperset, _whole_names(club.name, club.league))
            ):
                grade = MatchQuality.NAMED
            hits[key] = SearchResult(club, grade)
    for career, name_fit, rest in _players(words, typos):
        for key in career.clubs:
            if key in clubs and key not in hits and (fit := fit_of(key, rest)) is not None:
                grade = _PLAYER_MATCHES.get(max(fit, name_fit), MatchQuality.GUESS)
                hits[key] = SearchResult(clubs[key], grade, career)
    return sorted(hits.values(), key=lambda hit: hit.grade)


def _players(words: Sequence[str], typos: bool) -> Iterator[tuple[Career, WordMatch, list[str]]]:
    """Each man whom some of the words name, with the other words. Long careers come first."""
    careers = bundle.careers()
    fits = {word: _careers().find(word, typos) for word in words}
    named = {number for word in words if len(word) >= _SHORTEST_NAME for number in fits[word]}
    ranked = []
    for number in named:
        rest = [word for word in words if number not in fits[word]]
        fit = max(fits[word][number] for word in words if word not in rest)
        ranked.append((fit, len(rest), -len(careers[number].clubs), number, rest))
    return ((careers[number], fit, rest) for fit, _, _, number, rest in sorted(ranked))


def _seasons(years: Sequence[str]) -> set[int]:
    """`27` is 1927, `1920s` and `20s` are decades, and `192` is a year still being typed."""
    known = {str(club.year) for club in bundle.clubs_and_decades().values()}

    def meant(typed: str) -> set[str]:
        if typed.endswith("s"):
            return {year for year in known if f"{year[:-1]}0s".endswith(typed)}
        if len(typed) == 2:
            return {year for year in known if year.endswith(typed)}
        return {year for year in known if year.startswith(typed)}

    return set(map(int, set().union(*map(meant, years)) if years else known))


def _nearest(text: str) -> list[Club]:
    """What fits with a typo, or else in another year, or else fits the year alone."""
    years, words = _parse(text)
    if not years and not words:
        return []
    if hits := search(text):
        return [hit.club for hit in hits]
    if years and words and (hits := search(" ".join(words))):
        year = int(years[0].rstrip("s"))
        clubs = [hit.club for hit in hits if hit.grade == hits[0].grade]
        return sorted(clubs, key=lambda club: abs(club.year - year))
    return [hit.club for hit in _search(years, [], typos=False)] if years else []


def _listed(clubs: Sequence[Club]) -> str:
    lines = [f"\n  {club.id:<9} {club.title}" for club in clubs[:_SUGGESTIONS]]
    more = len(clubs) - len(lines)
    return "".join(lines) + (f"\n  and {more} more; `ttt teams WORDS` finds teams" if more else "")


@imports.cached()
def _by_renown() -> dict[str, Club]:
    def renown(club: Club) -> tuple[bool, int]:
        return not (club.won_series or club.is_decade), club.runs_allowed - club.runs

    return {club.id: club for club in sorted(bundle.clubs_and_decades().values(), key=renown)}


@cache
def _whole_names(name: str, league: str) -> tuple[list[str], ...]:
    return words_of(nickname_in(name)), words_of(LEAGUE_NAMES.get(league, league))


@cache
def _club_words(name: str, code: str, league: str) -> frozenset[str]:
    names = [name, code, league, LEAGUE_NAMES.get(league, "")]
    names += [known_as for end, known_as in NICKNAMES.items() if name.endswith(end)]
    names += [known_as for town, known_as in TOWNS.items() if name.startswith(town)]
    if league in NEGRO_LEAGUES:
        names.append("negro leagues")
    return frozenset(words_of(" ".join(names)))


@imports.cached()
def _clubs() -> WordIndex[str]:
    clubs = bundle.clubs_and_decades().items()
    return WordIndex((key, _club_words(club.name, club.code, club.league)) for key, club in clubs)


@imports.cached()
def _franchises() -> WordIndex[str]:
    return WordIndex(
        (key, [club.franchise.casefold()]) for key, club in bundle.clubs_and_decades().items()
    )


@imports.cached()
def _careers() -> WordIndex[int]:
    return WordIndex(enumerate(words_of(career.name) for career in bundle.careers()))
