"""Key bindings that keep their order."""

from dataclasses import replace

from textual.binding import Binding, BindingType


def in_order(*bindings: Binding) -> list[BindingType]:
    """Bindings whose keys act in the order typed, however fast.

    An ordinary binding acts only after its key has travelled to the focused widget and back,
    by when later keys have set out for the same screen. One with priority acts at once.
    """
    return [replace(binding, priority=True) for binding in bindings]
