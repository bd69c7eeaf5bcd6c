"""A player's page in a competition: his figures beside his real ones, his games and his splits."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import fsum
from typing import NamedTuple

from engine.baseball.field import CATCHER, POSITION_LABELS
from engine.baseball.stats import Stats, add_lines, write_average
from engine.competition.config import Format
from engine.competition.projects.game_records import PlayerLine, Splits
from engine.competition.projects.moves import hurt_now
from engine.competition.projects.statistics import (
    League,
    LoggedGame,
    Phase,
    Statistics,
    Totals,
    totals_of,
)
from engine.competition.projects.stints import PlayerKey
from engine.report import stat_lines
from engine.report.box_score import decision_letters
from engine.report.links import CareerLink
from engine.report.pages import Block, Linked, Page, Prose, Section, Sentence, linked_row, sentence
from engine.report.projects.leaders import LeagueRanks
from engine.report.projects.links import game_words, opponent_words, outcome, team_words
from engine.report.projects.results import period_of, short_date
from engine.report.projects.statistics import about_fielding
from engine.report.real_lines import card_line, real_league, real_seasons, recorded_line
from engine.report.stat_lines import FIELDING_COLUMNS, StatLine, fielding_values
from engine.report.tables import Column, Table, TableRow, text_columns
from engine.text.prose import counted, ordinal
from rosters.records import PlayerSeason

_SHORTEST_STREAK = 3
_LATEST_GAMES, _BEST_GAMES = 5, 3
_FEWEST_FOR_PACE = 10  # Of his team's games.


_NOTE = f"{stat_lines.ABOUT_PLUS} {stat_lines.ABOUT_WPA}"
_NOT_BUNDLED = "The bundled statistics lack real shutouts, holds and blown saves."
_PERCENTAGE = Column("Pct", write_average, is_rate=True)

_Named = tuple[str | Linked, StatLine]


class _Job(NamedTuple):
    """Batting or pitching: what each table shows of it."""

    title: str
    is_pitching: bool
    counts: Sequence[str]
    rates: Sequence[str]
    in_a_game: Sequence[str]
    in_a_split: Sequence[str]  # By place and date, in which whole games count.
    to_date: str

    def line(self, totals: Totals, league: League | None = None) -> StatLine:
        if self.is_pitching:
            return StatLine(totals.pitching, league and league.pitching, totals.pitching_wpa)
        return StatLine(totals.batting, league and league.batting, totals.batting_wpa)

    def splits(self, line: PlayerLine) -> Splits | None:
        return line.pitching_splits if self.is_pitching else line.batting_splits


_BY_TURN = ("PA", "AB", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "AVG", "OBP", "SLG", "OPS")
_BATTING = _Job(
    "Batting",
    False,
    ("G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS"),
    ("AVG", "OBP", "SLG", "OPS", "OPS+", "WPA"),
    ("AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "WPA"),
    _BY_TURN,
    "AVG",
)
_PITCHING = _Job(
    "Pitching",
    True,
    ("W", "L", "G", "GS", "CG", "SHO", "SV", "HLD", "BS", "IP", "H", "ER", "HR", "BB", "SO"),
    ("ERA", "WHIP", "ERA+", "WPA"),
    ("IP", "H", "R", "ER", "HR", "BB", "SO", "WPA"),
    ("W", "L", "SV", "G", "IP", "H", "ER", "HR", "BB", "SO", "ERA", "WHIP"),
    "ERA",
)


def player_page(
    figures: Statistics,
    who: PlayerKey,
    links_career: bool = True,
    ranks: LeagueRanks | None = None,
) -> Page:
    """Many pages are quicker to make if they share their `ranks`."""
    return _PlayerPage(figures, who, links_career, ranks or LeagueRanks(figures)).page()


class _PlayerPage:
    def __init__(
        self, figures: Statistics, who: PlayerKey, links_career: bool, ranks: LeagueRanks
    ) -> None:
        self._links_career, self._league_ranks = links_career, ranks
        self._figures, self._project = figures, figures.project
        self._player, self._stints = figures.player(who), figures.stints(who)
        self._logs = {
            x: log for x in figures.phases() if (log := figures.game_log(self._stints, x))
        }
        self._real = real_seasons(figures, self._stints)
        lines = [game.line for log in self._logs.values() for game in log]
        if self._player.is_pitcher:
            has_batted = any(line.batting.plate_appearances for line in lines)
            self._jobs = [_PITCHING, _BATTING] if has_batted else [_PITCHING]
        else:
            has_pitched = any(line.pitching for line in lines)
            self._jobs = [_BATTING, _PITCHING] if has_pitched else [_BATTING]
        # The summary and the game log show the same rows.
        self._rows = {
            (job, phase): list(self._game_rows(job, phase))
            for job in self._jobs
            for phase in self._logs
        }

    def page(self) -> Page:
        player, jobs = self._player, self._jobs
        summary: list[Block] = [Prose("", list(self._about()))]
        summary += self._seasons(jobs[0])
        games = list(self._chief_games(jobs[0]))
        other = [table for job in jobs[1:] for table in self._seasons(job)]
        # A pitcher's batting matters little, but a batter's pitching may be half of his season.
        summary += games + other if player.is_pitcher else other + games
        sections = [
            Section("Summary", summary),
            Section("Game log", [table for job in jobs for table in self._game_log(job)]),
            Section("Splits", [table for job in jobs for table in self._splits(job)]),
            Section("Fielding", list(self._fielding())),
        ]
        subtitle = f"{player.positions}  bats {player.bats}, throws {player.throws}"
        return Page(player.name, subtitle.strip(), [each for each in sections if each.blocks])

    def _about(self) -> Iterator[Sentence]:
        first, *later = (team_words(self._project, club) for club, _ in self._stints)
        parts: list[str | Linked] = ["With the ", first]
        for team in later:
            parts += [", then the ", team]
        parts.append(".")
        if self._real and self._links_career:
            parts += [" See ", Linked("his real career", CareerLink(self._player.id)), "."]
        yield Sentence(parts)
        if not self._logs:
            yield sentence("He has not played yet.")
            return
        yield from self._ranks()
        streak = self._figures.hitting_streak(self._stints, list(self._logs)[-1])
        if streak >= _SHORTEST_STREAK:
            yield sentence(f"He has hit safely in his last {streak} games.")
        for who in self._stints:
            if games := hurt_now(self._figures, who.club).get(who):
                yield sentence(f"He is hurt, and will miss {counted(games, 'more game')}.")

    def _ranks(self) -> Iterator[Sentence]:
        phase, log = next(iter(self._logs.items()))
        latest = PlayerKey(log[-1].club, log[-1].line.place)
        league = self._project.config.entries[latest.club].league
        among = f"In the {league}" if league and phase is Phase.SCHEDULED else "Among the leaders"
        # A pitcher's batting matters little, but a batter's pitching may lead the league.
        for job in [_PITCHING] if self._player.is_pitcher else self._jobs:
            places: dict[str, list[str]] = {}
            for place, heading, is_tied in self._league_ranks.of(latest, phase, job.is_pitching):
                words = f"tied for {ordinal(place)}" if is_tied else ordinal(place)
                places.setdefault(words, []).append(heading)
            if places:
                role = "" if job is self._jobs[0] else ", as a pitcher"
                listed = "; ".join(f"{words} in {', '.join(x)}" for words, x in places.items())
                yield sentence(f"{among}{role}: {listed}.")

    def _pace(self, job: _Job) -> StatLine | None:
        """His figures over a whole schedule, if he goes on as he has."""
        log, project = self._logs.get(Phase.SCHEDULED), self._project
        if not log or project.config.format is not Format.SEASON:
            return None
        standing = project.draw.standings[log[-1].club]
        played = standing.wins + standing.losses
        is_whole_season = self._figures.fill_the_schedule(self._stints)
        if not is_whole_season or not _FEWEST_FOR_PACE <= played < standing.scheduled:
            return None
        stats = job.line(self._figures.totals(self._stints, Phase.SCHEDULED)).stats
        return StatLine(Stats._make(round(each * standing.scheduled / played) for each in stats))

    def _seasons(self, job: _Job) -> Iterator[Table]:
        first, *playoffs = self._figures.phases()
        real: _Named = ("Real", self._real_line(job))
        replay = list(self._phase_lines(job, first, "Replay"))
        later = [line for phase in playoffs for line in self._phase_lines(job, phase, phase.value)]
        pace: list[_Named] = [("On pace for", line)] if (line := self._pace(job)) else []
        counts = _lines_table(job.title, job.counts, [*replay, real, *pace, *later])
        yield counts._replace(note=_NOT_BUNDLED) if job.is_pitching else counts
        yield _lines_table("Rates", job.rates, [*replay, real, *later])

    def _phase_lines(self, job: _Job, phase: Phase, name: str) -> Iterator[_Named]:
        """His figures, and under them those with each team if he has had several."""
        figures, log = self._figures, self._logs.get(phase)
        if not log:
            return
        league = figures.league_totals(log[-1].club, phase)
        yield name, job.line(figures.totals(self._stints, phase), league)
        played = dict.fromkeys(PlayerKey(game.club, game.line.place) for game in log)
        if len(played) == 1:
            return
        for who in played:
            team, league = (
                team_words(self._project, who.club),
                figures.league_totals(who.club, phase),
            )
            yield Linked(f" {team.text}", team.link), job.line(figures.totals([who], phase), league)

    def _real_line(self, job: _Job) -> StatLine:
        if not self._real:
            line = card_line(self._figures.real_line(self._stints))
            return (
                line._replace(unknown=line.unknown | {"hits", "homers"})
                if job.is_pitching
                else line
            )
        league = real_league(self._real[-1].club)
        if job.is_pitching:
            line = recorded_line(man.pitching for _, man in self._real if man.pitching)
            return line._replace(league=league and league.pitching)
        line = recorded_line(man.batting for _, man in self._real)
        return line._replace(league=league and league.batting)

    def _games(self, job: _Job, phase: Phase) -> list[LoggedGame]:
        log = self._logs[phase]
        if job.is_pitching:
            return [game for game in log if game.line.pitching]
        if self._player.is_pitcher:
            return [game for game in log if game.line.batting.plate_appearances]
        return log

    def _chief_games(self, job: _Job) -> Iterator[Table]:
        """His latest; and if he has had many more, those that added most to his team's chance."""
        games = [each for phase in self._logs for each in self._rows[job, phase]]
        if games:
            yield Table("Latest", _log_columns(job), [row for _, row in games[-_LATEST_GAMES:]])
        if len(games) > _LATEST_GAMES + _BEST_GAMES:
            every = Table("Best", _log_columns(job), [row for _, row in games])
            yield every._replace(rows=every.sorted_by("WPA").rows[:_BEST_GAMES])

    def _game_log(self, job: _Job) -> Iterator[Table]:
        prefix = f"{job.title}, " if job is not self._jobs[0] else ""
        for phase in self._logs:
            rows = self._rows[job, phase]
            for period, games in groupby(rows, lambda each: self._period(each[0])):
                yield Table(prefix + period, _log_columns(job), [row for _, row in games])

    def _game_rows(self, job: _Job, phase: Phase) -> Iterator[tuple[LoggedGame, TableRow]]:
        so_far = Stats()
        for game in self._games(job, phase):
            result, line = game.record.result, job.line(totals_of([game.line]))
            so_far = add_lines(Stats, [so_far, line.stats])
            cells = (
                game_words(short_date(self._project, result.fixture.day), result),
                opponent_words(self._project, result, game.club),
                outcome(result, game.club),
                ", ".join(decision_letters(line.stats))
                if job.is_pitching
                else POSITION_LABELS[game.line.positions[0]],
                *stat_lines.values(job.in_a_game, line),
                stat_lines.figure(job.to_date, StatLine(so_far)),
            )
            yield game, linked_row(cells)

    def _period(self, game: LoggedGame) -> str:
        """With his team, if he has had several."""
        period = period_of(self._project, game.record.result.fixture)
        return f"{period}, {self._project.name(game.club)}" if len(self._stints) > 1 else period

    def _splits(self, job: _Job) -> Iterator[Table]:
        for phase in self._logs:
            games = self._games(job, phase)
            splits = [each for game in games if (each := job.splits(game.line))]
            if not splits:
                continue
            left, right, scoring = (add_lines(Stats, each) for each in zip(*splits, strict=True))
            by_turn = {
                "v. left": StatLine(left),
                "v. right": StatLine(right),
                "Scoring position": StatLine(scoring),
            }
            by_game = _grouped(job, games, _where, ("Home", "Away"))
            by_game |= _grouped(job, games, lambda game: f"{game.record.date:%B}")
            title = job.title if phase is self._figures.phases()[0] else f"{job.title}, playoffs"
            if job.is_pitching:
                yield _split_table(title, job.in_a_split, by_game)
                yield _split_table("Batters against", _BY_TURN, by_turn)
            else:
                yield _split_table(title, job.in_a_split, by_turn | by_game)

    def _fielding(self) -> Iterator[Table]:
        for phase in self._logs:
            lines = self._figures.fielding(self._stints, phase)
            rows = [TableRow((POSITION_LABELS[x], *fielding_values(lines[x]))) for x in lines]
            title = "Replay" if phase is self._figures.phases()[0] else phase.value
            columns = (*text_columns("Position"), *FIELDING_COLUMNS)
            table = Table(title, columns, rows, about_fielding(self._project))
            yield table if CATCHER in lines else table.without(table.headings.index("PB"))
        if rows := _real_fielding([man for _, man in self._real]):
            columns = (*text_columns("Position"), *map(Column, ("G", "PO", "A", "E")), _PERCENTAGE)
            yield Table("Real", columns, rows)


def _lines_table(title: str, headings: Sequence[str], lines: Sequence[_Named]) -> Table:
    rows = [linked_row([name, *stat_lines.values(headings, line)]) for name, line in lines]
    return Table(title, [*text_columns(""), *stat_lines.columns(headings)], rows, _NOTE)


def _log_columns(job: _Job) -> list[Column]:
    role = "Dec" if job.is_pitching else "Pos"
    figures = stat_lines.columns((*job.in_a_game, job.to_date))
    return [*text_columns("Date", "Against", "Score", role), *figures]


def _where(game: LoggedGame) -> str:
    return "Home" if game.club == game.record.result.fixture.home else "Away"


def _grouped(
    job: _Job,
    games: Sequence[LoggedGame],
    name_of: Callable[[LoggedGame], str],
    order: Sequence[str] = (),
) -> dict[str, StatLine]:
    groups: dict[str, list[PlayerLine]] = {name: [] for name in order}
    for game in games:
        groups.setdefault(name_of(game), []).append(game.line)
    return {name: job.line(totals_of(lines)) for name, lines in groups.items()}


def _split_table(title: str, headings: Sequence[str], lines: dict[str, StatLine]) -> Table:
    rows = [TableRow((name, *stat_lines.values(headings, line))) for name, line in lines.items()]
    return Table(title, [*text_columns("Split"), *stat_lines.columns(headings)], rows)


def _real_fielding(seasons: Sequence[PlayerSeason]) -> list[TableRow]:
    lines = sorted((x for each in seasons for x in each.fielding), key=lambda x: x.position)
    rows = []
    for position, group in groupby(lines, lambda line: line.position):
        own = list(group)
        counts: list[float | None] = [None] * 4
        if all(None not in (x.putouts, x.assists, x.errors) for x in own):
            putouts = round(fsum(x.putouts or 0 for x in own))
            assists = round(fsum(x.assists or 0 for x in own))
            errors = round(fsum(x.errors or 0 for x in own))
            chances = putouts + assists + errors
            counts = [putouts, assists, errors, 1 - errors / chances if chances else None]
        # Whole numbers.
        rows.append(TableRow((POSITION_LABELS[position], sum(x.games for x in own), *counts)))
    return sorted(rows, key=lambda row: -row.values[1])
