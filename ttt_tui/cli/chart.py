"""`ttt chart [NAME]` lists a game's charts, or writes one out to be edited."""

import sys
from argparse import ArgumentParser, Namespace

from engine.report.columns import grid_text
from engine.rulebooks.charts import Charts
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.storage.custom_charts import (
    chart_name,
    custom_chart_files,
    custom_charts,
    paths_of,
    write_out,
)
from engine.storage.settings import load_settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="the chart (default: list them)")
    parser.add_argument("--game", choices=RULEBOOKS, help="the dice game whose charts to list")


def run(args: Namespace) -> None:
    if args.name:
        print(write_out(chart_name(args.name.removesuffix(".toml"))))
        print("Edit that file. New games will use it, and label it as yours.", file=sys.stderr)
        return
    book, own = rulebook(args.game or load_settings().game), custom_chart_files()
    rows = (
        (name, chart.title, f"yours: {own[name]}" if name in own else chart.origin)
        for name, chart in Charts(paths_of(book), custom_charts()).charts.items()
    )
    print(grid_text([("Name", "Chart", "Origin"), *rows], left=(0, 1, 2)))
