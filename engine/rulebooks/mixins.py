"""Rules that wrap a game's named steps, and how several become one class."""

from functools import cache
from typing import NamedTuple

from engine.rulebooks.rules import Option, Options, Rules


class Addition(NamedTuple):
    """A rule of ours, which is played when its option is not at its first choice."""

    option: Option
    mixin: type[Rules]
    chart_paths: tuple[str, ...] = ()
    gives_way_to: str = ""  # A house rule that does the same job, and is played in its place.

    def is_on(self, options: Options) -> bool:
        if options.get(self.gives_way_to) == "on":
            return False
        return options[self.option.key] != self.option.choices[0]


@cache
def composed(*layers: type[Rules]) -> type[Rules]:
    """One class, in which each layer wraps those after it. The last is the game's own rules."""
    return type(layers[-1].__name__, layers, {})
