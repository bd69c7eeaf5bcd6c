"""What one save adds to the record book."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from engine.baseball.stats import Stats, qualifies_for_batting_title, qualifies_for_era_title
from engine.baseball.team import Team
from engine.competition.config import Format
from engine.competition.formats.fixtures import Feat, Fixture, GameResult
from engine.competition.formats.standings import WonLost
from engine.competition.projects.game_records import GameRecord
from engine.competition.projects.project import Project
from engine.competition.projects.recording import record_of
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.totals import result_of
from engine.match.match import Match
from engine.report.projects.results import short_date
from engine.report.record_book.categories import PLACES, Category
from rosters import formulas


class Mark(Struct, frozen=True, array_like=True):
    """One figure that may be a record."""

    category: Category
    value: float
    who: str  # Empty for a team's.
    team: str
    detail: str  # A game's opponent and score, or a season's length.
    source: str  # The game or the season. A copy of a save has the same.
    games: int = 0  # The team's, in a season.
    date: str = ""  # Of a game in a competition.


class NoHitter(Struct, frozen=True, array_like=True):
    who: str
    team: str
    detail: str
    is_perfect: bool
    source: str
    date: str = ""


class Title(Struct, frozen=True, array_like=True):
    champion: str
    runner_up: str
    record: str
    is_mine: bool | None  # `None` unless he managed some of the teams, and not all.
    source: str


class ManagedGame(Struct, frozen=True, array_like=True):
    team: str
    won: bool
    source: str


class SaveEntries(Struct, frozen=True):
    title: str  # Of the competition. A single game has none.
    marks: list[Mark]
    no_hitters: list[NoHitter]
    managed: list[ManagedGame]
    won_by: Title | None = None
    name: str = ""  # Of the save's file or folder.


class _Labels(NamedTuple):
    """Names the teams and the games of one save, whose records know them only by number."""

    teams: Sequence[Team]
    identity: str
    project: Project | None = None

    def date(self, result: GameResult) -> str:
        """A game on its own has none."""
        return short_date(self.project, result.fixture.day) if self.project else ""

    def source(self, result: GameResult) -> str:
        return f"{self.identity} {result.fixture.key} {result.runs[0]}-{result.runs[1]}"

    def name(self, club: int) -> str:
        return self.teams[club].short_title

    def detail(self, result: GameResult, club: int) -> str:
        other = result.loser if club == result.winner else result.winner
        rival = self.name(other).removeprefix(f"{self.teams[club].year} ")
        return f"{result.runs_of(club)}-{result.runs_of(other)} v. {rival}"

    def mark(
        self, category: Category, value: int, record: GameRecord, club: int, who: str = ""
    ) -> Mark:
        detail, source = self.detail(record.result, club), self.source(record.result)
        return Mark(
            category, value, who, self.name(club), detail, source, date=self.date(record.result)
        )

    def no_hitter(self, result: GameResult, feat: Feat) -> NoHitter:
        team, detail = self.name(feat.club), self.detail(result, feat.club)
        source, date = self.source(result), self.date(result)
        return NoHitter(feat.who, team, detail, feat.is_perfect, source, date)


_BATTING_IN_A_GAME: dict[Category, Callable[[Stats], int]] = {
    Category.GAME_HOMERS: lambda line: line.homers,
    Category.GAME_RUNS_BATTED_IN: lambda line: line.runs_batted_in,
    Category.GAME_HITS: lambda line: line.hits,
    Category.GAME_TOTAL_BASES: lambda line: int(formulas.total_bases(line)),
    Category.GAME_STEALS: lambda line: line.steals,
}


def game_entries(match: Match) -> SaveEntries:
    """A finished game that was played on its own. One that began as a real game sets nothing."""
    if match.setup.takeover:
        return SaveEntries("", [], [], [])
    game = match.game
    result = result_of(Fixture("1", 0, 0, 1, ""), 0, game)
    teams = [side.team for side in game.sides]
    identity = _identity(match.setup.seed, teams, len(game.log))
    labels, record = _Labels(teams, identity), record_of(result, date.min, game, ({}, {}))
    managed = []
    if own := match.own_side:
        managed.append(ManagedGame(own.team.title, own is game.winner, labels.source(result)))
    return SaveEntries("", _game_marks(labels, [record]), _no_hitters(labels, [result]), managed)


def project_entries(project: Project) -> SaveEntries:
    figures, config = Statistics(project), project.config
    teams = [project.clubs.team(club) for club in range(len(config.entries))]
    identity = _identity(config.seed, teams, config.format, len(project.schedule))
    labels = _Labels(teams, identity, project)
    marks = _game_marks(labels, figures.records())
    if config.format is Format.SEASON:
        marks += _best(_season_marks(figures, labels))
    managed = []
    for result in figures.results():
        mine = [club for club in result.fixture.clubs if config.entries[club].mine]
        if len(mine) == 1:  # Against himself he would win and lose at once.
            title = config.entries[mine[0]].title
            managed.append(ManagedGame(title, result.winner in mine, labels.source(result)))
    no_hitters = _no_hitters(labels, figures.results())
    return SaveEntries(config.title, marks, no_hitters, managed, _title(figures, labels))


def _identity(seed: int, teams: Iterable[Team], *more: object) -> str:
    return f"{crc32(repr((seed, [team.id for team in teams], more)).encode()):x}"


def _game_marks(labels: _Labels, records: Iterable[GameRecord]) -> list[Mark]:
    """One game is read at a time, since a whole season's would fill a hundred megabytes."""
    best: dict[Category, list[Mark]] = {category: [] for category in Category}
    for record in records:
        for category, value, club, place in _figures_of(record):
            own = best[category]
            if value > (own[-1].value if len(own) == PLACES else 0):
                who = "" if place is None else labels.teams[club].players[place].name
                insort(own, labels.mark(category, value, record, club, who), key=rank)
                del own[PLACES:]
    return [mark for own in best.values() for mark in own]


def _figures_of(record: GameRecord) -> Iterator[tuple[Category, int, int, int | None]]:
    """Each with its club; and unless it is the team's, with the player's place."""
    result = record.result
    yield Category.GAME_INNINGS, result.innings, result.winner, None
    yield Category.GAME_COMEBACK, record.comeback, result.winner, None
    for side in record.sides:
        yield Category.GAME_RUNS, result.runs_of(side.club), side.club, None
        for place, line in side.lines.items():
            for category, figure in _BATTING_IN_A_GAME.items():
                yield category, figure(line.batting), side.club, place
            if line.pitching:
                yield Category.GAME_STRIKEOUTS, line.pitching.strikeouts, side.club, place


def _season_marks(figures: Statistics, labels: _Labels) -> Iterator[Mark]:
    """A count may be a record before the schedule ends, but a rate may not."""
    standings = figures.project.draw.standings
    is_over = all(each.wins + each.losses == each.scheduled for each in standings)

    def mark(category: Category, value: float, club: int, who: str = "") -> Mark:
        own = standings[club]
        played = own.wins + own.losses
        detail = f"{played} team games" if who else f"{own.wins}-{own.losses}"
        return Mark(category, value, who, labels.name(club), detail, labels.identity, played)

    for stints, player, (batting, pitching, *_) in figures.seasons(Phase.SCHEDULED):
        club = stints[-1].club
        values: dict[Category, float] = {
            Category.HOMERS: batting.homers,
            Category.RUNS_BATTED_IN: batting.runs_batted_in,
            Category.HITS: batting.hits,
            Category.STEALS: batting.steals,
            Category.WINS: pitching.wins,
            Category.STRIKEOUTS: pitching.strikeouts,
            Category.SAVES: pitching.saves,
        }
        scheduled = standings[club].scheduled
        if is_over and qualifies_for_batting_title(batting.plate_appearances, scheduled):
            values[Category.AVERAGE] = batting.average
        if is_over and qualifies_for_era_title(pitching.outs, scheduled):
            values[Category.ERA] = pitching.earned_run_average
        for category, value in values.items():
            teams = ", ".join(labels.name(each.club) for each in stints)
            yield replace(mark(category, value, club, player.name), team=teams)
    if is_over:
        yield from (mark(Category.TEAM_RECORD, float(x.percentage), x.club) for x in standings)
    for length, club, place, _ in figures.longest_streaks(Phase.SCHEDULED):
        if place is None:
            yield mark(Category.WINNING_STREAK, length, club)
        else:
            yield mark(
                Category.HITTING_STREAK, length, club, labels.teams[club].players[place].name
            )


def _best(marks: Iterable[Mark]) -> list[Mark]:
    """The first `PLACES` of each category. A count of nothing is no record."""
    found: dict[Category, list[Mark]] = {}
    for mark in marks:
        if mark.value or mark.category.low_is_good:
            found.setdefault(mark.category, []).append(mark)
    return [mark for own in found.values() for mark in sorted(own, key=rank)[:PLACES]]


def rank(mark: Mark) -> tuple[bool, float]:
    """The best sorts first."""
    category = mark.category
    return category.is_too_short(mark.games), mark.value if category.low_is_good else -mark.value


def _no_hitters(labels: _Labels, results: Iterable[GameResult]) -> list[NoHitter]:
    return [labels.no_hitter(x, feat) for x in results for feat in x.feats if feat.is_no_hitter]


def _title(figures: Statistics, labels: _Labels) -> Title | None:
    project = figures.project
    if (champion := project.draw.champion) is None:
        return None
    results = figures.results(club=champion)
    if results[-1].fixture.series:
        runner_up = results[-1].loser
    else:
        everyone = project.draw.table(range(len(labels.teams)))
        runner_up = next(each.club for each in everyone if each.club != champion)
    record, mine = WonLost.of(results, champion), project.config.followed_clubs
    return Title(
        labels.name(champion),
        labels.name(runner_up),
        str(record),
        champion in mine if mine else None,
        f"{labels.identity} {champion} {record.wins}",
    )
