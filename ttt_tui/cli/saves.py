"""`ttt saves` lists the saves, the latest first."""

import sys
from argparse import ArgumentParser, Namespace

from engine.report.columns import grid_text
from engine.storage.opening import checked_saves
from engine.storage.saves import SaveListing, saves_dir
from ttt_tui.cli import options


def configure(parser: ArgumentParser) -> None:
    options.add_json(parser)


def run(args: Namespace) -> None:
    listings = checked_saves()
    if args.json:
        options.print_json([_record(each) for each in listings])
    elif listings:
        rows = [(each.name, each.summary.title, each.state) for each in listings]
        print(grid_text(rows, left=range(3)))
    else:
        print(f"There are no saves in {saves_dir()}. Start a game with `ttt`.", file=sys.stderr)
    for each in listings:
        if each.problem:
            print(f"ttt: {each.problem}", file=sys.stderr)


def _record(listing: SaveListing) -> dict[str, object]:
    fields = ("kind", "title", "plays", "finished")
    return {"path": str(listing.path)} | {key: getattr(listing.summary, key) for key in fields}
