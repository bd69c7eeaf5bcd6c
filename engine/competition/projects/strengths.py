"""One club's chance against another, from their real records and their results so far."""

from math import comb, fsum, sqrt

from engine.competition.projects.project import Project

# Judged: a real record holds luck that the cards do not repeat, so it is moved a quarter of the
# way to .500. It then counts for as many games as a season has.
_TRUST_IN_REAL_RECORD = 0.75
_GAMES_WITH_REAL_RECORD, _GAMES_WITHOUT = 160, 70
_COIN_VARIANCE = 0.25  # Counted: that of one game's result, between even teams.
_WEAKEST = 0.05  # Judged: no club is taken to win fewer of its games, or to lose fewer.


class Strengths:
    def __init__(self, project: Project) -> None:
        estimates = _estimates(project)
        self._shares = [share for share, _ in estimates]
        self._games = [games for _, games in estimates]

    def doubt(self, club: int) -> float:
        """The standard error of the share of its games that it is expected to win."""
        return sqrt(_COIN_VARIANCE / self._games[club])

    def game_chance(self, one: int, other: int) -> float:
        """Bill James's log5."""
        ours, theirs = self._shares[one], self._shares[other]
        return ours * (1 - theirs) / (ours * (1 - theirs) + theirs * (1 - ours))

    def series_chance(
        self, one: int, other: int, best_of: int, wins: int = 0, losses: int = 0
    ) -> float:
        chance = self.game_chance(one, other)
        return chance_of_wins(chance, best_of // 2 + 1 - wins, best_of // 2 - losses)


def chance_of_wins(game_chance: float, wins_needed: int, losses_allowed: int) -> float:
    """The chance of that many more wins, with no more than that many more losses.

    >>> chance_of_wins(0.5, 4, 3), round(chance_of_wins(0.6, 4, 3), 3), chance_of_wins(0.5, 1, 2)
    (0.5, 0.71, 0.875)
    """
    games = wins_needed + losses_allowed
    return fsum(
        comb(games, wins) * game_chance**wins * (1 - game_chance) ** (games - wins)
        for wins in range(wins_needed, games + 1)
    )


def _estimates(project: Project) -> list[tuple[float, int]]:
    """The share of its games that each club may be expected to win, and the games behind that."""
    entries = project.config.entries
    real = {
        club: entry.real_percentage
        for club, entry in enumerate(entries)
        if entry.real_percentage is not None
    }
    usual = fsum(real.values()) / (len(real) or 1)
    estimates = []
    for standing in project.draw.standings:
        expected, games = 0.5, _GAMES_WITHOUT
        if standing.club in real:
            expected += _TRUST_IN_REAL_RECORD * (real[standing.club] - usual)
            games = _GAMES_WITH_REAL_RECORD
        evidence = games + standing.wins + standing.losses
        share = (expected * games + standing.wins) / evidence
        estimates.append((max(_WEAKEST, min(1 - _WEAKEST, share)), evidence))
    return estimates
