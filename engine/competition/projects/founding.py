"""Makes a project from a charter and its clubs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from msgspec.structs import replace

from engine.baseball.team import Player, Team
from engine.competition.as_played import AsPlayed, RealSeason
from engine.competition.config import (
    ClubEntry,
    Format,
    ProjectConfig,
    require_field,
    require_length,
    require_name,
)
from engine.competition.formats import schedules
from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.archive import ProjectArchive
from engine.competition.projects.project import Project
from engine.errors import IllegalError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.scouting.custom_club import CustomClub
from engine.scouting.league_season import FIRST_INTERLEAGUE_YEAR
from engine.teams.drafted import DraftedClub
from engine.teams.entering import enter
from rosters import bundle
from rosters.records import Club

LONGEST_SEASON = 200


@dataclass
class ProjectPlan:
    """A project before its cards are dealt. The clubs are in the order of their seeds."""

    config: ProjectConfig
    clubs: Sequence[Club]
    mine: frozenset[int] = frozenset()
    groups: Sequence[tuple[str, str]] = ()  # Each club's league and division, in a season.
    games: int = 0  # Each club's in a season, where 0 is as many as it really had.
    as_played: AsPlayed | None = None  # For a real season, in place of `games`.
    meetings: int = 1  # Of each two clubs in a round robin.
    charts: Mapping[str, Source] = field(default_factory=dict)

    def check(self) -> None:
        config = self.config
        require_field(config.format, len(self.clubs))
        require_name(config.title)
        for best_of in (config.terms.best_of, *config.lengths):
            require_length(best_of)
        if not 0 <= self.games <= LONGEST_SEASON:
            raise IllegalError(f"A season has from 1 to {LONGEST_SEASON} games, not {self.games}.")
        if 1 in Counter(league for league, _ in self.groups).values():
            raise IllegalError("Every league needs at least two clubs.")


def create_project(plan: ProjectPlan, archive: ProjectArchive | None = None) -> Project:
    plan.check()
    clubs, book = plan.clubs, rulebook(plan.config.game)
    rules = book.rules(plan.config.options, plan.charts)
    teams = enter(clubs, book, rules, plan.config.era)
    _settle_stints(clubs, teams, plan.config.format)
    real = RealSeason(clubs) if plan.as_played else None
    entries = _entries(plan, teams)
    config = replace(plan.config, options=dict(rules.options), entries=entries)
    config.series, config.transfers = dict(config.series), []
    if real:
        config.opening_day = real.opening_day
        real.date_trades(teams)
    archive = archive or ProjectArchive()
    for number, team in enumerate(teams):
        archive.keep_cards(str(number), team)
    schedule = real.schedule if real else _schedule(plan, entries)
    real_lineups = real.real_lineups(teams) if real and plan.as_played is AsPlayed.LINEUPS else None
    return Project(config, schedule, rules, archive, real_lineups=real_lineups)


def by_record(clubs: Sequence[Club]) -> list[Club]:
    """The best real record first. Forty even games are added, so a short season counts less."""
    return sorted(clubs, key=lambda club: -(club.wins + 20) / (club.wins + club.losses + 40))


def even_divisions(clubs: int, divisions: int) -> list[tuple[str, str]]:
    """Deal seeds out back and forth, so that the divisions are about equally strong."""
    names = [f"Division {chr(ord('A') + number)}" for number in range(divisions)]
    snake = names + names[::-1] if divisions > 1 else [""]
    return [("", snake[club % len(snake)]) for club in range(clubs)]


def _entries(plan: ProjectPlan, teams: Sequence[Team]) -> list[ClubEntry]:
    groups = plan.groups or [("", "")] * len(teams)
    names = _distinct_names(teams)
    if plan.config.format is Format.SEASON and len({team.year for team in teams}) == 1:
        names = [name.removeprefix(f"{teams[0].year} ") for name in names]
    return [
        ClubEntry(
            club.id,
            club.title,
            names[number],
            *groups[number],
            real=(club.wins, club.losses),
            signings=club.signings if isinstance(club, DraftedClub) else (),
            roster=club.roster_file.text if isinstance(club, CustomClub) else "",
            mine=number in plan.mine,
        )
        for number, club in enumerate(plan.clubs)
    ]


def _distinct_names(teams: Sequence[Team]) -> list[str]:
    """Short names; but full ones for two called the Giants, and numbers for one club twice."""
    owners = Counter(name for name, _ in {(team.short_title, team.id) for team in teams})
    names = [team.title if owners[team.short_title] > 1 else team.short_title for team in teams]
    seen = Counter[str]()
    for number, name in enumerate(names):
        seen[name] += 1
        names[number] += f" ({seen[name]})" if seen[name] > 1 else ""
    return names


def _schedule(plan: ProjectPlan, entries: Sequence[ClubEntry]) -> list[Fixture]:
    config, clubs = plan.config, plan.clubs
    if config.format is Format.ROUND_ROBIN:
        return schedules.round_robin(len(clubs), plan.meetings)
    if config.format is not Format.SEASON:
        return []
    games = [plan.games or club.wins + club.losses or max(1, club.games) for club in clubs]
    interleague = min(club.year for club in clubs) >= FIRST_INTERLEAGUE_YEAR
    return schedules.season(entries, games, interleague, config.seed)


def _settle_stints(clubs: Sequence[Club], teams: Sequence[Team], format: Format) -> None:
    """Part each traded man's season among his clubs, in order, whatever their leagues.

    In a tournament he stays with the last of them that is entered, unless it is a real postseason.
    """
    stints: dict[tuple[int, str], list[tuple[int, int, str]]] = defaultdict(list)
    entered = {club.id for club in clubs}
    real = {club for club in clubs if not (isinstance(club, DraftedClub) or club.is_guest)}
    for year in {club.year for club in real}:
        for roster in bundle.season(year):
            for each in roster.players:
                stints[year, each.id].append((each.stint, each.batting.games, roster.club.id))

    def stay(team: Team, player: Player) -> tuple[float, float]:
        own = sorted(stints[team.year, player.id])
        ends = list(accumulate((max(1, games) for _, games, _ in own), initial=0))
        stays = dict(zip((club for *_, club in own), pairwise(ends), strict=True))
        joined, left = stays[team.id]
        is_last = not any(club in entered and stays[club][0] > joined for club in stays)
        if is_last and format not in (Format.SEASON, Format.POSTSEASON):
            left = ends[-1]
        return round(joined / ends[-1], 4), round(left / ends[-1], 4)

    for club, team in zip(clubs, teams, strict=True):
        for player in team.players if club in real else ():
            joined, left = stay(team, player)
            player.usage = replace(player.usage, joined=joined, left=left)
