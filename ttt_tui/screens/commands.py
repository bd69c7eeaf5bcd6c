"""The command palette: all that a screen's keys can do, and the app's places, to search."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from textual.content import Content
from textual.screen import Screen

from engine.report.columns import fit
from ttt_tui.keys import key_commands
from ttt_tui.screens.dialogs import SearchDialog

_KEYS = 10


class Command(NamedTuple):
    name: str
    run: Callable[[], Awaitable[object]]
    about: str = ""
    keys: str = ""


class CommandDialog(SearchDialog[Command]):
    def __init__(
        self, screen: Screen[Any], places: Mapping[str, Callable[[], Awaitable[object]]]
    ) -> None:
        commands = []
        for node, binding, keys in key_commands(screen):
            run = partial(screen.app.run_action, binding.action, node)
            about = binding.tooltip if binding.description else ""
            commands.append(Command(binding.description or binding.tooltip, run, about, keys))
        names = {command.name for command in commands}
        commands += [Command(name, go) for name, go in places.items() if name not in names]
        super().__init__("Commands", {each: f"{each.name} {each.about}" for each in commands})
        self.add_class("-wide")

    def describe(self, item: Command, width: int) -> Content:
        return Content.assemble(
            (fit(item.keys, _KEYS), "bold $accent"),
            f"{item.name}  ",
            (fit(item.about, max(1, width - _KEYS - len(item.name) - 2)), "$secondary"),
        )
