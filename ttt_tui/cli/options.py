"""The options that several commands share, and the settings that they add up to."""

import json
import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from msgspec.structs import replace

from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.storage.settings import Settings, load_settings

_SEEDS = 1_000_000  # Few enough digits to type again.


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=int,
        default=secrets.randbelow(_SEEDS),
        metavar="N",
        help="the same seed throws the same dice (default: a new one)",
    )


def add_game(parser: ArgumentParser) -> None:
    """`--game`, and the options of that game. `settings_from` reads them."""
    parser.add_argument("--game", choices=RULEBOOKS, help="the dice game")
    parser.add_argument(
        "--option",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="set one of the game's options (repeatable)",
    )


def positive(text: str) -> int:
    """An argument type for counts."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def settings_from(args: Namespace) -> Settings:
    """The player's settings, with each argument that is named for one laid over them."""
    given = {key: getattr(args, key, None) for key in Settings.__struct_fields__}
    settings = replace(load_settings(), **{key: value for key, value in given.items() if value})
    options = settings.options.get(settings.game, {}) | dict(args.option)
    rulebook(settings.game).settle(options)
    return replace(settings, options=settings.options | {settings.game: options})


def print_json(document: object) -> None:
    print(json.dumps(document))


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value.strip()
