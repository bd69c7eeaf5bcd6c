"""How a race for first place went, day by day."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.competition.formats.fixtures import GameResult
from engine.competition.formats.standings import Standing
from engine.competition.projects.project import Project


def deficits(results: Iterable[GameResult], club: int, division: Sequence[int]) -> dict[int, float]:
    """By day, the games that a team was behind its best rival. Below zero, it was ahead."""
    above_even, behind = Counter[int](), {}
    for day, games in groupby(sorted(results, key=_day), _day):
        for result in games:
            above_even[result.winner] += 1
            above_even[result.loser] -= 1
        if rivals := [above_even[each] for each in division if each != club]:
            behind[day] = (max(rivals) - above_even[club]) / 2
    return behind


def clinching_day(project: Project, club: int) -> tuple[int, int] | None:
    """When a team made sure of first place among all, with the games that it then had left."""
    table = [Standing(each.club, each.scheduled) for each in project.draw.standings]
    own, rivals = table[club], [each for each in table if each.club != club]
    for result in sorted(project.results.values(), key=_day):
        table[result.winner].wins += 1
        table[result.loser].losses += 1
        if not own.magic_number(rivals):
            return result.fixture.day, own.scheduled - own.wins - own.losses
    return None


def _day(result: GameResult) -> int:
    return result.fixture.day
