"""Who really won what a competition has played for again."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.baseball.team import Player
from engine.competition.config import ClubEntry, Format
from engine.competition.formats.series import Series
from engine.competition.projects.awards import ROLES, pitching_role, role_of
from engine.competition.projects.project import Project
from engine.competition.projects.stints import PlayerKey
from engine.competition.ready_made import Postseason, postseasons
from rosters import bundle
from rosters.real_games import LEAGUE_SERIES
from rosters.records import MAJOR_LEAGUES, Award, AwardKind, Club

_OUTFIELD_LABELS = {"LF": "OF", "CF": "OF", "RF": "OF"}
# Where a real all-star comes from, the most telling first.
_ALL_STAR_HONORS = (
    AwardKind.ALL_MLB_TEAM,
    AwardKind.SPORTING_NEWS_TEAM,
    AwardKind.BASEBALL_MAGAZINE_TEAM,
    AwardKind.SILVER_SLUGGER,
    AwardKind.ALL_STAR,
)


class RealWinner(NamedTuple):
    id: str
    name: str
    who: PlayerKey | None  # If he is in the competition.


def real_club(entry: ClubEntry) -> Club | None:
    """None for a drafted team, the player's own, or a Team of the Decade."""
    return None if entry.signings or entry.roster else bundle.clubs().get(entry.id)


def real_pennant_winner(project: Project) -> int | None:
    """Of a season whose teams all really played in one league and year."""
    clubs = _clubs_of_one_year(project)
    if project.config.format is not Format.SEASON or len({x.league for x in clubs}) != 1:
        return None
    winners = [number for number, club in enumerate(clubs) if club.won_pennant]
    return winners[0] if len(winners) == 1 else None


def real_final(project: Project) -> Postseason | None:
    """The last series of the teams' real year, if both of its sides are entered and one won it."""
    clubs = _clubs_of_one_year(project)
    if not clubs:
        return None
    codes = {club.code for club in clubs}
    for each in postseasons():
        *earlier, final = each.series
        is_entered = final.year == clubs[0].year and {final.winner, final.loser} <= codes
        if is_entered and not earlier and final.wins > final.losses:
            return each
    return None


def _clubs_of_one_year(project: Project) -> list[Club]:
    """Every entry's real club; or none, unless all are real and of the same year."""
    clubs = list(filter(None, map(real_club, project.config.entries)))
    are_all_real = len(clubs) == len(project.config.entries)
    return clubs if are_all_real and len({club.year for club in clubs}) == 1 else []


class RealAwards:
    """The real awards of some teams' year and leagues. Teams of several years have none."""

    def __init__(self, project: Project, clubs: Sequence[int]) -> None:
        self._project = project
        sources = [each for club in clubs for each in _sources(project.config.entries[club])]
        years = {club.year for club in sources}
        self.year = years.pop() if len(years) == 1 else None
        self._leagues = {club.league for club in sources}
        if self._leagues & MAJOR_LEAGUES:  # An award that names no league was for both of these.
            self._leagues.add("")
        self._awards = bundle.season_awards(self.year) if self.year else []
        self._own_awards = [each for each in self._awards if each.league in self._leagues]
        self._players: dict[str, tuple[PlayerKey, Player]] = {}
        if self.year:
            for club in clubs:
                for place, player in enumerate(project.clubs.cards(club).players):
                    self._players[player.id] = PlayerKey(club, place), player

    def winners(self, kind: AwardKind) -> list[RealWinner]:
        return [self._winner(award.player) for award in self._own_awards if award.kind is kind]

    def is_shared(self, kind: AwardKind) -> bool:
        """Whether one award was given for both major leagues."""
        return any(x.kind is kind and not x.league for x in self._own_awards)

    def series_mvps(self, series: Series) -> list[RealWinner] | None:
        """Of the World Series or the Championship Series that this one stands for, if either."""
        clubs = _clubs_of_one_year(self._project)
        if not clubs:
            return None
        leagues = {clubs[club].league for club in series.results[0].fixture.clubs}
        if leagues == MAJOR_LEAGUES and real_final(self._project):
            return self.winners(AwardKind.WORLD_SERIES_MVP)
        if series.round != LEAGUE_SERIES and real_pennant_winner(self._project) is None:
            return None
        awards = (x for x in self._awards if x.kind is AwardKind.LEAGUE_SERIES_MVP)
        return [self._winner(award.player) for award in awards if award.league in leagues]

    def all_stars(self) -> dict[str, list[tuple[RealWinner, AwardKind]]]:
        """For each role, the teams' men who were really honored in it, with the honor."""
        # A man who changed leagues may have had his honor in the other.
        others = {*MAJOR_LEAGUES, ""} - self._leagues
        honors = (x for x in self._awards if x.kind in _ALL_STAR_HONORS and x.league not in others)
        awards = [each for each in honors if each.player in self._players]
        team: dict[str, dict[str, AwardKind]] = {role: {} for role in ROLES}
        for award in sorted(awards, key=self._rank):
            chosen = team.get(role := self._role(award))
            is_placed = any(award.player in each for each in team.values())
            if chosen is not None and len(chosen) < ROLES.count(role) and not is_placed:
                chosen[award.player] = award.kind
        return {
            role: [(self._winner(player), kind) for player, kind in chosen.items()]
            for role, chosen in team.items()
        }

    def _rank(self, award: Award) -> tuple[int, bool, float]:
        """A team of both leagues outranks one league's. Then the busier man comes first."""
        player = self._players[award.player][1]
        work = player.real.outs if player.is_pitcher else player.usage.plate_appearances
        return _ALL_STAR_HONORS.index(award.kind), bool(award.league), -work

    def _role(self, award: Award) -> str:
        if award.position in ("", "P"):
            return _real_role(self._players[award.player][1])
        return _OUTFIELD_LABELS.get(award.position, award.position)

    def _winner(self, player_id: str) -> RealWinner:
        if player_id in self._players:
            who, player = self._players[player_id]
            return RealWinner(player_id, player.name, who)
        career = bundle.career(player_id)
        return RealWinner(player_id, career.name if career else player_id, None)


def _sources(entry: ClubEntry) -> list[Club]:
    """The real clubs that a team's players came from."""
    ids = [signing.club for signing in entry.signings] or [entry.id]
    return [] if entry.roster else [bundle.clubs()[x] for x in ids if x in bundle.clubs()]


def _real_role(player: Player) -> str:
    if player.is_pitcher and player.workload:
        return pitching_role(player.workload)
    glove = max(player.gloves, key=lambda each: each.games, default=None)
    return role_of(glove.position) if glove else "DH"
