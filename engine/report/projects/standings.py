"""A project's standings, with each club's chance of the pennant and a chart of each race."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from engine.baseball.stats import write_average
from engine.competition.config import Format
from engine.competition.formats.standings import (
    Standing,
    WonLost,
    division_of,
    divisions,
    race_place,
    ranked,
    what_broke_the_tie,
)
from engine.competition.projects.pennant_chances import pennant_chances, title_chances
from engine.competition.projects.project import Project
from engine.competition.projects.statistics import Phase, Statistics
from engine.report.links import TeamLink
from engine.report.pages import Chart, Curve, linked_row, write_signed
from engine.report.projects.links import team_words
from engine.report.projects.results import short_date
from engine.report.tables import Column, Table
from engine.text.prose import ordinal
from rosters.records import DIVISION_NAMES

_MAGIC = "Magic: how many more wins, or losses by its rival, make a team sure of first."
_UNEQUAL = "Each team has as many games as it really played, and its real ties are played out."
_FIRST = "1st"  # In place of a magic number. "Won" would be taken for the title.
_LAST_GAMES = 10
_FAVORITES = 3
_FEWEST_DAYS_CHARTED = 3
_MOST_CURVES = 12
_ONE_PERCENT = 0.01  # Judged: a chance within this of 0 or 1 is not written as a round figure.


def _games_behind(games: float) -> str:
    """
    >>> [_games_behind(games) for games in (0, 0.5, 19, -1.5)]
    ['–', '0.5', '19.0', '+1.5']
    """
    return f"{games:.1f}".replace("-", "+") if games else "–"


_COLUMNS = (
    Column("Team", is_text=True),
    Column("W"),
    Column("L"),
    Column("Pct", write_average),
    Column("GB", _games_behind),
)


def standing_tables(project: Project) -> list[Table]:
    """One for each division; and for each league with wild cards, one for that race."""
    if not project.config.has_standings:
        return []
    groups, draw = _east_to_west(project), project.draw
    figures, chances = Statistics(project), pennant_chances(project) if draw.upcoming else {}
    tables, races = [], dict[str, list[Standing]]()
    for (league, division), clubs in groups.items():
        standings = draw.table(clubs)
        title = f"{league} {division}".strip() or "Standings"
        tables.append(_standings(figures, title, standings, chances))
        races.setdefault(league, []).extend(standings[1:])
    for league, others in races.items():
        winners = sum(each == league for each, _ in groups)
        places = project.config.qualifiers - winners
        if winners > 1 and 0 < places < len(others):
            tables.append(_wild_cards(project, league, ranked(others), places))
    return tables


def race_charts(project: Project) -> list[Chart]:
    """One for each division."""
    figures, charts = Statistics(project), []
    for (league, division), clubs in _east_to_west(project).items():
        name = f"{league} {division}".strip() or "The"
        leaders = [each.club for each in project.draw.table(clubs)[:_MOST_CURVES]]
        if chart := record_chart(figures, f"{name} race: games above .500", leaders):
            charts.append(chart)
    return charts


def record_chart(figures: Statistics, title: str, clubs: Sequence[int]) -> Chart | None:
    """These clubs' games above .500 after each day, once there are days enough."""
    project, results = figures.project, figures.results(Phase.SCHEDULED)
    days = results[-1].fixture.day + 1 if results else 0
    if days < _FEWEST_DAYS_CHARTED:
        return None
    curves = []
    for club in clubs:
        gains = [0] * days
        for result in figures.results(Phase.SCHEDULED, club):
            gains[result.fixture.day] += 1 if result.winner == club else -1
        curves.append(Curve(project.name(club), list(accumulate(gains)), TeamLink(club)))
    return Chart(title, [short_date(project, day) for day in range(days)], curves)


def place_in_the_race(project: Project, club: int) -> str:
    """Such as `91-71, 2nd in the AL East, 1 game behind`."""
    standings = project.draw.standings
    rivals = [standings[x] for x in division_of(project.config.entries, club) if x != club]
    own = standings[club]
    place, is_tied, gap = race_place(own, rivals)
    words = f"{own.wins}-{own.losses}, {'tied for ' if is_tied else ''}{ordinal(place)}"
    words += in_the_division(project, club)
    return f"{words}, {write_games(gap)} {'ahead' if place == 1 else 'behind'}" if gap else words


def tie_for_first(project: Project, club: int) -> str:
    """How a tie at the top of its division's final table was broken, if it was."""
    draw = project.draw
    table = draw.table(division_of(project.config.entries, club))
    tied = [each for each in table if each.percentage == table[0].percentage]
    if len(tied) == 1 or not draw.has_finished_schedule:
        return ""
    name = project.name(table[0].club)
    if project.config.format is Format.ROUND_ROBIN:
        return f"The {name} are first on {what_broke_the_tie(tied)}."
    if table[0].club in draw.division_winners:
        return f"The {name} won the tie-breaker for first, which is not in these records."
    return ""


def in_the_division(project: Project, club: int) -> str:
    """Such as ` in the AL East`; or nothing, if there is only one."""
    entries = project.config.entries
    if len(divisions(entries)) == 1:
        return ""
    league, division = entries[club].league, entries[club].division
    return f" in the {league} {division}".rstrip() if league else f" in {division}"


def write_games(games: float) -> str:
    """
    >>> write_games(0.5), write_games(1), write_games(2.5), write_games(19)
    ('half a game', '1 game', '2.5 games', '19 games')
    """
    if games < 1:
        return "half a game"
    return "1 game" if games == 1 else f"{games:g} games"


def favorites(project: Project) -> str:
    """Who is likeliest to win a bracket, in words; or nothing, if that is not worked out."""
    best = list(title_chances(project).items())[:_FAVORITES]
    chances = [f"{project.name(club)} {write_pennant_chance(chance)}" for club, chance in best]
    return f"Title chances: {', '.join(chances)}." if chances else ""


def write_pennant_chance(chance: float) -> str:
    """
    >>> [write_pennant_chance(each) for each in (0, 0.004, 0.374, 0.996, 1)]
    ['out', '<1%', '37%', '>99%', 'won']
    """
    if chance in (0, 1):
        return "won" if chance else "out"
    if chance < _ONE_PERCENT:
        return "<1%"
    return ">99%" if chance > 1 - _ONE_PERCENT else f"{chance:.0%}"


def _east_to_west(project: Project) -> dict[tuple[str, str], list[int]]:
    """The divisions in the order that a newspaper has them."""
    usual = {name: place for place, name in enumerate(DIVISION_NAMES.values())}
    groups = divisions(project.config.entries)
    in_order = sorted(groups, key=lambda each: (each[0], usual.get(each[1], len(usual))))
    return {each: groups[each] for each in in_order}


def _standings(
    figures: Statistics, title: str, standings: Sequence[Standing], chances: Mapping[int, float]
) -> Table:
    project, (leader, *others) = figures.project, standings
    magic = _magic_number(project, leader, others)
    columns = [*_COLUMNS, *map(Column, ("Home", "Away", "L10", "Strk"))]
    columns += [Column("Runs", write_signed), Column("Magic")]
    note = _MAGIC
    if chances:
        prize = "Pennant" if project.config.entries[leader.club].league else "Title"
        columns.append(Column(prize, write_pennant_chance))
        note += f" {prize}: the chance of winning it, through any playoffs."
    has_real = any(any(entry.real) for entry in project.config.entries)
    if has_real:
        columns.append(Column("W-L*"))
        note += " * in the real season."
    if _has_real_lengths(project):
        note += f" {_UNEQUAL}"
    if tie := tie_for_first(project, leader.club):
        note += f" {tie}"
    elif project.config.format is Format.ROUND_ROBIN:
        note += " Ties go by games among the tied, then by runs."
    rows = []
    for each in standings:
        club, results = each.club, figures.results(Phase.SCHEDULED, each.club)
        cells = [
            *_record(project, each, leader),
            str(WonLost.of([x for x in results if x.fixture.home == club], club)),
            str(WonLost.of([x for x in results if x.fixture.away == club], club)),
            str(WonLost.of(results[-_LAST_GAMES:], club)),
            f"{'W' if each.streak > 0 else 'L'}{abs(each.streak)}" if each.streak else None,
            each.runs - each.runs_allowed,
            magic if each is leader else None,
        ]
        if chances:
            cells.append(chances[club])
        if has_real:
            wins, losses = project.config.entries[club].real
            cells.append(f"{wins}-{losses}" if wins or losses else None)
        rows.append(linked_row(cells, club))
    return Table(title, columns, rows, note)


def _has_real_lengths(project: Project) -> bool:
    """Whether the teams' schedules differ in length because their real ones did."""
    pairs = list(zip(project.draw.standings, project.config.entries, strict=True))
    is_full_length = all(own.scheduled >= sum(entry.real) > 0 for own, entry in pairs)
    return is_full_length and len({own.scheduled for own, _ in pairs}) > 1


def _magic_number(
    project: Project, leader: Standing, others: Sequence[Standing]
) -> int | str | None:
    if not project.draw.has_finished_schedule:
        if not leader.wins or not others:
            return None
        return leader.magic_number(others) or _FIRST
    awaits_tie_breaker = (
        project.config.format is Format.SEASON and leader.club not in project.draw.division_winners
    )
    return None if awaits_tie_breaker else _FIRST


def _wild_cards(project: Project, league: str, race: Sequence[Standing], places: int) -> Table:
    last_in = race[places - 1]
    rows = [linked_row(_record(project, each, last_in), each.club) for each in race[: places + 3]]
    return Table(f"{league} wild card, {places} to qualify".strip(), _COLUMNS, rows)


def _record(project: Project, own: Standing, mark: Standing) -> tuple[object, ...]:
    share = float(own.percentage) if own.wins + own.losses else None
    return team_words(project, own.club), own.wins, own.losses, share, own.games_behind(mark)
