"""What a project is: its clubs, its format, and all that the player has ordered since.

A club is named by its place in `entries`, and a player by his place on its team, both from 0.
"""

from datetime import date
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from engine.baseball.field import DEFENSE, DESIGNATED_HITTER
from engine.baseball.regulations import TODAYS_SACRIFICE_FLIES, BySeason, SacrificeFlies
from engine.errors import IllegalError
from engine.manager.styles import DEFAULT_STYLE, STYLES
from engine.rulebooks.registry import DEFAULT_GAME
from engine.teams.custom.roster import read_roster
from engine.teams.drafted import Signing, club_of
from engine.teams.entering import MIDPOINT
from engine.text.plain import LONGEST_NAME, require_name, require_plain
from rosters.records import Club

FEWEST_CLUBS, MOST_CLUBS = 2, 128
LONGEST_SERIES = 99
LAST_DAY = 99_999  # From opening day.
_LAST_YEAR = 9000  # So that the last day has a date.
_POSITIONS = {*DEFENSE, DESIGNATED_HITTER}
Pattern = Literal["2-3-2", "2-2-1", "alternate", "host", "real"]
RestDays = Literal["travel", "none", "daily"]


class Format(StrEnum):
    SERIES = "series"
    SINGLE = "single"
    DOUBLE = "double"
    ROUND_ROBIN = "round-robin"
    SEASON = "season"
    POSTSEASON = "postseason"  # A bracket as history drew it.


class ConfigTable(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A table of `project.toml`."""


class SeriesRules(ConfigTable):
    """The length and the rules of one series."""

    best_of: int = 7
    designated_hitter: BySeason = "season"
    era: str = ""  # Empty for the project's own.
    pattern: Pattern = "2-3-2"
    rest_days: RestDays = "travel"


class Squad(ConfigTable):
    """Who may play for a club in a round of a real postseason, and in any later that has none."""

    day: int  # The round's first.
    players: tuple[int, ...]
    rotation: tuple[int, ...]


class ClubEntry(ConfigTable):
    """A club in a project, with the player's standing orders for it."""

    id: str
    title: str
    short_title: str
    league: str = ""
    division: str = ""
    real: tuple[int, int] = (0, 0)  # Wins and losses.
    signings: tuple[Signing, ...] = ()  # If it was drafted.
    roster: str = ""  # If it is the player's own: its file, as it was when it entered.
    mine: bool = False
    active: tuple[int, ...] = ()  # Empty to leave the roster to the computer.
    rotation: tuple[int, ...] = ()  # Likewise.
    # Each batter with his position, by the opposing starter's hand: `L`, `R`, `L-dh` or `R-dh`.
    lineups: dict[str, tuple[tuple[int, int], ...]] = {}
    squads: tuple[Squad, ...] = ()  # In order.

    @property
    def real_percentage(self) -> float | None:
        wins, losses = self.real
        return wins / (wins + losses) if wins + losses else None

    def squad_on(self, day: int) -> Squad | None:
        if not self.squads:
            return None
        return next((each for each in reversed(self.squads) if each.day <= day), self.squads[0])

    def club(self) -> Club:
        if self.roster:
            return read_roster(self.roster, f"The roster of the {self.title}", self.id)
        return club_of(self.id, self.title, self.signings)


class Transfer(ConfigTable):
    """One player's move in a trade. He is added to the end of his new team's list."""

    day: int  # His first with the new club.
    club: int
    player: int
    to: int


class Pairing(ConfigTable):
    """A series of a real postseason.

    A side is a club's number, or -1 for the winner of the first pairing, -2 of the second, and so
    on.
    """

    round: str
    sides: tuple[int, int]
    best_of: int
    day: int | None = None  # Of its first game; or with none, as soon as both sides are free.
    home_field: Literal[0, 1] | None = None  # Which side has it; or with none, the higher seed.
    hosts: str = ""  # For each game, `H` if the side with home field was the host, or else `A`.
    # Where home field was earned by record: the clubs that really met. Any others go by seed.
    earned_between: tuple[int, ...] = ()


class ProjectConfig(ConfigTable, kw_only=True, omit_defaults=False):
    title: str
    format: Format
    seed: int
    opening_day: date
    game: str = DEFAULT_GAME
    options: dict[str, str] = {}
    style: str = DEFAULT_STYLE
    era: str = MIDPOINT
    automatic_runner: BySeason = "season"
    sacrifice_flies: SacrificeFlies = TODAYS_SACRIFICE_FLIES
    # Whether the World Series has its own year's designated-hitter rule, and not the home league's.
    world_series_rules: bool = False
    undo: bool = True
    usage_limits: bool = False
    qualifiers: int = 0  # How many clubs of each league go on to playoffs.
    lengths: tuple[int, ...] = ()  # Best of how many, from the final back, before `terms` apply.
    terms: SeriesRules
    series: dict[str, SeriesRules] = {}  # Those that have terms of their own, by key.
    pairings: tuple[Pairing, ...] = ()
    entries: list[ClubEntry] = []
    transfers: list[Transfer] = []

    @property
    def has_standings(self) -> bool:
        return self.format in (Format.ROUND_ROBIN, Format.SEASON)

    @property
    def my_clubs(self) -> list[int]:
        return [club for club, entry in enumerate(self.entries) if entry.mine]

    @property
    def followed_clubs(self) -> list[int]:
        """The player's clubs, unless all are his, when singling them out would say nothing."""
        mine = self.my_clubs
        return mine if len(mine) < len(self.entries) else []


def require_length(best_of: int) -> None:
    if not (1 <= best_of <= LONGEST_SERIES and best_of % 2):
        raise IllegalError(
            f"A series cannot be the best of {best_of}. "
            f"Choose an odd number from 1 to {LONGEST_SERIES}."
        )


def require_field(format: Format, clubs: int) -> None:
    if format is Format.SERIES and clubs != 2:
        raise IllegalError(f"A series is between two teams, not {clubs}.")
    if not FEWEST_CLUBS <= clubs <= MOST_CLUBS:
        raise IllegalError(f"Enter from {FEWEST_CLUBS} to {MOST_CLUBS} teams, not {clubs}.")


def check_config(config: ProjectConfig) -> None:
    """Refuse a config, read from a file, whose parts contradict each other."""
    clubs = len(config.entries)
    require_field(config.format, clubs)
    all_terms: tuple[SeriesRules | Pairing, ...] = (
        config.terms,
        *config.series.values(),
        *config.pairings,
    )
    for best_of in (*config.lengths, *(each.best_of for each in all_terms)):
        require_length(best_of)
    require_name(config.title)
    for entry in config.entries:
        # It may have a year before the team's name, and a number after.
        require_name(entry.short_title, 2 * LONGEST_NAME)
        names = entry.title + entry.league + entry.division
        require_plain(names, f"The entry of the {entry.short_title}")
        if 0 < len(set(entry.active)) < 9:
            raise IllegalError(f"The {entry.short_title} have fewer than nine active players.")
        for spots in entry.lineups.values():
            positions = {at for _, at in spots}
            if not (len(spots) == len(positions) == 9 and positions <= _POSITIONS):
                raise IllegalError(f"A lineup of the {entry.short_title} lacks a position.")
    if config.opening_day.year > _LAST_YEAR:
        raise IllegalError(f"It cannot open after the year {_LAST_YEAR}.")
    if not 0 <= config.qualifiers <= MOST_CLUBS:
        raise IllegalError(f"{config.qualifiers} teams cannot go on to the playoffs.")
    if config.style not in STYLES:
        raise IllegalError(f"There is no manager style {config.style!r}.")
    if bool(config.pairings) != (config.format is Format.POSTSEASON) or not all(
        -number <= side < clubs
        for number, each in enumerate(config.pairings)
        for side in each.sides
    ):
        raise IllegalError("Its pairings do not make a bracket.")
    for each in config.pairings:
        if not set(each.hosts) <= {"H", "A"} or not 0 <= (each.day or 0) <= LAST_DAY:
            raise IllegalError(f"The hosts or the day of its {each.round} cannot be read.")
    if not all(0 <= club < clubs for each in config.transfers for club in (each.club, each.to)):
        raise IllegalError("A trade names a team that is not entered.")
