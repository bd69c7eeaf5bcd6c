"""A team's page in a competition: its record, its games, its players and its moves."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from engine.baseball.regulations import INNINGS
from engine.baseball.stats import write_average, write_innings
from engine.competition.formats.fixtures import GameResult
from engine.competition.formats.standings import WonLost
from engine.competition.projects.moves import (
    RosterMove,
    arrivals_and_departures,
    hurt_now,
    injuries,
)
from engine.competition.projects.pennant_chances import title_chances
from engine.competition.projects.playing_time import share_due
from engine.competition.projects.project import Project
from engine.competition.projects.real_winners import real_club
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.career_page import real_record
from engine.report.links import PlayerLink, RealTeamLink
from engine.report.pages import Block, Linked, Page, Prose, Section, Sentence, linked_row, sentence
from engine.report.players import roster_order
from engine.report.projects.leaders import team_leader_table
from engine.report.projects.links import (
    game_words,
    opponent_words,
    outcome,
    player_words,
    team_words,
)
from engine.report.projects.results import day_name, period_of, series_status, short_date
from engine.report.projects.standings import place_in_the_race, record_chart, write_pennant_chance
from engine.report.projects.statistics import team_player_tables
from engine.report.tables import Column, Table, TableRow, text_columns
from engine.text.prose import counted

_RECORD_COLUMNS = (
    *map(Column, ("W", "L")),
    Column("Pct", write_average, is_rate=True),
    *map(Column, ("R", "RA")),
)
_RESULT_COLUMNS = (
    *text_columns("Date", "Against", "Score"),
    Column("W-L"),
    *text_columns("Winner", "Loser"),
)
_LATEST_GAMES = 5
_PACE = Column("Pace", "{:.0%}".format)
_ABOUT_DATES = (
    "A real move is dated from the games that the man played for each team. So its date is an "
    "estimate, and the men of one trade may move on different days."
)
_ABOUT_USAGE = (
    "* in the real season, scaled to a full one if he was drafted or added to your own team. "
    "Pace is his playing time as a share of what he really had, over as many of the team's games."
)


def team_page(figures: Statistics, club: int) -> Page:
    entry, results = figures.project.config.entries[club], figures.results(club=club)
    summary: list[Block] = [Prose("", list(_about(figures, club)))]
    if results:
        summary += [_record_table(figures, club), _opponent_table(figures, club)]
        leaders = team_leader_table(figures, club)
        summary += [leaders] if leaders.rows else []
        summary.append(_latest_results(figures, club))
    if chart := record_chart(figures, "Games above .500", [club]):
        summary.append(chart)
    batting, pitching, fielding = zip(
        *(team_player_tables(figures, phase, club) for phase in figures.phases()), strict=True
    )
    sections = [
        Section("Summary", summary),
        Section("Results", list(_result_tables(figures, club))),
        Section("Batting", [table for table in batting if table.rows]),
        Section("Pitching", [table for table in pitching if table.rows]),
        Section("Fielding", [table for table in fielding if table.rows]),
        Section("Usage", _usage_tables(figures, club)),
        Section("Moves", list(_news(figures, club))),
    ]
    subtitle = "managed by you" if entry.mine else ""
    return Page(entry.title, subtitle, [each for each in sections if each.blocks])


def _about(figures: Statistics, club: int) -> Iterator[Sentence]:
    project = figures.project
    entry, draw = project.config.entries[club], project.draw
    if project.schedule and figures.results(Phase.SCHEDULED, club):
        yield sentence(f"{place_in_the_race(project, club)}.")
    for series in draw.series.values():
        if club in series.clubs and None not in series.clubs:
            (other,) = (each for each in series.clubs if each is not None and each != club)
            status = series_status(project, series)
            yield sentence(f"{series.round} v. the ", team_words(project, other), f": {status}.")
    if draw.champion == club:
        yield sentence("They are the champions.")
    if chance := title_chances(project).get(club):
        yield sentence(f"Their chance of the title is {write_pennant_chance(chance)}.")
    if fixture := project.next_fixture(club):
        where, other = ("v.", fixture.away) if club == fixture.home else ("at", fixture.home)
        when = day_name(project, fixture.day)
        yield sentence(f"Next: {when}, {where} the ", team_words(project, other), ".")
    if real := real_club(entry):
        yield sentence("The ", Linked("real team", RealTeamLink(real.id)), f" {real_record(real)}.")
    elif any(entry.real):
        yield sentence(f"The real team went {entry.real[0]}-{entry.real[1]}.")


def _record_table(figures: Statistics, club: int) -> Table:
    project, phases = figures.project, figures.phases()
    results = figures.results(phases[0], club)
    kinds: dict[str, Callable[[GameResult], bool]] = {
        "All": lambda each: True,
        "Home": lambda each: each.fixture.home == club,
        "Away": lambda each: each.fixture.away == club,
        "One run": lambda each: abs(each.runs[0] - each.runs[1]) == 1,
        "Extra innings": lambda each: each.innings > INNINGS,
    }
    groups = {name: list(filter(fits, results)) for name, fits in kinds.items()}
    if project.schedule:
        for result in results:
            groups.setdefault(period_of(project, result.fixture), []).append(result)
    groups |= {phase.value: figures.results(phase, club) for phase in phases[1:]}
    rows = [TableRow((name, *_record(games, club))) for name, games in groups.items() if games]
    return Table("Record", (*text_columns("Games"), *_RECORD_COLUMNS), rows)


def _opponent_table(figures: Statistics, club: int) -> Table:
    games: dict[int, list[GameResult]] = {}
    for result in figures.results(figures.phases()[0], club):
        other = result.loser if result.winner == club else result.winner
        games.setdefault(other, []).append(result)
    rows = [
        linked_row((team_words(figures.project, other), *_record(games[other], club)), other)
        for other in sorted(games, key=lambda x: (-len(games[x]), figures.project.name(x)))
    ]
    return Table("Against", (*text_columns("Team"), *_RECORD_COLUMNS), rows)


def _record(results: Sequence[GameResult], club: int) -> tuple[float | None, ...]:
    own = WonLost.of(results, club)
    return own.wins, own.losses, own.percentage, own.runs, own.runs_allowed


def _latest_results(figures: Statistics, club: int) -> Table:
    rows = [row for phase in figures.phases() for _, row in _result_rows(figures, phase, club)]
    return Table("Latest", _RESULT_COLUMNS, rows[-_LATEST_GAMES:])


def _result_tables(figures: Statistics, club: int) -> Iterator[Table]:
    for phase in figures.phases():
        rows = _result_rows(figures, phase, club)
        for period, games in groupby(rows, lambda each: each[0]):
            yield Table(period, _RESULT_COLUMNS, [row for _, row in games])


def _result_rows(figures: Statistics, phase: Phase, club: int) -> Iterator[tuple[str, TableRow]]:
    project, wins = figures.project, 0
    for number, result in enumerate(figures.results(phase, club), 1):
        if result.winner == club:
            wins += 1
        cells = (
            game_words(short_date(project, result.fixture.day), result),
            opponent_words(project, result, club),
            outcome(result, club),
            f"{wins}-{number - wins}",
            _pitcher_of_record(figures, result, result.winner),
            _pitcher_of_record(figures, result, result.loser),
        )
        yield period_of(project, result.fixture), linked_row(cells)


def _pitcher_of_record(figures: Statistics, result: GameResult, club: int) -> Linked | None:
    if not (record := figures.record(result)):
        return None
    for place, line in record.side_of(club).lines.items():
        if line.pitching and (line.pitching.wins or line.pitching.losses):
            return Linked(
                figures.player(PlayerKey(club, place)).short_name, PlayerLink(club, place)
            )
    return None


def _usage_tables(figures: Statistics, club: int) -> list[Table]:
    phase, batters, pitchers = figures.phases()[0], [], []
    played = sum(1 for result in figures.results(phase, club) if result.has_log)
    for player in roster_order(figures.project.clubs.team(club).players):
        who = figures.key_of(club, player)
        name, totals = player_words(figures.project, who), figures.totals([who], phase)
        due, usage, load = share_due(figures, who, played), player.usage, player.workload
        if not player.is_pitcher:
            trips, real = totals.batting.plate_appearances, usage.plate_appearances
            games = totals.batting.games, usage.games
            batters.append(linked_row((name, *games, trips, real, _pace(trips, due * real))))
        if load and (player.is_pitcher or totals.pitching.games):
            own = totals.pitching
            counts = own.games, load.games, own.starts, load.starts, own.outs, load.outs
            pitchers.append(linked_row((name, *counts, _pace(own.outs, due * load.outs))))
    by_trips = (*text_columns("Batter"), *map(Column, ("G", "G*", "PA", "PA*")), _PACE)
    by_innings = (
        *text_columns("Pitcher"),
        *map(Column, ("G", "G*", "GS", "GS*")),
        *(Column(heading, write_innings) for heading in ("IP", "IP*")),
        _PACE,
    )
    return [
        Table("Batters", by_trips, batters, _ABOUT_USAGE),
        Table("Pitchers", by_innings, pitchers, _ABOUT_USAGE),
    ]


def _pace(had: int, due: float) -> float | None:
    return had / due if due >= 1 else None


def _news(figures: Statistics, club: int) -> Iterator[Prose]:
    project = figures.project
    today, moves = project.next_day(club), arrivals_and_departures(figures, club)
    groups = {
        "Out now": list(_hurt_now(figures, club)),
        "Moves": [_move(project, each, is_past=True) for each in moves if each.day <= today],
        "Moves to come": [_move(project, x, is_past=False) for x in moves if x.day > today],
        "Injuries": list(_injuries(figures, club)),
    }
    if not any(groups.values()):
        yield Prose("", [sentence("Nobody has been hurt, and nobody has moved.")])
    yield from (Prose(title, sentences) for title, sentences in groups.items() if sentences)
    if any(move.is_real for move in moves):
        yield Prose("", [sentence(_ABOUT_DATES)])


def _hurt_now(figures: Statistics, club: int) -> Iterator[Sentence]:
    for who, games in hurt_now(figures, club).items():
        name = player_words(figures.project, who)
        yield sentence(name, f" will miss {counted(games, 'more game')}.")


def _injuries(figures: Statistics, club: int) -> Iterator[Sentence]:
    for result, who, games in injuries(figures, club):
        when = game_words(short_date(figures.project, result.fixture.day), result)
        cost = f"to miss {counted(games, 'more game')}" if games else "but missed no other game"
        yield sentence(when, ": ", player_words(figures.project, who), f" left hurt, {cost}.")


def _move(project: Project, move: RosterMove, is_past: bool) -> Sentence:
    if not move.is_real:
        verb = "came in a trade from" if move.is_arrival else "was traded to"
    elif move.is_arrival:
        verb = "joined from" if is_past else "joins from"
    else:
        verb = "left for" if is_past else "leaves for"
    other: list[str | Linked] = ["a team outside this competition"]
    if move.other_club is not None:
        other = ["the ", team_words(project, move.other_club)]
    when = short_date(project, move.day)
    return sentence(f"{when}: ", player_words(project, move.who), f" {verb} ", *other, ".")
