"""The styles in which the computer can manage."""

from engine.manager.by_the_numbers import NumbersManager
from engine.manager.historical import Manager

STYLES: dict[str, type[Manager]] = {"historical": Manager, "numbers": NumbersManager}
DEFAULT_STYLE = "historical"
