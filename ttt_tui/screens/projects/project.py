"""A project's pages under a row of tabs, and the keys that play or simulate its games."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import ProgressBar

import assets
from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.projects.fixture_pregame import FixturePregame
from engine.competition.projects.recent_games import start_of_last_day
from engine.competition.projects.statistics import Statistics
from engine.competition.projects.stretches import Stretch, Until
from engine.errors import IllegalError, MalformedError
from engine.exports.projects import export_site_and_tables
from engine.exports.site.writer import fits_one_file
from engine.match.match import Match
from engine.report.links import GameLink, Link
from engine.report.news.digest import digest
from engine.report.projects.background import background_of
from engine.report.projects.links import directory
from engine.report.projects.results import occasion, project_status, spot_name
from engine.storage import files
from engine.storage.game_file import GameFile
from engine.storage.project_folder import ProjectFolder
from ttt_tui.base_app import TIME_TO_READ, OnClose
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog, SearchDialog, TextDialog, WaitDialog
from ttt_tui.screens.page import BACK, HELP, Page
from ttt_tui.screens.projects.news import FinalPage, NewsPage
from ttt_tui.screens.projects.pages import ProjectPages
from ttt_tui.screens.projects.terms import OptionsScreen, TermsScreen
from ttt_tui.screens.projects.views import GamesView, StatisticsView, View, ViewFilter, views_of
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.autosave import Autosave
from ttt_tui.widgets.news_panel import NewsPanel
from ttt_tui.widgets.page_view import PageView
from ttt_tui.widgets.rows import Rows
from ttt_tui.widgets.scores import Scores, Ticker, next_fixture
from ttt_tui.widgets.tab_row import TAB_KEYS, TabRow

_EVERY_CLUB = -1
_SEE_GAME = "See its story, box score and scorecard"
_KINDS_OF_SITE = {
    False: "One file, with some games and players",
    True: "A folder with all: it takes minutes",
}
_WHILE_SIMULATING = ("stop", "view", "turn", "help")


_GAMES_AT_ONCE = 8  # Between two looks at the keyboard.

# Judged: seconds. A key takes many turns of the event loop, which a zero would not give it.
_TIME_FOR_KEYS = 0.003
# Judged: the seconds that a frame needs, and the share of a simulation's time that frames may take.
_TIME_TO_DRAW = 0.02
_SHARE_FOR_DRAWING = 0.15

GameAction = Callable[[], Awaitable[object]]


class _PastGame(GameFile):
    def save(self) -> None:
        """It is kept in its project's batch."""


class ProjectScreen(Page):
    DEFAULT_CSS = stylesheet("project")
    AUTO_FOCUS = None
    HEADING = "Competition"
    ABOUT = assets.read("help/project.txt")
    BINDINGS: ClassVar[list[BindingType]] = in_order(
        Binding(
            "enter", "choose", "Play", key_display="Enter", tooltip="The next game, or this row"
        ),
        Binding("enter", "look", "Open", key_display="Enter", tooltip="This name's page"),
        Binding("space", "next_game", "Play the next game", key_display="Space", show=False),
        Binding("d", "simulate('DAY')", "Sim day", tooltip="Simulate a day"),
        Binding("r", "simulate('ROUND')", "Sim round", tooltip="Simulate a round, or a week"),
        Binding("n", "to_my_game", "To my game", tooltip="Simulate up to your team's next game"),
        Binding("e", "simulate('END')", "Sim all", tooltip="Simulate to the end"),
        Binding("escape,q,space", "stop", "Stop", key_display="Esc", tooltip="Stop simulating"),
        Binding("a", "final_page", "Awards", tooltip="The champions, awards and next season"),
        Binding("w", "news", "News", tooltip="All the news of the last day or stretch"),
        *TAB_KEYS,
        Binding(
            "slash", "find", "Find", key_display="/", tooltip="Find a player's or a team's page"
        ),
        Binding("f", "filter", "Filter", tooltip="Show one team's players or games"),
        Binding("p", "phase", "Regular season or playoff statistics", show=False),
        Binding("c", "club", "Roster", tooltip="A team's roster, rotation and trades"),
        Binding("t", "terms", "Set the terms of a series that has not begun", show=False),
        Binding("o", "options", "Switch undo and usage limits", show=False),
        Binding("x", "export", "Export the competition as HTML and CSV", show=False),
        BACK,
        HELP,
    )

    def __init__(self, folder: ProjectFolder) -> None:
        super().__init__()
        self.folder, self.project = folder, folder.project
        self.autosave = Autosave(folder.path, folder.save)
        self.progress = ProgressBar(show_eta=False)
        self.is_simulating = self.must_stop = False
        self._view_filter = ViewFilter(self.project)
        self._views = views_of(folder, self._view_filter)
        self._tabs = TabRow([view.title for view in self._views])
        self.pages = ProjectPages(self, folder, self._show_dice)
        self._news = NewsPanel()
        self._news_from = start_of_last_day(self.project)  # These two are serial numbers.
        self._untold_from = self.project.totals.recorded
        is_in_playoffs = self.project.schedule and self.project.draw.series
        self.view: View = self._views[1 if is_in_playoffs else 0]

    def body(self) -> ComposeResult:
        yield self._tabs
        yield Horizontal(*self._views, Scores(self.folder), id="pages")
        yield self._news
        yield self.progress
        yield Ticker(self.folder)
        yield self.autosave

    def on_mount(self) -> None:
        self.action_view(self._views.index(self.view))
        self.autosave.save()
        self.call_later(self.resume_game)
        if lost := self.folder.lost_game:
            self.app.warn(f"The file of the game in progress is gone, so {lost} starts afresh.")

    def on_screen_resume(self) -> None:
        self.show()

    def title_words(self) -> str:
        return self.project.config.title

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_simulating:
            return action in _WHILE_SIMULATING
        if action == "to_my_game" and not self.project.config.my_clubs:
            return False
        if action in ("simulate", "to_my_game", "next_game"):
            return bool(self.project.draw.upcoming)
        if action == "final_page":
            return self.project.draw.champion is not None
        if action == "news":
            return bool(self.project.results)
        if action in ("choose", "look"):
            plays = next_fixture(self.folder) and not self.view.link
            return bool(plays) == (action == "choose")
        if action == "view":
            return parameters[0] in range(len(self._views))
        if action == "phase":
            return self.view.by_phase and len(Statistics(self.project).phases()) > 1
        return self.view.by_club if action == "filter" else action != "stop"

    def why_unusable(self, key: str) -> str:
        if self.is_simulating:
            is_command = any(each.key == key for each in Binding.make_bindings(self.BINDINGS))
            return "Games are being simulated. Press Esc to stop." if is_command else ""
        if key in ("space", "d", "r", "n", "e") and not self.project.draw.upcoming:
            return "Every game has been played."
        reasons = {
            "a": "The awards are given when the last game has been played.",
            "w": "There is no news until a game has been played.",
            "n": "You manage no team here. Press c, choose one, and press m.",
            "f": "This page cannot be narrowed to one team.",
            "p": "Only statistics with both a regular season and playoffs can be switched.",
        }
        return reasons.get(key, "")

    def show(self) -> None:
        if self.folder.is_behind:
            self.autosave.save()
        with self.warning_of_errors():
            self.view.update()
            if self._news.display and not self.is_simulating:
                self._news.show(digest(self.project, self._news_from))
        self.query_one(Ticker).redraw()
        self.query_one(Scores).redraw()
        view_filter, details = self._view_filter, [project_status(self.project)]
        if self.view.by_phase and len(Statistics(self.project).phases()) > 1:
            details = [f"{view_filter.phase} (p switches)"]
        if self.view.by_club and view_filter.club is not None:
            details.insert(0, self.project.name(view_filter.club))
        if isinstance(self.view, StatisticsView):
            details.append("* real season")
        self.retitle(" · ".join(details))
        if not self.is_simulating:
            self.refresh_bindings()

    def action_view(self, number: int) -> None:
        if number >= len(self._views):
            return
        self.view, self._news.display = self._views[number], False
        for view in self._views:
            view.display = view is self.view
        self.set_class(self.view.has_scores, "-scores")
        self._tabs.choose(number)
        self.set_focus(self.view.part)
        self.show()

    def action_turn(self, step: int) -> None:
        self.action_view((self._views.index(self.view) + step) % len(self._views))

    @on(Rows.Chosen)
    async def action_choose(self) -> None:
        view = self.view
        if self.is_simulating:
            return
        if view.link:
            await self.follow(view.link)
        elif isinstance(view, GamesView):
            if view.rows.item:
                await self.offer(view.rows.item)
        elif next_fixture(self.folder):
            await self.action_next_game()
        else:
            await self.action_final_page()

    async def action_look(self) -> None:
        await self.action_choose()

    async def action_next_game(self) -> None:
        if fixture := next_fixture(self.folder):
            await self.offer(fixture)

    async def on_page_view_followed(self, message: PageView.Followed) -> None:
        if self.is_active and not self.is_simulating:
            await self.follow(message.link)

    @on(PageView.Moved)
    @on(Rows.Highlighted)
    def _name_enter(self) -> None:
        if not self.is_simulating:
            self.refresh_bindings()

    async def action_find(self) -> None:
        with self.warning_of_errors():
            await self.ask(SearchDialog("Whose page?", directory(self.project)), self.follow)

    async def action_news(self) -> None:
        with self.warning_of_errors():
            page = digest(self.project, self._news_from)
            await self.app.push_screen(NewsPage(page, self.pages.follow))

    async def action_final_page(self) -> None:
        with self.warning_of_errors():
            await self.app.push_screen(FinalPage(self.project, self.pages.follow, self.autosave))

    def _announce(self) -> None:
        """Show the news of the games just finished; or after the last of all, the final page."""
        project = self.project
        if project.totals.recorded > self._untold_from:
            self._news_from = min(self._untold_from, start_of_last_day(project))
            self._untold_from = project.totals.recorded
            self._news.display = project.draw.champion is None
            if project.draw.champion is not None:
                self.call_later(self.action_final_page)
        self.show()

    def action_simulate(self, until: str) -> None:
        self.simulate(Stretch(self.project, Until[until]), None)

    def action_to_my_game(self) -> None:
        stretch = Stretch(self.project, Until.END)
        if next(stretch.days(past_mine=False, playing=self._key_in_play), None):
            self.simulate(stretch, False)
        else:
            self.app.refuse("Your game is next. Press Space for it.")

    def action_stop(self) -> None:
        self.must_stop = True

    def action_phase(self) -> None:
        self._view_filter.turn_phase()
        self.show()

    async def action_filter(self) -> None:
        def narrow(club: int) -> None:
            self._view_filter.club = None if club == _EVERY_CLUB else club
            self.show()

        clubs = {_EVERY_CLUB: "Every team"} | self._clubs()
        await self.ask(SearchDialog("Show which team?", clubs), narrow)

    async def action_club(self) -> None:
        await self.ask(SearchDialog("Whose roster?", self._clubs()), self.pages.open_roster)

    async def action_terms(self) -> None:
        project, busy = self.project, self.folder.playing and self.folder.playing[0].series
        labels = {
            key: f"{each.round}: {' v. '.join(spot_name(project, x) or '…' for x in each.spots)}"
            for key, each in project.draw.series.items()
            if not each.results and key != busy
        }
        if labels:
            dialog = SearchDialog("Set the terms of which series?", labels)
            await self.ask(dialog, lambda key: self.app.push_screen(TermsScreen(self.folder, key)))
        else:
            self.app.refuse("There is no series that has still to begin.")

    async def action_options(self) -> None:
        await self.app.push_screen(OptionsScreen(self.folder))

    async def action_export(self) -> None:
        out = files.data_dir() / "exports" / self.folder.path.name

        def say_where(front: Path) -> None:
            words = f"The site and the CSV files are in {out}. Open {front.relative_to(out)}."
            self.notify(words, timeout=TIME_TO_READ, markup=False)

        async def begin(as_folder: bool) -> None:
            export = partial(export_site_and_tables, self.project, out, as_folder)
            await self.ask(WaitDialog("Exporting", export, can_stop=True), say_where)

        if fits_one_file(self.project):
            await begin(False)
        else:
            await self.ask(ChoiceDialog("Export the site as", _KINDS_OF_SITE, False), begin)

    async def follow(self, link: Link) -> None:
        with self.warning_of_errors():
            await self.pages.follow(link)

    def _clubs(self) -> dict[int, str]:
        """The player's own first."""
        entries = sorted(enumerate(self.project.config.entries), key=lambda each: not each[1].mine)
        return {club: entry.title for club, entry in entries}

    def action_back(self) -> None:
        if self.autosave.may_leave():
            super().action_back()

    async def offer(self, fixture: Fixture) -> None:
        """Ask what to do with a game."""
        with self.warning_of_errors():
            actions = dict(self._actions(fixture))
            if not actions:
                raise IllegalError(self.folder.why_unplayable(fixture))
            if list(actions) == [_SEE_GAME]:
                await actions[_SEE_GAME]()
                return
            away, home = map(self.project.name, fixture.clubs)
            dialog = ChoiceDialog(f"{away} at {home}", {x: x for x in actions}, next(iter(actions)))
            await self.ask(dialog, lambda label: actions[label]())

    async def resume_game(self) -> None:
        if self.folder.playing:
            await self._show_game(*self.folder.playing, self._game_left)

    async def _show_game(
        self, fixture: Fixture, file: GameFile, on_close: OnClose | None = None
    ) -> None:
        file.background = background_of(self.project, fixture, file.match.setup)
        await self.app.show_game(file, on_close)

    def simulate(self, stretch: Stretch, past_mine: bool | None) -> None:
        """Play a stretch. At the player's own game: go on, stop, or with `None` ask which."""
        self._set_simulating(True)  # At once, since the next key may already be on its way.
        if stretch.games_to_come() > 2 * _GAMES_AT_ONCE:  # There is time to watch the standings.
            self._news.display = False
        self._run_through(stretch, past_mine)

    @work(group="simulation")
    async def _run_through(self, stretch: Stretch, past_mine: bool | None) -> None:
        folder, done, next_drawing = self.folder, 0, 0.0
        with self.warning_of_errors():
            try:
                for day in stretch.days(bool(past_mine), self._key_in_play):
                    done += len(folder.simulate(day[:_GAMES_AT_ONCE]))
                    if (began := time.monotonic()) >= next_drawing:
                        self.progress.update(total=done + stretch.games_to_come(), progress=done)
                        self.show()
                        await asyncio.sleep(_TIME_TO_DRAW)
                        next_drawing = began + (time.monotonic() - began) / _SHARE_FOR_DRAWING
                    await asyncio.sleep(_TIME_FOR_KEYS)
                    if self.must_stop:
                        break
            finally:
                self.autosave.save()
            if past_mine is None and not self.must_stop and (left := stretch.left()):
                self.call_later(self._ask_to_go_on, stretch, left[0], self._untold_from)
        self._set_simulating(False)
        self._announce()

    @property
    def _key_in_play(self) -> str:
        """That of a game that is half played, if there is one."""
        return self.folder.playing[0].key if self.folder.playing else ""

    def _set_simulating(self, running: bool) -> None:
        self.is_simulating, self.must_stop = running, False
        self.set_class(running, "-simulating")
        self.refresh_bindings()

    async def _ask_to_go_on(self, stretch: Stretch, fixture: Fixture, began: int) -> None:
        def answered(wanted: bool) -> None:
            if wanted:
                self._untold_from = began  # The news is of the whole stretch.
                self.simulate(stretch, True)

        is_half_played = self.folder.is_playing(fixture)
        question = "Your game is half played" if is_half_played else "Your team plays next"
        go_on = (
            "Let the computer finish it, and go on" if is_half_played else "Simulate my games too"
        )
        dialog = ChoiceDialog(question, {False: "Stop here", True: go_on}, False)
        await self.ask(dialog, answered)

    def _actions(self, fixture: Fixture) -> Iterator[tuple[str, GameAction]]:
        folder, result = self.folder, self.project.results.get(fixture.key)
        is_playing = folder.is_playing(fixture)
        if is_playing:
            yield "Resume it", self.resume_game
        if result and result.has_log:
            yield _SEE_GAME, partial(self.follow, GameLink(fixture.key))
        if folder.why_unplayable(fixture):
            if not result and fixture in self.project.draw.upcoming:
                yield "Simulate the days before it", partial(self._catch_up, fixture)
            return
        it = "a new game in its place" if result else "it"
        if not folder.playing:
            yield f"Play {it}", partial(self._hand_in_lineups, fixture)
            yield f"Watch {it}", partial(self._watch, fixture)
        simulate = "Let the computer finish it" if is_playing else f"Simulate {it}"
        yield simulate, partial(self._change, partial(folder.simulate, [fixture]))
        yield "Enter its score", partial(self._ask_score, fixture)
        if is_playing:
            yield "Abandon it, to start it afresh", partial(self._change, folder.abandon)

    async def _show_dice(self, result: GameResult) -> None:
        past = _PastGame(Path(), self.project.match_of(result))
        await self._show_game(result.fixture, past)

    async def _catch_up(self, fixture: Fixture) -> None:
        self.simulate(Stretch(self.project, Until.END, before=fixture.day), None)

    async def _hand_in_lineups(self, fixture: Fixture) -> None:
        cards = FixturePregame(self.project, fixture, self.app.settings.humans)

        async def begin() -> None:
            await self.app.pop_screen()
            cards.remember()
            await self._start(fixture, cards.start())

        await self.app.show_lineups(cards, begin, background_of(self.project, fixture, cards.setup))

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
        self._announce()


def _read_score(text: str) -> str:
    """
    >>> _read_score(" 5 to 3"), _read_score("05:3")
    ('5-3', '5-3')
    """
    if not (found := re.fullmatch(r"\s*([0-9]{1,2})\s*(?:[-–:, ]|to)\s*([0-9]{1,2})\s*", text)):
        raise MalformedError("Write the visitors' runs and then the home team's, as in 5-3.")
    if int(found[1]) == int(found[2]):
        raise MalformedError("A game cannot end in a tie.")
    return f"{int(found[1])}-{int(found[2])}"
