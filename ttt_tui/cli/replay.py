"""`ttt replay YEAR` plays a real season again, and sets it beside the real one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from engine.competition.as_played import AsPlayed
from engine.competition.replay import Replay, ReplayPlan
from engine.exports.retrosheet import RetrosheetWriter, render
from engine.report.replay import report
from engine.report.replay_rows import compare
from engine.storage.custom_charts import custom_charts
from ttt_tui.cli import options
from ttt_tui.cli.progress import progress_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("year", type=int, metavar="YEAR")
    parser.add_argument("--league", metavar="L", help="such as AL or NNL (default: every league)")
    parser.add_argument(
        "--times", type=options.positive, default=1, metavar="N", help="replays to average"
    )
    parser.add_argument(
        "--jobs", type=options.positive, default=1, metavar="N", help="replays to run at once"
    )
    parser.add_argument(
        "--as-played",
        choices=[each.value for each in AsPlayed],
        help="the real schedule, or that and the real starting lineups, from imported event files",
    )
    parser.add_argument(
        "--retrosheet", type=Path, metavar="DIR", help="write the games as Retrosheet event files"
    )
    options.add_seed(parser)
    options.add_game(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    settings = options.settings_from(args)
    chosen = settings.options.get(settings.game, {})
    rules = (settings.game, chosen, custom_charts(), settings.style)
    as_played = args.as_played and AsPlayed(args.as_played)
    replay = Replay(ReplayPlan(args.year, args.league, args.seed, *rules, as_played))
    with progress_bar(f"Replaying {args.year}", args.times * len(replay.schedule)) as advance:
        if args.retrosheet:
            with RetrosheetWriter(args.retrosheet) as writer:
                totals = replay.play(args.times, args.jobs, advance, render, writer.write)
        else:
            totals = replay.play(args.times, args.jobs, advance)
    season = compare(replay.clubs, totals, args.times)
    if args.json:
        options.print_json({"seed": args.seed, **msgspec.to_builtins(season)})
    else:
        print(f"{report(season, replay.clubs, args.times)}\n\nSeed {args.seed}")
