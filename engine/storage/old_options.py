"""The options that a game or a competition played by, before there was a choice of them."""

from engine.rulebooks.rules import Options

# By game. Every other option that format 1 lacked has its old behaviour as its default.
_FIXED_IN_FORMAT_1 = {"ttt": {"steals_of_third": "base_stealers"}}


def options_as_played(saved: Options, game: str, format: int) -> dict[str, str]:
    """A save's options, with any that its format could not name."""
    fixed = _FIXED_IN_FORMAT_1.get(game, {}) if format == 1 else {}
    return {**fixed, **saved}
