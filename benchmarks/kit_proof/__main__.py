"""Tests the printed kit on a reader who has not seen the code.

`make DIR` writes the kit and a list of situations to DIR/reader, and the engine's answers to
DIR/engine. Give the reader the first folder alone. `check DIR ANSWERS` lists every disagreement.
"""

import argparse
import json
import sys
from itertools import islice
from pathlib import Path

from benchmarks.kit_proof import answers, describing
from benchmarks.kit_proof.plain_text import plain_text
from benchmarks.kit_proof.situations import Solved, solved_situations
from engine.baseball.regulations import regulations_of
from engine.errors import TttError
from engine.exports.print_kit import print_kit
from engine.match.setup import Setup
from engine.match.simulation import best_lineups
from engine.rulebooks.house import switches
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.rulebooks.rulesets import RULESET, STANDARD
from engine.setup.clubs import find_club
from engine.teams.entering import enter

_TEAMS = ("2016-CHN", "1985-SLN")  # One strikes out often; the other steals, and plays on turf.


def make(args: argparse.Namespace) -> int:
    book = rulebook(args.game)
    options = dict(each.partition("=")[::2] for each in args.option)
    house_rules = switches.turning_on(map(switches.read_name, args.rule))
    rules = book.rules({RULESET.key: args.ruleset} | options | house_rules)
    away, home = enter([find_club(team) for team in args.teams], book, rules)
    regulations = regulations_of(home.year, home.league)
    setup = Setup(book, rules, regulations, *best_lineups(away, home, regulations), args.seed)
    solved = list(islice(solved_situations(setup), args.plays))

    page = print_kit(book, rules, [away, home], ("cards", "charts"))
    situations = describing.situation_texts(solved)
    keys = [_key(text, each) for text, each in zip(situations, solved, strict=True)]
    numbered = (f"{number} {each.answer}\n" for number, each in enumerate(solved, 1))
    files = {
        "reader/kit.html": page,
        "reader/kit.txt": plain_text(page),
        "reader/situations.txt": "\n\n".join([answers.INSTRUCTIONS, *situations]) + "\n",
        "engine/answers.txt": "".join(numbered),
        "engine/explanations.json": json.dumps(keys, indent=1),
    }
    for name, text in files.items():
        path = args.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    print(f"{len(solved)} plays. Give the reader {args.folder / 'reader'} alone.")
    return 0


def check(args: argparse.Namespace) -> int:
    """Exits with 1 if there is any disagreement."""
    engine = args.folder / "engine"
    right = answers.read_answers((engine / "answers.txt").read_text("utf-8"))
    given = answers.read_answers(args.answers.read_text("utf-8"))
    keys = json.loads((engine / "explanations.json").read_text("utf-8"))
    if strays := given.keys() - right.keys():
        raise TttError(f"There is no play {min(strays)}.")
    wrong = 0
    for number, theirs in sorted(given.items()):
        key = keys[number - 1]
        if faults := answers.differences(theirs, right[number], key["ends_inning"]):
            wrong += 1
            print(key["situation"], f"Reader: {theirs}", f"Engine: {right[number]}", sep="\n")
            print(f"They differ in: {', '.join(faults)}", *key["explanation"], "", sep="\n")
    print(f"{len(given) - wrong} agree, {wrong} disagree, {len(right) - len(given)} unanswered.")
    return 1 if wrong else 0


def _key(situation: str, solved: Solved) -> dict[str, object]:
    return {
        "situation": situation,
        "ends_inning": solved.ends_inning,
        "explanation": solved.explanation,
    }


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="benchmarks.kit_proof", description=__doc__)
    commands = parser.add_subparsers(required=True)
    making = commands.add_parser("make", help="write the kit, the situations and the answers")
    making.set_defaults(run=make)
    making.add_argument("folder", type=Path, metavar="DIR")
    making.add_argument("--game", choices=RULEBOOKS, required=True)
    making.add_argument("--ruleset", choices=RULESET.choices, default=STANDARD)
    making.add_argument("--rule", action="append", default=[], metavar="NAME")
    making.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    making.add_argument("--teams", nargs=2, default=_TEAMS, metavar=("AWAY", "HOME"))
    making.add_argument("--plays", type=int, default=200)
    making.add_argument("--seed", type=int, default=1)
    checking = commands.add_parser("check", help="compare a reader's answers with the engine's")
    checking.set_defaults(run=check)
    checking.add_argument("folder", type=Path, metavar="DIR")
    checking.add_argument("answers", type=Path, metavar="ANSWERS")
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except (TttError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
