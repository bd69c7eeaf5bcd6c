"""The live game, and the menus that open over it."""

from ttt_tui.screens.game.screen import GameScreen

__all__ = ["GameScreen"]
