"""`ttt replay YEAR` plays a real season again, and sets it beside the real one."""

import gc
from argparse import ArgumentParser, Namespace

import msgspec

from engine.competition.replay import Replay
from engine.competition.season.as_played import AsPlayed
from engine.competition.workers import usable_cores
from engine.exports.retrosheet import RetrosheetWriter, render
from engine.report.replay import replay_text, schedule_note
from engine.report.replay_comparison import compare
from engine.setup.projects import replay_plan
from ttt_tui.cli import options
from ttt_tui.cli.progress import progress_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("year", type=int, metavar="YEAR")
    parser.add_argument("--league", metavar="L", help="such as AL or NNL (default: every league)")
    parser.add_argument(
        "--times", type=options.positive, default=1, metavar="N", help="replays to average"
    )
    parser.add_argument(
        "--jobs",
        type=options.positive,
        default=usable_cores(),
        metavar="N",
        help="replays to run at once (default: one for each core)",
    )
    schedule = parser.add_mutually_exclusive_group()
    schedule.add_argument(
        "--as-played",
        choices=[each.value for each in AsPlayed],
        help="the real schedule, or that and the real lineups (the default once YEAR is stored)",
    )
    schedule.add_argument(
        "--generated", action="store_true", help="a generated schedule, even if YEAR is stored"
    )
    options.add_retrosheet(parser)
    options.add_seed(parser)
    options.add_game(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    settings = options.settings_from(args)
    as_played = args.as_played and AsPlayed(args.as_played)
    plan = replay_plan(args.year, args.league, settings, args.seed, as_played, args.generated)
    replay = Replay(plan)
    gc.freeze()  # The cards last to the end, so the collector need not walk them, even at exit.
    with progress_bar(f"Replaying {args.year}", args.times * len(replay.schedule)) as advance:
        if args.retrosheet:
            with RetrosheetWriter(args.retrosheet) as writer:
                totals = replay.play(args.times, args.jobs, advance, render, writer.write)
        else:
            totals = replay.play(args.times, args.jobs, advance)
    season = compare(replay, totals, args.times)
    if args.json:
        options.print_json(
            {"seed": args.seed, "as_played": replay.real_leagues, **msgspec.to_builtins(season)}
        )
    else:
        print(replay_text(season, replay.clubs, args.times))
        print(f"\n{schedule_note(replay)}\nSeed {args.seed}")
