"""What really happened in a season. `None` is a figure that nobody recorded, never a zero."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rosters import formulas

BENCH, STARTER, BULLPEN = "Bench", "SP", "RP"  # On a picked team, the roles besides positions.
DECADE_LEAGUE = "TOD"
_TWO_WORD_CITIES = (
    "Atlantic", "Fort", "French", "Harrisburg-St.", "Kansas", "Little", "Los", "New", "Page", "San",
    "St.", "Tampa", "West",
)  # fmt: skip
# Of names that are not a place and then a nickname.
_NICKNAMES = {
    "Chicago/Pittsburgh (Union League)": "Chicago/Pittsburgh",
    "Cuban Stars East": "Cuban Stars East",
    "Cuban Stars West": "Cuban Stars West",
    "Cuban Stars of Havana": "Cuban Stars",
    "Cuban X Giants": "Cuban X Giants",
    "Hilldale Club": "Hilldale",
    "St. Louis-New Orleans Stars": "Stars",
}
LEAGUE_NAMES = {
    "AA": "American Association",
    "AL": "American League",
    "ANL": "American Negro League",
    "EAS": "Eastern independent clubs",
    "ECL": "Eastern Colored League",
    "EWL": "East-West League",
    "FL": "Federal League",
    "IND": "Independent clubs",
    "INT": "International League of Colored Baseball Clubs",
    "NA": "National Association",
    "NAC": "National Association of Colored Baseball Clubs",
    "NAL": "Negro American League",
    "NL": "National League",
    "NN2": "Negro National League II",
    "NNL": "Negro National League",
    "NSL": "Negro Southern League",
    "PL": "Players' League",
    DECADE_LEAGUE: "Teams of the Decade",
    "UA": "Union Association",
    "WES": "Western independent clubs",
}
MAJOR_LEAGUES = frozenset({"AL", "NL"})
DIVISION_NAMES = {"E": "East", "C": "Central", "W": "West"}
INDEPENDENTS = frozenset({"EAS", "IND", "INT", "NAC", "WES"})
NEGRO_LEAGUES = INDEPENDENTS | {"ANL", "ECL", "EWL", "NAL", "NN2", "NNL", "NSL"}


def nickname_in(name: str) -> str:
    """
    >>> nickname_in("Boston Red Sox"), nickname_in("Los Angeles Angels of Anaheim")
    ('Red Sox', 'Angels')
    >>> nickname_in("Hilldale Club"), nickname_in("French Lick Plutos")
    ('Hilldale', 'Plutos')
    """
    if name in _NICKNAMES:
        return _NICKNAMES[name]
    words = name.split(" of ")[0].split()
    return " ".join(words[2 if words[0] in _TWO_WORD_CITIES else 1 :]) or name


def write_title(year: int, league: str, name: str) -> str:
    return f"{write_year(year, league)} {name}"


def write_year(year: int, league: str) -> str:
    """
    >>> write_year(1927, "AL"), write_year(1920, DECADE_LEAGUE)
    ('1927', '1920s')
    """
    return f"{year}s" if league == DECADE_LEAGUE else str(year)


class Batting(Struct, frozen=True, array_like=True):
    games: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    homers: int = 0
    walks: int = 0
    runs_batted_in: int | None = None
    steals: int | None = None
    caught_stealing: int | None = None
    strikeouts: int | None = None
    intentional_walks: int | None = None
    hit_by_pitch: int | None = None
    sacrifices: int | None = None
    sacrifice_flies: int | None = None

    @property
    def on_base_percentage(self) -> float:
        """Rule 9.21(f), leaving out what was not recorded."""
        free_passes = self.walks + (self.hit_by_pitch or 0)
        flies = self.sacrifice_flies or 0
        return formulas.on_base_percentage(self.hits, free_passes, self.at_bats, flies)

    @property
    def slugging(self) -> float:
        return formulas.per_at_bat(formulas.total_bases(self), self.at_bats)

    @property
    def trips(self) -> int:
        """His plate appearances, as nearly as every season's records give them."""
        return self.at_bats + self.walks


class Pitching(Struct, frozen=True, array_like=True):
    games: int = 0
    starts: int = 0
    complete_games: int = 0
    wins: int = 0
    losses: int = 0
    saves: int = 0
    outs: int = 0
    hits: int = 0
    runs: int = 0
    earned_runs: int = 0
    walks: int = 0
    strikeouts: int = 0
    homers: int | None = None
    faced: int | None = None
    finished: int | None = None
    intentional_walks: int | None = None
    hit_batters: int | None = None
    wild_pitches: int | None = None
    balks: int | None = None


class Fielding(Struct, frozen=True, array_like=True):
    """One position, by its scorecard number; 10 is the designated hitter."""

    position: int
    games: int
    starts: int | None = None
    outs: int | None = None
    putouts: float | None = None
    assists: float | None = None
    errors: float | None = None
    passed_balls: int | None = None
    steals: int | None = None
    caught_stealing: int | None = None


class PlayerSeason(Struct, frozen=True, array_like=True):
    """One player's season with one club. A hand is L, R, B (both) or blank."""

    id: str
    first_name: str
    last_name: str
    bats: str
    throws: str
    batting: Batting
    pitching: Pitching | None = None
    fielding: tuple[Fielding, ...] = ()
    starts: int | None = None
    pinch_hit_games: int | None = None
    pinch_run_games: int | None = None
    stint: int = 1
    retro_id: str = ""
    years: str = ""  # As `1906-1910`, if this is the mean of several seasons.

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class Club(Struct, frozen=True, array_like=True):
    """One team-season. `code` is Lahman's team id."""

    year: int
    code: str
    name: str
    league: str
    franchise: str = ""
    division: str = ""
    park: str = ""
    retro_code: str = ""
    games: int = 0
    wins: int = 0
    losses: int = 0
    runs: int = 0
    runs_allowed: int = 0
    rank: int | None = None
    errors: int | None = None
    double_plays: int | None = None
    park_factor: int | None = None
    won_pennant: bool = False
    won_series: bool = False
    players: int = 0

    @property
    def id(self) -> str:
        return f"{self.year}-{self.code}"

    @property
    def title(self) -> str:
        return write_title(self.year, self.league, self.name)

    @property
    def nickname(self) -> str:
        return "Stars" if self.is_decade else nickname_in(self.name)

    @property
    def short_title(self) -> str:
        return write_title(self.year, self.league, self.nickname)

    @property
    def is_decade(self) -> bool:
        """Whether it is a Team of the Decade, which never really played."""
        return self.league == DECADE_LEAGUE

    @property
    def is_guest(self) -> bool:
        """Whether it is rated against a real league that it never played in."""
        return self.is_decade


class Roster(Struct, frozen=True, array_like=True):
    club: Club
    players: tuple[PlayerSeason, ...]


class Decade(Struct, frozen=True, array_like=True):
    """A Team of the Decade, with the ordinary season that it is rated against."""

    roster: Roster
    roles: dict[str, str]  # By player id.
    year: int
    leagues: tuple[str, ...]


class Career(Struct, frozen=True, array_like=True):
    """Where to find a player: the ids of his clubs, in order."""

    id: str
    name: str
    clubs: tuple[str, ...]


class RealSeries(Struct, frozen=True, array_like=True):
    """A real postseason series, between two clubs' codes."""

    year: int
    round: str
    winner: str
    loser: str
    wins: int
    losses: int


class Honors(Struct, frozen=True, array_like=True):
    """The awards that help to rate fielders. A Gold Glove has its position, as `SS` or `OF`."""

    year: int
    gold_gloves: dict[str, str] = {}
    all_stars: tuple[str, ...] = ()


class AwardKind(StrEnum):
    """Each is its own title. The greater come first."""

    HALL_OF_FAME = "Hall of Fame"
    MVP = "Most Valuable Player"
    CY_YOUNG = "Cy Young Award"
    ROOKIE = "Rookie of the Year"
    TRIPLE_CROWN = "Triple Crown"
    PITCHING_TRIPLE_CROWN = "Pitching Triple Crown"
    RELIEVER = "Reliever of the Year"
    WORLD_SERIES_MVP = "World Series MVP"
    LEAGUE_SERIES_MVP = "Championship Series MVP"
    ALL_STAR_GAME_MVP = "All-Star Game MVP"
    ALL_STAR = "All-Star"  # Named to an All-Star Game, or to the Negro Leagues' East-West Game.
    GOLD_GLOVE = "Gold Glove"
    SILVER_SLUGGER = "Silver Slugger"
    ALL_MLB_TEAM = "All-MLB First Team"
    SPORTING_NEWS_TEAM = "Sporting News all-star team"
    BASEBALL_MAGAZINE_TEAM = "Baseball Magazine all-star team"

    @property
    def is_team_of_the_season(self) -> bool:
        return self in (self.ALL_MLB_TEAM, self.SPORTING_NEWS_TEAM, self.BASEBALL_MAGAZINE_TEAM)

    @property
    def is_by_position(self) -> bool:
        return self.is_team_of_the_season or self in (self.GOLD_GLOVE, self.SILVER_SLUGGER)


class Award(Struct, frozen=True, array_like=True, order=True):
    year: int  # The season; for the Hall of Fame, the year of his election.
    kind: AwardKind
    league: str  # Empty if one award covered both. A Negro League All-Star has his side, as `EAS`.
    position: str  # As `SS`, `OF`, `P`, `SP`, `RP`, `DH` or `UT`, if the award goes by position.
    player: str  # His id.


class SeriesPlayer(Struct, frozen=True, array_like=True):
    id: str
    starts: int  # As a pitcher.


class SeriesRoster(Struct, frozen=True, array_like=True):
    """Everyone who played for one club in a real postseason series."""

    year: int
    round: str
    club: str  # Its code.
    players: tuple[SeriesPlayer, ...]


class HomeDates(Struct, frozen=True, array_like=True):
    first: date
    last: date


class SeasonDates(Struct, frozen=True, array_like=True):
    """When a season was played. The Negro Leagues' clubs have no dates."""

    year: int
    at_home: dict[str, HomeDates]  # By club's code.
    all_star_games: tuple[date, ...]


class History(NamedTuple):
    """What is known of the seasons besides their statistics."""

    awards: tuple[Award, ...] = ()
    series_rosters: tuple[SeriesRoster, ...] = ()
    dates: tuple[SeasonDates, ...] = ()
