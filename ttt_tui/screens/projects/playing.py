"""Playing a project's games: one by hand, or a stretch of them by the computer."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path

from textual import work
from textual.widgets import ProgressBar

from engine.competition.formats.fixtures import Fixture
from engine.competition.projects.fixture_pregame import FixturePregame
from engine.competition.projects.stretches import Stretch, Until
from engine.errors import IllegalError, MalformedError
from engine.match.match import Match
from engine.report.project_results import occasion
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from ttt_tui.screens.asking import AskingPage
from ttt_tui.screens.dialogs import ChoiceDialog, TextDialog
from ttt_tui.screens.game import GameScreen
from ttt_tui.screens.lineups import LineupScreen
from ttt_tui.widgets.autosave import Autosave

_GAMES_AT_ONCE = 8  # Between two looks at the keyboard.
_TIME_FOR_KEYS = 0.003  # A key takes many turns of the event loop, which a zero would not give it.
_SHARE_FOR_DRAWING = 0.15

GameAction = Callable[[], Awaitable[object]]


class _PastGame(GameFile):
    def save(self) -> None:
        """It is kept in its project's batch."""


class PlayingPage(AskingPage):
    """The half of a project's screen that changes the project."""

    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__()
        self.folder, self.project = folder, folder.project
        self.autosave = Autosave(folder.path, folder.save)
        self.progress = ProgressBar(show_eta=False)
        self.is_simulating = self.must_stop = False

    def show(self) -> None:
        """Bring the screen up to date with the project."""
        raise NotImplementedError

    def action_back(self) -> None:
        if self.autosave.may_leave():
            super().action_back()

    async def offer(self, fixture: Fixture) -> None:
        """Ask what to do with a game."""
        with self.warning_of_errors():
            actions = dict(self._actions(fixture))
            if not actions:
                raise IllegalError(self.folder.why_unplayable(fixture))
            if list(actions) == ["See the scorecard"]:
                await actions["See the scorecard"]()
                return
            away, home = map(self.project.name, fixture.clubs)
            dialog = ChoiceDialog(f"{away} at {home}", {x: x for x in actions}, next(iter(actions)))
            await self.ask(dialog, lambda label: actions[label]())

    async def resume_game(self) -> None:
        if self.folder.playing:
            await self.app.push_screen(GameScreen(self.folder.playing[1]), self._game_left)

    def simulate(self, stretch: Stretch, past_mine: bool | None) -> None:
        """Play a stretch. At the player's own game: go on, stop, or with `None` ask which."""
        self._set_simulating(True)  # At once, since the next key may already be on its way.
        self._run_through(stretch, past_mine)

    @work(group="simulation")
    async def _run_through(self, stretch: Stretch, past_mine: bool | None) -> None:
        folder, done, next_drawing = self.folder, 0, 0.0
        playing = folder.playing[0].key if folder.playing else ""
        with self.warning_of_errors():
            try:
                for day in stretch.days(bool(past_mine), playing):
                    done += len(folder.simulate(day[:_GAMES_AT_ONCE]))
                    if (began := time.monotonic()) >= next_drawing:
                        self.progress.update(total=done + stretch.games_to_come(), progress=done)
                        self.show()
                        await asyncio.sleep(0.02)
                        next_drawing = began + (time.monotonic() - began) / _SHARE_FOR_DRAWING
                    await asyncio.sleep(_TIME_FOR_KEYS)
                    if self.must_stop:
                        break
            finally:
                self.autosave.save()
            if past_mine is None and not self.must_stop and (left := stretch.left()):
                self.call_later(self._ask_to_go_on, stretch, left[0])
        self._set_simulating(False)
        self.show()

    def _set_simulating(self, running: bool) -> None:
        self.is_simulating, self.must_stop = running, False
        self.set_class(running, "-simulating")
        self.refresh_bindings()

    async def _ask_to_go_on(self, stretch: Stretch, fixture: Fixture) -> None:
        is_half_played = self.folder.is_playing(fixture)
        question = "Your game is half played" if is_half_played else "Your club plays next"
        go_on = (
            "Let the computer finish it, and go on" if is_half_played else "Simulate my games too"
        )
        dialog = ChoiceDialog(question, {False: "Stop here", True: go_on}, False)
        await self.ask(dialog, lambda wanted: self.simulate(stretch, True) if wanted else None)

    def _actions(self, fixture: Fixture) -> Iterator[tuple[str, GameAction]]:
        folder, result = self.folder, self.project.results.get(fixture.key)
        is_playing = folder.is_playing(fixture)
        if is_playing:
            yield "Resume it", self.resume_game
        if result and result.has_log:
            past = _PastGame(Path(), self.project.match_of(result))
            yield "See the scorecard", lambda: self.app.push_screen(GameScreen(past))
        if folder.why_unplayable(fixture):
            if not result and fixture in self.project.draw.upcoming:
                yield "Simulate the days before it", partial(self._catch_up, fixture)
            return
        again = " again" * bool(result)
        if not folder.playing:
            yield f"Play it{again}", partial(self._hand_in_lineups, fixture)
            yield f"Watch it{again}", partial(self._watch, fixture)
        simulate = "Let the computer finish it" if is_playing else f"Simulate it{again}"
        yield simulate, partial(self._change, partial(folder.simulate, [fixture]))
        yield "Enter its score", partial(self._ask_score, fixture)
        if is_playing:
            yield "Abandon it, to start it afresh", partial(self._change, folder.abandon)

    async def _catch_up(self, fixture: Fixture) -> None:
        self.simulate(Stretch(self.project, Until.END, before=fixture.day), None)

    async def _hand_in_lineups(self, fixture: Fixture) -> None:
        cards = FixturePregame(self.project, fixture, self.app.settings.humans)

        async def begin() -> None:
            await self.app.pop_screen()
            cards.remember()
            await self._start(fixture, cards.start())

        await self.app.push_screen(LineupScreen(cards, begin))

    async def _watch(self, fixture: Fixture) -> None:
        await self._start(fixture, Match(self.project.setup(fixture), (False, False)))

    async def _start(self, fixture: Fixture, match: Match) -> None:
        with self.warning_of_errors():
            self.folder.start(fixture, match)
        await self.resume_game()

    async def _game_left(self, _: None) -> None:
        await self._change(self.folder.collect)

    async def _ask_score(self, fixture: Fixture) -> None:
        def enter(text: str) -> Awaitable[None]:
            away, home = map(int, text.split("-"))
            return self._change(partial(self.folder.enter_score, fixture, away, home))

        hint = f"The {self.project.name(fixture.away)}' runs first, as in 5-3."
        await self.ask(TextDialog(occasion(fixture), hint, _read_score), enter)

    async def _change(self, action: Callable[[], object]) -> None:
        with self.warning_of_errors():
            action()
            self.autosave.save()
        self.show()


def _read_score(text: str) -> str:
    """
    >>> _read_score(" 5 to 3"), _read_score("05:3")
    ('5-3', '5-3')
    """
    if not (found := re.fullmatch(r"\s*([0-9]{1,2})\s*(?:[-–:, ]|to)\s*([0-9]{1,2})\s*", text)):
        raise MalformedError("Write the visitors' runs and then the home club's, as in 5-3.")
    if int(found[1]) == int(found[2]):
        raise MalformedError("A game cannot end in a tie.")
    return f"{int(found[1])}-{int(found[2])}"
