"""The command line.

A command is a line in `COMMANDS` and a module of the same name, with `configure(parser)` and
`run(args)`. Only the module of the command that runs is imported, so each pays for its own imports.
"""

import builtins
import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from importlib import import_module
from keyword import iskeyword

from engine.errors import MalformedError, TttError
from engine.text.spelling import suggestion
from ttt_tui.cli.output import checked_output, complain

COMMANDS = {
    "play": "play a game between two teams",
    "resume": "continue a saved game, competition or draft",
    "saves": "list the saves",
    "teams": "find teams",
    "card": "print a team's cards, or one player's",
    "replay": "replay a real season beside the real one",
    "sim": "simulate one game for its box score, or many for a summary",
    "tournament": "set up a series or a tournament, or play one out",
    "export": "write a saved game or competition as text, HTML, CSV or Retrosheet files",
    "print": "write rosters, cards, charts and a score sheet as HTML, to play at a table",
    "chart": "list the charts, or write one out to edit",
    "roster": "write a real team out as a roster file, to start your own from",
    "download": "get real schedules, lineups and plays from Retrosheet",
    "history": "list famous moments or a season's real games, or print one game",
    "import": "bring in your own statistics",
    "check": "look for mistakes in a roster, a chart, a save or the settings",
}

CRASHED = 1
BAD_INPUT = 2
# What a shell reports for a program that was ended by SIGINT, or by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    # Starting up makes much that lasts and little garbage, which the collector would keep walking.
    gc.set_threshold(50_000, 20, 100)
    try:
        with checked_output():
            _run(sys.argv[1:] if argv is None else argv)
    except TttError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            complain(f"Cannot use {error.filename}: {error.strerror}.")
            return BAD_INPUT
        from ttt_tui.crash_report import report_crash

        complain(report_crash(error))
        return CRASHED
    return 0


def _run(argv: Sequence[str]) -> None:
    parser = ArgumentParser(
        prog="ttt",
        description="Dice baseball with every real team since 1871. `ttt` alone opens the app.",
        epilog='A team is an id such as 1927-NYA, words such as "27 yankees", or a roster file.',
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    if argv and argv[0] == "help":
        argv = [*argv[1:], "--help"]
    if _dispatch(parser, __name__, COMMANDS, argv):
        return
    if argv and not argv[0].startswith("-"):
        raise MalformedError(f"{argv[0]!r} is not a command. {suggestion(argv[0], COMMANDS)}")
    if parser.parse_args(argv).version:
        from importlib.metadata import version

        print(f"ttt {version('ttt')}")
    else:
        from ttt_tui.cli.launch import open_app

        open_app()


def _dispatch(
    parser: ArgumentParser, package: str, summaries: Mapping[str, str], argv: Sequence[str]
) -> bool:
    """Run the command that the first argument names, if it names one. A command may have kinds."""
    top = package == __name__
    word = "command" if top else "kind"
    choices = parser.add_subparsers(title=f"{word}s", metavar=word.upper(), required=not top)
    for name, summary in summaries.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        own = choices.add_parser(name, help=summary, description=description, allow_abbrev=False)
        if name in argv[:1]:
            is_taken = iskeyword(name) or hasattr(builtins, name)  # As `import` and `print` are.
            command = import_module(f"{package}.{name}_" if is_taken else f"{package}.{name}")
            if not hasattr(command, "KINDS"):
                command.configure(own)
                _mention_unusable_imports()
                command.run(_parse(own, argv[1:]))
            elif not _dispatch(own, command.__name__, command.KINDS, argv[1:]):
                own.parse_args(argv[1:])  # To print the help, or the complaint.
            return True
    return False


def _parse(parser: ArgumentParser, argv: Sequence[str]) -> Namespace:
    args, extra = parser.parse_known_intermixed_args(argv)
    if extra:
        hint = "" if extra[0].startswith("-") else '. A name with spaces needs quotes: "27 yankees"'
        parser.error(f"unrecognized arguments: {' '.join(extra)}{hint}")
    return args


def _mention_unusable_imports() -> None:
    from rosters import bundle

    if complaint := bundle.complaint():
        complain(complaint)
