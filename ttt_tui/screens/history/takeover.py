"""Asks for a side and a dice game, before a real game is taken over."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from engine.baseball.game import Game
from engine.report.situation import facing_line, situation_line
from engine.rulebooks.registry import RULEBOOKS, rulebook
from engine.storage.settings import Manage
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import Dialog
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.rows import Rows


class TakeoverChoice(NamedTuple):
    manage: Manage
    game: str


class TakeoverDialog(Dialog[TakeoverChoice]):
    DEFAULT_CSS = stylesheet("takeover_dialog")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding("enter", "choose"),
        Binding("q", "cancel"),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
    )

    def __init__(self, title: str, about: str, game: Game, offered: TakeoverChoice) -> None:
        super().__init__(title)
        self.add_class("-wide")
        self._frame.border_subtitle = "Enter takes over, Esc looks around"
        labels: dict[Manage, str] = {
            "away": f"Manage the {game.away.team.short_name}",
            "home": f"Manage the {game.home.team.short_name}",
            "both": "Manage both",
            "neither": "Watch the computer",
        }
        self._sides = Rows[Manage](lambda side, _: Content(labels[side]), list(labels))
        self._sides.cursor = list(labels).index(offered.manage)
        self._story = Content.assemble(
            f"{about}\n\n" if about else "",
            (f"{situation_line(game)}\n", "bold"),
            facing_line(game),
        )
        self._game, self._game_line = offered.game, Static(id="game")

    def compose(self) -> ComposeResult:
        with self._frame:
            yield Static(self._story, id="story")
            yield self._sides
            yield self._game_line

    def on_mount(self) -> None:
        self.action_turn(0)

    def on_rows_chosen(self) -> None:
        self.action_choose()

    def action_turn(self, step: int) -> None:
        games = list(RULEBOOKS)
        self._game = games[(games.index(self._game) + step) % len(games)]
        title = (f"◂ {rulebook(self._game).title} ▸", "bold $accent")
        self._game_line.update(Content.assemble("Dice game  ", title, "  Left and Right change it"))

    def action_choose(self) -> None:
        self.answer(TakeoverChoice(self._sides.items[self._sides.cursor], self._game))
