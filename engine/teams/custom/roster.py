"""Reads a roster file, which `docs/reference/own-files.md` describes."""

import re
from typing import Any

from engine import limits
from engine.errors import MalformedError
from engine.rulebooks.registry import RULEBOOKS
from engine.scouting.custom_club import CustomClub, RosterFile
from engine.teams.custom.estimates import completed, games_played, norms_of
from engine.teams.custom.players import read_player
from engine.teams.custom.roles import require_one_in_each_role
from engine.teams.custom.toml_table import PlacedError, TomlTable
from engine.teams.custom.typed import read_typed_team
from engine.text.plain import LONGEST_NAME
from engine.text.spelling import folded, spelled
from rosters import bundle
from rosters.records import Club

FORMAT = 2
PLAIN_FORMAT = 1  # Of a file with no real players, lineup or rotation.
KIND = "roster"
MOST_PLAYERS = 200
FEWEST_BATTERS = 9
YEARS = range(1800, 2201)

# The club's own figures, each with its least and its most.
FIGURES = {
    "games": (1, 9999), "wins": (0, 9999), "losses": (0, 9999), "double_plays": (0, 9999),
    "park_factor": (50, 150),
}  # fmt: skip
_KEYS = ("format", "kind", "name", "nickname", "year", "league", "park", "players", *FIGURES)
PLAYER_HEADING = re.compile(r"""\s*\[\[\s*["']?players["']?\s*\]\]""", re.IGNORECASE)
_SYNTAX = (
    'Write each line once, as key = "text" with straight quotes, and begin each player with '
    "[[players]]."
)


def read_roster(text: str, place: str, id: str) -> CustomClub:
    """The club, or a `MalformedError` that names the place, the line and the fix."""
    return require_finished(read_unfinished(text, place, id))


def require_finished(club: CustomClub) -> CustomClub:
    place, missing = club.roster_file.place, club.roster_file.missing_batters
    if missing:
        raise PlacedError(
            f"{place}, players: A team needs {FEWEST_BATTERS} batters, and this has "
            f"{FEWEST_BATTERS - missing}. "
            "Add a [[players]] table, or give a pitcher a batting line."
        )
    if not club.roster_file.has_pitcher:
        raise PlacedError(f'{place}, players: Nobody pitches. Give a player positions = "SP".')
    return club


def tables_of(roster_file: RosterFile) -> tuple[TomlTable, list[TomlTable]]:
    """The top of the file and each player's table, as they are written."""
    return _tables(roster_file.text, roster_file.place)


def read_unfinished(text: str, place: str, id: str) -> CustomClub:
    """As `read_roster`, but the club may have too few men to play."""
    top, tables = _tables(text, place)
    if (found := top.number("format", 1, 10**6) or FORMAT) > FORMAT:
        raise PlacedError(
            f"{place} was written by a newer ttt (format {found}). Upgrade to open it."
        )
    with top.at("kind"):
        if (kind := top.text("kind").lower() or KIND) != KIND:
            raise MalformedError(f"This file holds a {kind}, and not a roster.")
    top.allow((*_KEYS, *RULEBOOKS), "a key of a roster")
    with top.at("name"):
        if not (name := top.text("name", LONGEST_NAME)):
            raise MalformedError('The team has no name. Add name = "Mudville Nine" at the top.')
    year, host = _season(top)
    men = [read_player(table) for table in tables]
    require_one_in_each_role(tables)
    figures: dict[str, Any] = {key: top.number(key, *ends) for key, ends in FIGURES.items()}
    figures["games"] = figures["games"] or games_played(men)
    players = tuple(completed(men, figures["games"], norms_of(host)))
    nickname = top.text("nickname", LONGEST_NAME) or name
    missing = max(0, FEWEST_BATTERS - sum(man.is_batter for man in men))
    lines, ratings = read_typed_team(top)
    roster_file = RosterFile(place, text, host, nickname, players, lines, ratings, missing)
    given = {key: figure for key, figure in figures.items() if figure is not None}
    park = top.text("park", LONGEST_NAME)
    return CustomClub(
        year, id, name, host.league, park=park, players=len(men), roster_file=roster_file, **given
    )


def _tables(text: str, place: str) -> tuple[TomlTable, list[TomlTable]]:
    """The top of the file and each player's table, with their lines."""
    try:
        document = limits.parse_toml(text, place)
    except MalformedError as error:
        is_syntax = isinstance(error.__cause__, ValueError)
        raise PlacedError(f"{error} {_SYNTAX}" if is_syntax else str(error)) from error
    lines = list(enumerate(text.split("\n"), 1))
    top = TomlTable(document, place, lines)
    with top.at("players"):
        players = top.values.get("players", [])
        if not isinstance(players, list) or not all(isinstance(each, dict) for each in players):
            raise MalformedError("Begin each player with [[players]], in double brackets.")
        if len(players) > MOST_PLAYERS:
            raise MalformedError(
                f"A roster holds up to {MOST_PLAYERS} players, not {len(players)}."
            )
    starts = [number - 1 for number, line in lines if PLAYER_HEADING.match(line)]
    spans = [lines[a:b] for a, b in zip(starts, [*starts[1:], None], strict=False)]
    if len(spans) != len(players):  # They are inline tables, to be found by their names.
        spans = [[] for _ in players]
    return top, [TomlTable(each, place, span) for each, span in zip(players, spans, strict=True)]


def _season(top: TomlTable) -> tuple[int, Club]:
    """Its year, and a real club of its league: in that year, or the nearest that is on record."""
    real = [club for club in bundle.clubs().values() if club.players >= FEWEST_BATTERS]
    years = {club.year for club in real}
    year = top.number("year", YEARS[0], YEARS[-1]) or max(years)
    nearest = min(years, key=lambda each: abs(each - year))
    hosts = {club.league: club for club in real if club.year == nearest}
    with top.at("league"):
        league = top.text("league") or ("NL" if "NL" in hosts else min(hosts))
        return year, hosts[
            spelled(league, hosts, f"a league of {nearest} to rate the team against")
        ]


def is_roster(document: dict[str, Any]) -> bool:
    top = {folded(key): value for key, value in document.items()}
    if "kind" in top:
        return str(top["kind"]).strip().lower() == KIND
    return not top.keys().isdisjoint(("players", "player", "name"))
