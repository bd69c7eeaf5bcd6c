"""Replays league-seasons and prints, as Markdown, how far each figure is from the real one."""

import argparse
from collections.abc import Sequence
from multiprocessing import get_context
from pathlib import Path

from benchmarks.tolerances import FIGURES, Miss, league_rate, misses, wins_error
from engine.competition.replay import Replay, ReplayPlan
from engine.competition.season.as_played import AsPlayed
from engine.report.replay_comparison import Comparison, compare

# One from each decade, with the leagues in turn.
DECADES = (
    "1908-NL", "1915-AL", "1927-AL", "1930-NL", "1941-AL", "1955-NL", "1968-NL", "1977-AL",
    "1987-NL", "1998-AL", "2004-NL", "2019-AL", "2023-NL",
)  # fmt: skip


def replayed(plan: ReplayPlan, times: int) -> Comparison:
    replay = Replay(plan)
    return compare(replay, replay.play(times), times)


def cell(name: str, miss: Miss | None) -> str:
    """A league figure has a sign; a players' figure is a root mean square, and has none."""
    if miss is None:
        return "-"
    sign = "" if name in ("batter average", "at-bats", "ERA", "innings") else "+"
    if miss.relative:
        text = f"{miss.off:{sign}.1%}"
    else:
        text = f"{miss.off:.2f}" if name == "ERA" else f"{miss.off:{sign}.4f}".replace("0.", ".")
    return text if miss.passes else f"**{text}**"


def print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |")


def plot(seasons: Sequence[Comparison], labels: Sequence[str], path: Path) -> None:
    from matplotlib.figure import Figure

    def points(kind: str, part: str, whole: str, least: int, scale: float) -> list[list[float]]:
        rows = [
            row for each in seasons for row in getattr(each, kind) if row.actual[whole] >= least
        ]
        return [
            [scale * side[part] / side[whole] for side in sides]
            for sides in ([row.actual for row in rows], [row.replay for row in rows])
        ]

    runs = [league_rate(season.teams, "R", "IPouts") for season in seasons]
    panels = {
        "League runs per nine innings": [[27 * pair[side] for pair in runs] for side in (1, 0)],
        "Club wins per 162 games": points("teams", "W", "G", 1, 162),
        "Batting average, 400 at-bats": points("batters", "H", "AB", 400, 1),
        "ERA, 150 innings": points("pitchers", "ER", "IPouts", 450, 27),
    }
    figure = Figure(figsize=(9, 8.5), layout="constrained")
    for axes, (title, (real, ours)) in zip(figure.subplots(2, 2).flat, panels.items(), strict=True):
        axes.axline((real[0], real[0]), slope=1, color="0.7", linewidth=1)
        axes.scatter(real, ours, s=24 if len(real) < 50 else 8, alpha=0.7, linewidths=0)
        axes.set(title=title, xlabel="real", ylabel="replay")
        for label, *place in zip(labels, real, ours, strict=True) if "League" in title else ():
            axes.annotate(label[:4], place, xytext=(5, -7), textcoords="offset points", size=7)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", nargs="*", default=DECADES, help="such as 1927-AL, or 2019")
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--game", default="ttt")
    parser.add_argument("--ruleset", default="standard")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--as-played", type=AsPlayed, help="it needs imported event files")
    parser.add_argument("--plot", type=Path, help="a PNG to draw; it needs matplotlib")
    args = parser.parse_args()

    options = {"ruleset": args.ruleset, **dict(each.split("=") for each in args.option)}
    terms = {"seed": 1, "game": args.game, "options": options, "as_played": args.as_played}
    plans = [
        (ReplayPlan(int(name[:4]), name[5:] or None, **terms), args.times) for name in args.seasons
    ]
    with get_context("spawn").Pool(args.jobs) as pool:
        seasons = pool.starmap(replayed, plans, chunksize=1)
    heads = ["Season", "Runs per nine (real)", "Average (real)", *FIGURES, "wins"]
    print_row(heads)
    print_row(["---"] * len(heads))
    for name, season in zip(args.seasons, seasons, strict=True):
        runs, average = (
            league_rate(season.teams, "R", "IPouts"),
            league_rate(season.teams, "H", "AB"),
        )
        levels = (
            f"{27 * runs[0]:.2f} ({27 * runs[1]:.2f})",
            "{:.3f} ({:.3f})".format(*average).replace("0.", "."),
        )
        found = misses(season)
        figures = (cell(figure, found.get(figure)) for figure in FIGURES)
        print_row([name, *levels, *figures, f"{wins_error(season.teams):.1f}"])
    print(f"\nWins, pooled: {wins_error([row for each in seasons for row in each.teams]):.1f}")
    if args.plot:
        plot(seasons, args.seasons, args.plot)


if __name__ == "__main__":
    main()
