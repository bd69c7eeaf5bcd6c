"""Replays every league before 1920 and every Negro League, and prints how far each group misses."""

import argparse
from collections.abc import Mapping
from multiprocessing import get_context
from statistics import fmean

from benchmarks.accuracy import print_row, replayed
from benchmarks.tolerances import misses, root_mean_square, wins_error
from engine.competition.replay import ReplayPlan
from engine.report.replay_comparison import Comparison
from engine.rulebooks.rulesets import LIFE, STANDARD
from rosters import bundle
from rosters.records import INDEPENDENTS, NEGRO_LEAGUES

_FIRST_MODERN_YEAR, _FIRST_LIVE_BALL_YEAR = 1901, 1920
_NEAR = 0.05  # Judged: the aim for these leagues' runs.

League = tuple[int, str]  # Its year and its code.


def groups() -> dict[str, list[League]]:
    clubs = filter(bundle.is_real, bundle.clubs().values())
    leagues = sorted({(x.year, x.league) for x in clubs if x.league not in INDEPENDENTS})
    return {
        "Before 1901": [x for x in leagues if x[0] < _FIRST_MODERN_YEAR],
        "1901 to 1919": [x for x in leagues if _FIRST_MODERN_YEAR <= x[0] < _FIRST_LIVE_BALL_YEAR],
        "Negro Leagues": [x for x in leagues if x[1] in NEGRO_LEAGUES],
    }


def summary(seasons: Mapping[League, Comparison]) -> list[str]:
    runs = {league: misses(season)["runs"].off for league, season in seasons.items()}
    near = sum(abs(off) <= _NEAR for off in runs.values())
    year, code = worst = max(runs, key=lambda league: abs(runs[league]))
    teams = [row for season in seasons.values() for row in season.teams]
    return [
        f"{near} of {len(runs)}",
        f"{fmean(runs.values()):+.1%}",
        f"{root_mean_square(runs.values()):.1%}",
        f"{year}-{code}, {runs[worst]:+.1%}",
        f"{wins_error(teams):.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    if min(args.times, args.jobs) < 1:
        parser.error("--times and --jobs must be at least 1")

    runs = [f"Runs within {_NEAR:.0%}", "Mean miss", "Root mean square", "Worst"]
    heads = ["Leagues", "Ruleset", *runs, "Miss in wins"]
    print_row(heads)
    print_row(["---"] * len(heads))
    with get_context("spawn").Pool(args.jobs) as pool:
        for name, leagues in groups().items():
            for ruleset in (STANDARD, LIFE):
                plans = [ReplayPlan(*x, seed=1, options={"ruleset": ruleset}) for x in leagues]
                seasons = pool.starmap(replayed, [(x, args.times) for x in plans], chunksize=1)
                print_row([name, ruleset, *summary(dict(zip(leagues, seasons, strict=True)))])


if __name__ == "__main__":
    main()
