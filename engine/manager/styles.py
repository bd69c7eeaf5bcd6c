"""The styles in which the computer can manage."""

from engine.manager.historical import Manager

STYLES: dict[str, type[Manager]] = {"historical": Manager}
DEFAULT_STYLE = "historical"
