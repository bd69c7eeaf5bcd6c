"""Replays seasons, and sets sixty measures of their play-by-play beside the real ones."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from benchmarks.accuracy import print_row
from benchmarks.likeness.agreement import COUNTED_LEAGUES, Verdict, judge, real_counts, real_years
from benchmarks.likeness.counting import LikenessCounter
from benchmarks.tolerances import league_rate
from engine.competition.replay import Replay, ReplayPlan
from engine.errors import TttError
from engine.report.replay_comparison import ComparedRow, compare
from engine.rulebooks.registry import DEFAULT_GAME
from engine.teams.entering import league_clubs


class Likeness(NamedTuple):
    verdicts: list[Verdict]
    runs: float  # By one side in a game.
    real_runs: float

    @property
    def managers(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.is_managers]


def measure(plan: ReplayPlan, times: int) -> Likeness:
    counter = LikenessCounter()
    teams: list[ComparedRow] = []
    for each in _in_counted_leagues(plan):
        replay = Replay(each)
        totals = replay.play(times, per_game_export=lambda game, _: counter.add(game))
        teams += compare(replay, totals, times).teams
    verdicts = judge(real_counts(plan.year), counter.counts())
    return Likeness(verdicts, *league_rate(teams, "R", "G"))


def _in_counted_leagues(plan: ReplayPlan) -> list[ReplayPlan]:
    if all(club.league in COUNTED_LEAGUES for club in league_clubs(plan.year, None)):
        return [plan]
    return [replace(plan, league=league) for league in COUNTED_LEAGUES]


def agreeing(verdicts: Sequence[Verdict]) -> str:
    return f"{sum(verdict.agrees for verdict in verdicts)} of {len(verdicts)}"


def print_measures(year: int, season: Likeness, prefixes: tuple[str, ...]) -> None:
    print(f"{year:<66} {'real':>8} {'replay':>8} {'allowed':>8}")
    for each in season.verdicts:
        if each.name.startswith(prefixes):
            rates = f"{each.real.rate:8.4f} {each.replay.rate:8.4f} {each.allowed:8.4f}"
            print(f"{each.name:66} {rates}{'' if each.agrees else '  differs'}")
    print(f"{'runs a game':66} {season.real_runs:8.2f} {season.runs:8.2f}")
    print(f"{agreeing(season.verdicts)} agree, and {agreeing(season.managers)} of the manager's\n")


def print_summary(year: int, season: Likeness) -> None:
    runs = f"{season.runs:.2f} ({season.real_runs:.2f})"
    print_row([str(year), agreeing(season.verdicts), agreeing(season.managers), runs])


def option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write it as KEY=VALUE, not {text!r}")
    return key, value


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.likeness", description=__doc__)
    parser.add_argument("years", nargs="+", type=int, choices=real_years(), metavar="YEAR")
    parser.add_argument("--game", default=DEFAULT_GAME)
    parser.add_argument("--ruleset")
    parser.add_argument("--option", type=option, action="append", default=[], metavar="K=V")
    parser.add_argument("--times", type=int, default=1, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--only", nargs="+", default=[""], metavar="PREFIX", help="such as running")
    parser.add_argument("--table", action="store_true", help="a row a season, as Markdown")
    args = parser.parse_args()
    if args.times < 1:
        parser.error("--times must be at least 1")

    options = dict(args.option)
    if args.ruleset:
        options["ruleset"] = args.ruleset
    if args.table:
        print_row(["Season", "Measures that agree", "The manager's", "Runs a game (real)"])
        print_row(["---"] * 4)
    for year in args.years:
        try:
            season = measure(ReplayPlan(year, None, args.seed, args.game, options), args.times)
        except TttError as error:
            parser.error(str(error))
        if args.table:
            print_summary(year, season)
        else:
            print_measures(year, season, tuple(args.only))


if __name__ == "__main__":
    main()
