"""Does the manager who plays by the numbers beat the historical one, given the same club?

    python -m benchmarks.managers [--pairs N] [--seed N] [CLUB ...]

A club plays itself. Each seed is played twice, with the styles changing sides, so that equal
managers would win exactly half of the games.
"""

import argparse
from collections import Counter
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from benchmarks.tolerances import root_mean_square
from engine.baseball.regulations import regulations_of
from engine.baseball.side import Side
from engine.baseball.team import Team
from engine.match.simulation import simulate_series
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.teams.entering import enter
from rosters import bundle

CLUBS = ("1927-PIT", "1968-DET", "1987-SLN", "2019-ATL")
NUMBERS, HISTORICAL = "numbers", "historical"


class StaffUse:
    """The trips to the plate and the outs that one manager gave each player."""

    def __init__(self) -> None:
        self.games = 0
        self.trips, self.outs = Counter[str](), Counter[str]()

    def add(self, side: Side) -> None:
        self.games += 1
        for man in side.appearances:
            self.trips[man.player.id] += man.tally.plate_appearances
        for outing in side.outings:
            self.outs[outing.player.id] += outing.outs

    def misses(self, team: Team) -> str:
        """RMS from the real season: batters with 200 trips, and pitchers with 40 innings."""
        seasons = self.games / team.habits.games
        batters = root_mean_square(
            self.trips[each.id] / seasons / real - 1
            for each in team.players
            if (real := each.usage.plate_appearances) >= 200
        )
        pitchers = root_mean_square(
            self.outs[each.id] / seasons / each.workload.outs - 1
            for each in team.players
            if each.workload and each.workload.outs >= 120
        )
        return f"{batters:5.1%} {pitchers:5.1%}"


def contest(club: str, pairs: int, seed: int) -> list[float]:
    """Print one club's row. Return the share of each pair that the numbers won."""
    book = rulebook(DEFAULT_GAME)
    rules = book.rules()
    teams = enter([bundle.clubs()[club]] * 2, book, rules)
    regulations = regulations_of(teams[1].year, teams[1].league)

    def series(*styles: str, games: int = pairs):
        return simulate_series(book, rules, regulations, teams, games, seed, styles)

    loads = {NUMBERS: StaffUse(), HISTORICAL: StaffUse()}
    shares = []
    start = process_time()
    for away, home in zip(series(NUMBERS, HISTORICAL), series(HISTORICAL, NUMBERS), strict=True):
        won = [away.winner is away.away, home.winner is home.home]
        shares.append(won.count(True) / 2)
        for game, at_home in ((away, False), (home, True)):
            loads[NUMBERS].add(game.sides[at_home])
            loads[HISTORICAL].add(game.sides[not at_home])
    middle = process_time()
    plain = sum(1 for _ in series(HISTORICAL, HISTORICAL, games=500))
    cost = (middle - start) / (2 * pairs) / ((process_time() - middle) / plain)
    misses = "    ".join(load.misses(teams[0]) for load in loads.values())
    print(f"{club:9} {_interval(shares)}    {misses}    {cost:4.1f}x", flush=True)
    return shares


def _interval(shares: list[float]) -> str:
    return f"{fmean(shares):.1%} ± {1.96 * stdev(shares) / sqrt(len(shares)):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("clubs", nargs="*", default=CLUBS, metavar="CLUB")
    parser.add_argument("--pairs", type=int, default=1300, help="pairs of games for each club")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("          Numbers win     Trips and innings missed by   Time against")
    print("Club      (95%)           numbers        historical     two historical")
    shares = [share for club in args.clubs for share in contest(club, args.pairs, args.seed)]
    print(f"{'All':9} {_interval(shares)} of {2 * len(shares):,} games")


if __name__ == "__main__":
    main()
