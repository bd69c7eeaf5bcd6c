"""A season's real games, as Retrosheet lists them. Players, teams and parks go by its ids."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field

WILD_CARD_SERIES = "Wild Card Series"
DIVISION_SERIES = "Division Series"
LEAGUE_SERIES = "Championship Series"
WORLD_SERIES = "World Series"


class GameKind(StrEnum):
    REGULAR = "regular"  # A tie-breaker is one too.
    WILD_CARD = "wildcard"
    DIVISION_SERIES = "divisionseries"
    LEAGUE_CHAMPIONSHIP = "lcs"
    WORLD_SERIES = "worldseries"
    CHAMPIONSHIP = "championship"  # Any other, such as the Negro World Series.


class Round(NamedTuple):
    """The names that a postseason round goes by."""

    label: str  # For a list of games. `{}` is its league.
    game_log: str  # Retrosheet has one for all its years.
    event_file: str  # A pattern for what follows the year in the name of one.
    series: str  # A pattern for `RealSeries.round`.


ROUNDS = {
    GameKind.WILD_CARD: Round("{} Wild Card", "glwc", r"[AN]LW[C0-9]", r"[AN]LWC.*"),
    GameKind.DIVISION_SERIES: Round("{}DS", "gldv", r"[AN]LD[0-9]", r"[AN]LDS.*|[AN][EW]DIV"),
    GameKind.LEAGUE_CHAMPIONSHIP: Round("{}CS", "gllc", r"[AN]LCS", r"[AN]LCS"),
    GameKind.WORLD_SERIES: Round(WORLD_SERIES, "glws", r"WS", r"WS"),
}


class LineTotals(Struct, frozen=True, array_like=True):
    """One team's figures for a game, in the game log's order. `None` was not recorded."""

    at_bats: int | None = None
    hits: int | None = None
    doubles: int | None = None
    triples: int | None = None
    homers: int | None = None
    runs_batted_in: int | None = None
    sacrifices: int | None = None
    sacrifice_flies: int | None = None
    hit_by_pitch: int | None = None
    walks: int | None = None
    intentional_walks: int | None = None
    strikeouts: int | None = None
    steals: int | None = None
    caught_stealing: int | None = None
    grounded_into_double_plays: int | None = None
    reached_on_interference: int | None = None
    left_on_base: int | None = None
    # From here on, the figures of its own pitchers and fielders.
    pitchers: int | None = None
    earned_runs: int | None = None
    team_earned_runs: int | None = None
    wild_pitches: int | None = None
    balks: int | None = None
    putouts: int | None = None
    assists: int | None = None
    errors: int | None = None
    passed_balls: int | None = None
    double_plays: int | None = None
    triple_plays: int | None = None


class ListedSide(Struct, frozen=True, array_like=True):
    club: str  # As `Club.retro_code`.
    pitcher: str = ""  # The starter, if he is known.
    order: tuple[tuple[str, int], ...] = ()  # Nine batters with their positions, or else none.
    runs: int | None = None
    totals: LineTotals = LineTotals()
    line_score: str = ""  # As `01(10)00020x`.


class ListedGame(Struct, frozen=True, array_like=True):
    """One game. Without a game log, it has only what its plays show: runs and hits, not errors.

    A game that is known only from a format-1 import has just its day, teams and starters.
    """

    id: str  # As `NYN198610250`: the home team, the day and the number.
    day: date  # A suspended game's is the day it began.
    number: int  # In a doubleheader; otherwise 0.
    away: ListedSide
    home: ListedSide
    kind: GameKind = GameKind.REGULAR
    park: str = ""  # As `NYC17`.
    outs: int | None = None  # Of both teams: 51 or 54 in nine innings.
    at_night: bool = False
    attendance: int | None = None
    winning_pitcher: str = ""
    losing_pitcher: str = ""
    saving_pitcher: str = ""
    forfeit: str = ""  # To the visitors, `V`, or the home team, `H`. `T` is no decision.
    in_game_log: bool = False
    has_plays: bool = False  # They are stored, and the importer could follow them.
    fault: str = ""  # Why its plays could not be followed, if they could not.

    @property
    def sides(self) -> tuple[ListedSide, ListedSide]:
        return self.away, self.home

    @property
    def is_regular(self) -> bool:
        return self.kind is GameKind.REGULAR


class ListedPlayer(Struct, array_like=True):
    name: str = ""
    bats: str = ""  # `L`, `R` or `B`, if a roster file gave it.
    throws: str = ""
    # For each of his teams, the ids of his games by date. A game without plays has only starters.
    games: dict[str, list[str]] = field(default_factory=dict)
    homers: list[str] = field(default_factory=list)  # The regular-season game of each, by date.


def game_id(home: str, day: date, number: int) -> str:
    """
    >>> game_id("NYN", date(1986, 10, 25), 0)
    'NYN198610250'
    """
    return f"{home}{day:%Y%m%d}{number}"


def year_of(game: str) -> int | None:
    """The year in a game's id, or None if that is not an id.

    >>> year_of("NYN198610250"), year_of("1986")
    (1986, None)
    """
    is_id = len(game) == 12 and game.isascii() and game.isalnum() and game[3:].isdigit()
    return int(game[3:7]) if is_id else None


def in_date_order(game: ListedGame) -> tuple[date, int, str]:
    return game.day, game.number, game.id
