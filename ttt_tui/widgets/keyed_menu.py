"""A menu whose every row has a key of its own."""

from collections.abc import Mapping

from textual.binding import Binding
from textual.content import Content

from engine.report.columns import fit


def menu_keys(labels: Mapping[str, str]) -> list[Binding]:
    """For a screen that has the actions `choose` and `shortcut`."""
    shortcuts = [Binding(key, f"shortcut('{key}')", x, show=False) for key, x in labels.items()]
    return [Binding("enter,space", "choose", "Choose", key_display="Enter"), *shortcuts]


def menu_row(key: str, label: str, detail: str, label_width: int, width: int) -> Content:
    lead = f"{key}  "
    return Content.assemble(
        (lead, "bold $accent"),
        (fit(label, label_width), "bold"),
        (fit(detail, width - len(lead) - label_width), "$secondary"),
    )
