"""The styles in which the computer can manage."""

from engine.manager.historical import Manager
from engine.manager.numbers import NumbersManager

STYLES: dict[str, type[Manager]] = {"historical": Manager, "numbers": NumbersManager}
DEFAULT_STYLE = "historical"
