"""A team's relievers, and the claim that each has to each job."""

from functools import lru_cache

from engine.baseball.profile import Role
from engine.baseball.team import Player, Team
from engine.manager.habits import Question, habits_of
from engine.manager.questions import relief
from engine.manager.roles import role_of

MOSTLY_SAVES = 0.45  # Judged: a closer who saved this share of his games was kept for that.
# Judged: one who also had this share of his team's saves held the job all year. In a season only he
# gets every ninth-inning save chance. With nothing to rest him for, any closer does.
_HELD_THE_JOB = 0.7
_MOP_UP_GAMES = 5  # Judged: a fielder who relieved less often than this only mopped up.


class Staff:
    """Everyone on a team who really pitched, sorted by what his workload shows."""

    def __init__(self, players: tuple[Player, ...], league_runs: float, year: int) -> None:
        saves = {each: each.workload.saves for each in players if each.workload}
        self.roles = {each: role_of(each, league_runs) for each in saves}
        # The first of these includes fielders who only mopped up, and the second does not.
        self.have_relieved = {each for each, role in self.roles.items() if role.reliefs}
        self.relievers = {x: role for x, role in self.roles.items() if _is_reliever(x, role)}
        self.closers = {x for x, role in self.relievers.items() if role.is_closer}
        self.kept_for_saves = [x for x in self.relievers if self.roles[x].save_share > MOSTLY_SAVES]
        needed = _HELD_THE_JOB * sum(saves.values())
        self.closers_all_year = {x for x in self.kept_for_saves if saves[x] >= needed}
        self.closers_all_year &= self.closers
        # By job, about how many games each reliever really began in it.
        self.claims = {
            job: {each: _claim(role, job, year) for each, role in self.relievers.items()}
            for job in relief.JOBS
        }


def staff_of(team: Team) -> Staff:
    return _staff(team.players, team.habits.league_runs, team.year)


# By players, because each replay has its own copy of a team, and a trade adds to one.
_staff = lru_cache(maxsize=128)(Staff)


def _is_reliever(player: Player, role: Role) -> bool:
    return role.reliefs >= (1 if player.is_pitcher else _MOP_UP_GAMES)


def _claim(role: Role, job: Question[Role], year: int) -> float:
    odds = habits_of(year)[job].odds(role)
    return role.reliefs * odds / (1 + odds)
