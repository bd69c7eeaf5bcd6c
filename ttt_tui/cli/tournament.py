"""`ttt tournament TEAM… --format F` opens a new tournament, or with `--auto` plays it out."""

import sys
from argparse import ArgumentParser, Namespace

from engine.competition.config import Format
from engine.competition.projects.project import Project, create_project
from engine.competition.projects.stretches import Stretch, Until, play_out
from engine.competition.season.plan import ProjectPlan
from engine.errors import TttError
from engine.report.columns import table_text
from engine.report.projects.results import game_table, series_table
from engine.report.projects.standings import standing_tables
from engine.setup.clubs import find_club
from engine.setup.projects import apply_custom_charts, apply_settings, tournament_plan
from engine.storage.project_folder import ProjectFolder
from ttt_tui.cli import options
from ttt_tui.cli.progress import progress_bar

_FORMATS = (Format.SERIES, Format.SINGLE, Format.DOUBLE, Format.ROUND_ROBIN)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("teams", nargs="+", metavar="TEAM", help="2 to 128, in the order of seeds")
    parser.add_argument(
        "--format",
        choices=[str(each) for each in _FORMATS],
        help="single and double are elimination brackets (default: series for two, else single)",
    )
    parser.add_argument(
        "--best-of",
        type=options.positive,
        metavar="N",
        help="the length of each series (default: 7); in a round robin, each pair's games (1)",
    )
    parser.add_argument(
        "--auto", action="store_true", help="play it out, print it and save nothing"
    )
    options.add_real_dice(parser)
    options.add_json(parser)
    options.add_conditions(parser)


def run(args: Namespace) -> None:
    if args.json and not args.auto:
        raise TttError("--json prints a finished tournament. Add --auto.")
    plan = _plan(args)
    if not args.auto:
        from ttt_tui.cli.launch import open_app, require_terminal

        require_terminal()
        open_app(ProjectFolder.create(plan), real_dice=args.by_hand)
        return
    project = create_project(plan)
    stretch = Stretch(project, Until.END)
    with progress_bar(project.config.title, stretch.games_to_come()) as advance:
        play_out(project, advance)
    if args.json:
        _print_json(project)
    else:
        _print_tables(project)


def _plan(args: Namespace) -> ProjectPlan:
    clubs = [find_club(team) for team in args.teams]
    plan = tournament_plan(clubs, args.format and Format(args.format), args.best_of)
    settings = options.settings_from(args)
    apply_settings(plan, settings, args.seed).check()
    return apply_custom_charts(plan, settings, lambda text: print(f"ttt: {text}", file=sys.stderr))


def _print_json(project: Project) -> None:
    entries, champion = project.config.entries, project.draw.champion
    assert champion is not None
    games = [
        {
            side: {"id": entries[club].id, "runs": runs}
            for side, club, runs in zip(
                ("away", "home"), each.fixture.clubs, each.runs, strict=True
            )
        }
        for each in project.totals.in_order()
    ]
    options.print_json({"champion": entries[champion].id, "games": games})


def _print_tables(project: Project) -> None:
    tables = (game_table(project), *standing_tables(project), series_table(project))
    print(*(table_text(table._replace(note="")) for table in tables if table.rows), sep="\n\n")
    assert project.draw.champion is not None
    print(f"\nChampions: {project.config.entries[project.draw.champion].title}")
