"""`ttt check FILE` reads a roster, a chart, a save or the settings, and says what is wrong."""

from argparse import ArgumentParser, Namespace

from engine.disk import user_path
from engine.setup.check import check


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=user_path, metavar="FILE", help="a TOML file, or a competition's folder"
    )


def run(args: Namespace) -> None:
    what, *remarks = check(args.file)
    print(f"{args.file} has no mistake. It is {what}.", *remarks, sep="\n")
