"""The options that several commands share, and the settings that they add up to."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import get_args

from msgspec.structs import replace

from engine.baseball.regulations import BySeason
from engine.baseball.side import Side
from engine.disk import user_path
from engine.errors import MalformedError
from engine.rulebooks.house import switches
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.rulebooks.rulesets import RULESET, STANDARD
from engine.setup.games import new_seed
from engine.storage.settings import Settings, load_settings

_LARGEST_SEED = 2**63 - 1  # A save must hold it as a TOML integer.


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_retrosheet(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--retrosheet",
        type=user_path,
        metavar="DIR",
        help="write the games as Retrosheet event files",
    )


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_seed,
        default=new_seed(),
        metavar="N",
        help="the same seed throws the same dice (default: a new one)",
    )


def add_game(parser: ArgumentParser) -> None:
    """`--game`, and the options of that game. `settings_from` reads them."""
    parser.add_argument("--game", choices=RULEBOOKS, help="the dice game")
    parser.add_argument(
        "--ruleset",
        type=str.casefold,
        choices=RULESET.choices,
        help="a set of options: book has no rule of ours, and life adds charts from real games",
    )
    parser.add_argument(
        "--option",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="set one of the game's options (repeatable)",
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME",
        help=f"turn on a house rule (repeatable): {', '.join(switches.NAMES)}",
    )


def add_real_dice(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--real-dice",
        dest="by_hand",  # It outranks the setting and the save, so it is not laid over them.
        action=BooleanOptionalAction,
        help="throw your own dice, and type them in",
    )


def add_era(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--era",
        type=str.casefold,
        help="rate the cards for: midpoint, raw, or a league-season such as 1968-NL",
    )


def add_pairing(parser: ArgumentParser) -> None:
    """Two teams or a real game, and all that shapes a game between them."""
    visitors = 'the visitors: 1927-NYA, or "27 yankees"'
    parser.add_argument("away", nargs="?", metavar="AWAY", help=visitors)
    parser.add_argument("home", nargs="?", metavar="HOME", help="the home team")
    parser.add_argument(
        "--from",
        dest="start",
        metavar="GAME[:PLACE]",
        help="in place of the teams, take over a real game, as NYN198610250:b10",
    )
    add_conditions(parser)


def check_pairing(args: Namespace) -> None:
    """There must be two teams, or else a real game."""
    if args.start is None:
        if args.home is None:
            raise MalformedError(
                "Give two teams, AWAY and HOME; or a real game, as --from NYN198610250:b10."
            )
    elif args.away is not None:
        raise MalformedError("--from takes the place of the two teams. Give one or the other.")
    elif {args.designated_hitter, args.automatic_runner} - {None, "season"}:
        raise MalformedError(
            "A real game keeps its own rules, so --from cannot take --dh or --automatic-runner."
        )


def add_conditions(parser: ArgumentParser) -> None:
    """The seed, the game, the era and the playing rules."""
    add_seed(parser)
    add_game(parser)
    add_era(parser)
    parser.add_argument(
        "--dh", dest="designated_hitter", choices=get_args(BySeason), help="designated hitter"
    )
    parser.add_argument(
        "--automatic-runner", choices=get_args(BySeason), help="a runner on second in extra innings"
    )


def positive(text: str) -> int:
    """An argument type for counts."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def settings_from(args: Namespace, saved: Settings | None = None) -> Settings:
    """The player's settings, with each argument that is named for one laid over them."""
    given = {key: getattr(args, key, None) for key in Settings.__struct_fields__}
    chosen = {key: value for key, value in given.items() if value}
    settings = replace(saved or load_settings(), **chosen)
    if args.ruleset:
        settings = settings.with_ruleset(args.ruleset)
        if args.ruleset not in (book := rulebook(settings.game)).rulesets:
            note = f"{book.title} has no {args.ruleset} ruleset, so it plays the {STANDARD} one."
            print(f"ttt: {note}", file=sys.stderr)
    return settings.with_options(dict(args.option)).with_house_rules(args.rule)


def print_json(document: object) -> None:
    print(json.dumps(document))


def totals(side: Side) -> dict[str, int]:
    """As JSON gives them."""
    return {"runs": side.runs, "hits": side.hits, "errors": side.errors}


def _seed(text: str) -> int:
    if not text.removeprefix("-").isdecimal() or abs(int(text)) > _LARGEST_SEED:
        raise ArgumentTypeError(f"{text!r} is not a whole number of up to 18 digits")
    return int(text)


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value.strip()
