"""Key bindings that keep their order, and the list of those that a screen has."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen


def in_order(*bindings: Binding) -> list[BindingType]:
    """Bindings whose keys act in the order typed, however fast.

    An ordinary binding acts only after its key has travelled to the focused widget and back,
    by when later keys have set out for the same screen. One with priority acts at once.
    """
    return [replace(binding, priority=True) for binding in bindings]


class KeyCommand(NamedTuple):
    node: DOMNode  # The screen or widget that acts on it.
    binding: Binding
    keys: str  # As they are shown.


def key_commands(screen: Screen[Any]) -> Iterator[KeyCommand]:
    """Each described action that the screen's keys can take now, whether in its footer or not."""
    found: dict[tuple[DOMNode, str], list[Binding]] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        is_described = binding.description or binding.tooltip
        is_ours = binding.show or binding.action not in _textuals_actions(node)
        if enabled and is_described and is_ours and node is not screen.app:
            found.setdefault((node, binding.action), []).append(binding)
    for (node, _), bindings in found.items():
        # The footer calls the pair of Escape and q just "Esc".
        names = ["q" if each.key == "q" else screen.app.get_key_display(each) for each in bindings]
        yield KeyCommand(node, bindings[0], " ".join(dict.fromkeys(names)))


def _textuals_actions(node: DOMNode) -> set[str]:
    """Textual's own keys for scrolling, copying and the like, which need no telling."""
    return {
        binding.action
        for kind in type(node).__mro__
        if kind.__module__.startswith("textual.")
        for binding in Binding.make_bindings(vars(kind).get("BINDINGS", ()))
    }
