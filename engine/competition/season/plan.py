"""The plan for a season or a tournament, and all that is settled from it before the first game."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import median_low
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.regulations import TODAYS_SACRIFICE_FLIES, SacrificeFlies, sacrifice_flies_of
from engine.baseball.team import Player, Team
from engine.competition.config import (
    LONGEST_SERIES,
    ClubEntry,
    Format,
    ProjectConfig,
    SeriesRules,
    require_field,
    require_length,
)
from engine.competition.formats import opponents, schedules
from engine.competition.formats.calendars import real_calendar
from engine.competition.formats.draw import Draw
from engine.competition.formats.fixtures import Fixture, part_of_season
from engine.competition.season.as_played import AsPlayed, RealLineups, RealSchedule, is_available
from engine.competition.season.clubs import Clubs
from engine.competition.season.daily_roster import named_lineups
from engine.competition.season.generated import generated_games
from engine.competition.season.season import Season
from engine.competition.season.squads import real_squads
from engine.competition.season.stays import date_stays
from engine.competition.season.totals import SeasonTotals
from engine.errors import IllegalError
from engine.rulebooks.charts import Source
from engine.rulebooks.registry import rulebook
from engine.rulebooks.rules import Rules
from engine.scouting.custom_club import CustomClub
from engine.scouting.league_season import parts_of_season
from engine.teams.drafted import DraftedClub
from engine.teams.entering import enter
from engine.text.plain import require_name
from rosters import bundle
from rosters.records import Club, RealSeries

LONGEST_SEASON = 200
_LASTING = "lasting"  # The choice that makes an injury last beyond its game.


@dataclass
class ProjectPlan:
    """A project before its clubs are rated. They are in the order of their seeds."""

    config: ProjectConfig
    clubs: Sequence[Club]
    mine: frozenset[int] = frozenset()
    groups: Sequence[tuple[str, str]] = ()  # Each club's league and division, in a season.
    games: int = 0  # Each club's in a season, where 0 is as many as it really had.
    is_real_season: bool = False  # Its generated schedule then follows that year's.
    as_played: AsPlayed | None = None  # For a real season, in place of `games`.
    real_series: Sequence[RealSeries] = ()  # For each pairing of a real postseason.
    real_rosters: bool = True  # Whether those are kept to the men who really played.
    meetings: int = 1  # Of each two clubs in a round robin.
    charts: Mapping[str, Source] = field(default_factory=dict)

    @property
    def has_real_games(self) -> bool:
        return self.is_real_season and is_available(self.clubs)

    def use_stored_season(self) -> None:
        """Play it as it was played, if that is stored and no other length has been chosen."""
        if self.has_real_games and not self.games:
            self.as_played = AsPlayed.LINEUPS

    def options(self) -> dict[str, str]:
        """Every option of its game: as chosen, or else as suits a run of many games."""
        book, usual = rulebook(self.config.game), {}
        # Real lineups have the real injuries in them already.
        if self.as_played is not AsPlayed.LINEUPS:
            usual = {each.key: _LASTING for each in book.options if _LASTING in each.choices}
        return book.resolve_options(usual | self.config.options)

    def check(self) -> None:
        config = self.config
        require_field(config.format, len(self.clubs))
        require_name(config.title)
        for best_of in (config.terms.best_of, *config.lengths):
            require_length(best_of)
        if not 1 <= self.meetings <= LONGEST_SERIES:
            raise IllegalError(
                f"In a round robin each two teams play from 1 to {LONGEST_SERIES} games, "
                f"not {self.meetings}."
            )
        if not 0 <= self.games <= LONGEST_SEASON:
            raise IllegalError(f"A season has from 1 to {LONGEST_SEASON} games, not {self.games}.")
        if 1 in Counter(league for league, _ in self.groups).values():
            raise IllegalError("Every league needs at least two teams.")


class PreparedSeason(NamedTuple):
    """All that is settled before the first game, and that a plan's seed decides."""

    config: ProjectConfig
    schedule: list[Fixture]
    rules: Rules
    teams: list[Team]
    real_lineups: RealLineups

    def start(self) -> Season:
        clubs = Clubs(self.config, self.schedule, self.teams.__getitem__, SeasonTotals())
        return Season(self.config, self.schedule, self.rules, clubs, self.real_lineups)


def prepare_season(plan: ProjectPlan) -> PreparedSeason:
    """Rate the clubs, and make the schedule."""
    clubs, book = plan.clubs, rulebook(plan.config.game)
    rules = book.rules(plan.options(), plan.charts)
    real = RealSchedule(clubs) if plan.as_played else None
    teams = enter(clubs, book, rules, plan.config.era)
    _divide_traded_seasons(clubs, teams, plan.config.format)
    config = replace(
        plan.config,
        options=dict(rules.options),
        sacrifice_flies=_sacrifice_flies(clubs),
        entries=_entries(plan, teams),
        series=dict(plan.config.series),
        transfers=[],
    )
    config.opening_day, schedule = _schedule(plan, config, teams, real)
    if plan.real_series and plan.real_rosters:
        _name_squads(plan, config, teams)
    lineups: RealLineups = {}
    if real:
        _date_stays([teams[club] for club in real.covered], config.opening_day, schedule)
        if plan.as_played is AsPlayed.LINEUPS:
            lineups = real.real_lineups(teams, schedule)
    return PreparedSeason(config, schedule, rules, teams, lineups)


def by_record(clubs: Sequence[Club]) -> list[Club]:
    """The best real record first. Forty even games are added, so a short season counts less."""
    return sorted(clubs, key=lambda club: -(club.wins + 20) / (club.wins + club.losses + 40))


def even_divisions(clubs: int, divisions: int) -> list[tuple[str, str]]:
    """Deal seeds out back and forth, so that the divisions are about equally strong."""
    names = [f"Division {chr(ord('A') + number)}" for number in range(divisions)]
    snake = names + names[::-1] if divisions > 1 else [""]
    return [("", snake[club % len(snake)]) for club in range(clubs)]


def _sacrifice_flies(clubs: Sequence[Club]) -> SacrificeFlies:
    """The clubs' own rule if they share one, so that averages compare with the real ones."""
    rules = {sacrifice_flies_of(club.year) for club in clubs}
    return rules.pop() if len(rules) == 1 else TODAYS_SACRIFICE_FLIES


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
            rotation=tuple(map(teams[number].players.index, teams[number].rotation)),
            lineups=named_lineups(teams[number]),
        )
        for number, club in enumerate(plan.clubs)
    ]


def _distinct_names(teams: Sequence[Team]) -> list[str]:
    """Short names; full names where two clubs share one, and a number if a club enters twice."""
    owners = Counter(name for name, _ in {(team.short_title, team.id) for team in teams})
    names = [team.title if owners[team.short_title] > 1 else team.short_title for team in teams]
    seen = Counter[str]()
    for number, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            names[number] += f" ({seen[name]})"
    return names


def _schedule(
    plan: ProjectPlan, config: ProjectConfig, teams: Sequence[Team], real: RealSchedule | None
) -> tuple[date, list[Fixture]]:
    """Opening day, and the games."""
    clubs, entries, seed = plan.clubs, config.entries, config.seed
    if config.format is Format.ROUND_ROBIN:
        return config.opening_day, schedules.round_robin(len(clubs), plan.meetings)
    if config.format is not Format.SEASON:
        return config.opening_day, []
    # A club plays as many games as its statistics cover, ties included, so that totals compare.
    games = [team.habits.games for team in teams]
    dated = list(real.games) if real else []
    if plan.is_real_season and (real or not plan.games) and (calendar := real_calendar(clubs)):
        others = [club for club in range(len(clubs)) if not (real and club in real.covered)]
        dated += generated_games(clubs, entries, games, others, calendar, seed)
    if dated:
        dated.sort(key=lambda game: game.day)
        return dated[0].day, [game.fixture(n, dated[0].day) for n, game in enumerate(dated, 1)]
    games = [plan.games or count for count in games]
    if plan.is_real_season:
        shares = opponents.as_in_year(entries, games, clubs[0].year)
    else:
        shares = opponents.by_division(entries, games)
    return config.opening_day, schedules.season(shares, games, seed)


def _date_stays(teams: Sequence[Team], opening_day: date, schedule: Sequence[Fixture]) -> None:
    def gone_by(day: date) -> float:
        """Half a game early, so that rounding never moves a man a day late."""
        part = part_of_season(schedule, (day - opening_day).days)
        return part - 0.5 / len(schedule) if 0 < part < 1 else part

    date_stays(teams, gone_by)


def _name_squads(plan: ProjectPlan, config: ProjectConfig, teams: Sequence[Team]) -> None:
    draw = Draw(config, [], {})
    days = [series.first_day for series in draw.series.values()]
    for club, entry, team in zip(plan.clubs, config.entries, teams, strict=True):
        rounds = zip(plan.real_series, days, strict=True)
        entry.squads = real_squads(team, entry, club.code, rounds)


def _divide_traded_seasons(clubs: Sequence[Club], teams: Sequence[Team], format: Format) -> None:
    """Give each of a traded man's clubs its part of the season, in order, across leagues.

    In a tournament he plays for the last of those clubs that is entered. A real postseason has him
    only where he ended the year.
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
        parts = parts_of_season([games for _, games, _ in own])
        stays = dict(zip((club for *_, club in own), parts, strict=True))
        joined, left = stays[team.id]
        is_last = not any(club in entered and stays[club][0] > joined for club in stays)
        if is_last and format not in (Format.SEASON, Format.POSTSEASON):
            left = 1.0
        return round(joined, 4), round(left, 4)

    for club, team in zip(clubs, teams, strict=True):
        for player in team.players if club in real else ():
            joined, left = stay(team, player)
            player.usage = replace(player.usage, joined=joined, left=left)


def tournament(title: str, format: Format, clubs: Sequence[Club], best_of: int = 7) -> ProjectPlan:
    """Any clubs in any format. Its seed is still to be chosen."""
    opening_day = usual_opening_day(format, clubs)
    config = ProjectConfig(
        title=title, format=format, seed=0, opening_day=opening_day, terms=SeriesRules(best_of)
    )
    return ProjectPlan(config, clubs)


def usual_opening_day(format: Format, clubs: Sequence[Club]) -> date:
    """April for a season and October for any other, in the middle one of the clubs' years."""
    year = median_low(club.year for club in clubs) if clubs else date.today().year
    return date(year, 4, 7) if format is Format.SEASON else date(year, 10, 1)


def title_for(format: Format, clubs: Sequence[Club]) -> str:
    if format is Format.SERIES:
        return " v. ".join(club.short_title[:36] for club in clubs[:2])
    return f"{len(clubs)}-team {'league' if format is Format.SEASON else 'tournament'}"
