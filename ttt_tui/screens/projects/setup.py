"""The last look at a new project, where any of its terms can be changed."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from operator import setitem
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from engine.competition.config import MOST_CLUBS, Format
from engine.competition.season.as_played import AsPlayed
from engine.competition.season.plan import (
    LONGEST_SEASON,
    ProjectPlan,
    by_record,
    even_divisions,
    title_for,
    usual_opening_day,
)
from engine.imports.retrosheet.inventory import years_to_offer
from engine.imports.retrosheet.years import write_years
from engine.report.columns import fit
from engine.rulebooks.house import switches
from engine.rulebooks.registry import RULEBOOKS
from engine.setup.projects import apply_custom_charts, choose_game, choose_ruleset
from engine.storage.project_folder import ProjectFolder
from engine.text.plain import require_name
from rosters.records import Club
from ttt_tui.screens.dialogs import SearchDialog, WaitDialog
from ttt_tui.screens.projects import forms
from ttt_tui.screens.projects.entering import EntryScreen
from ttt_tui.screens.projects.forms import Field, FormScreen, attribute
from ttt_tui.setting_list import labels_of
from ttt_tui.widgets.rows import Rows

FORMATS = {
    Format.SINGLE: "single elimination",
    Format.DOUBLE: "double elimination",
    Format.ROUND_ROBIN: "round robin",
    Format.SEASON: "season",
}
_SIZES = (2, 4, 8, 16, 32, 64, 128)
_SEASONS = (6, 12, 18, 24, 30, 42, 60, 81, 100, 120, 140, 154, 162)
_AS_PLAYED = {None: "off", AsPlayed.SCHEDULE: "schedule", AsPlayed.LINEUPS: "schedule and lineups"}
_ROSTERS = {True: "as they really were", False: "the whole team"}
_DEFAULT_SEASON = 30
_NOBODY, _EVERYBODY = -1, -2


class SetupScreen(FormScreen):
    HEADING = "New competition"
    ABOUT = (
        "Enter on the first row starts the competition as it stands. Up and Down choose a row, and "
        "Left and Right change it.\n\n"
        "The rows start from your settings, but with lasting injuries. A competition keeps "
        "them, with its cards and charts, whatever you change later.\n\n"
        "A real season has its real schedule and lineups once its year is downloaded, and a "
        "generated schedule until then. A real postseason has its hosts, rosters and designated "
        "hitter rule with no download."
    )

    def __init__(
        self, plan: ProjectPlan, best: Callable[[int], Sequence[Club]] | None = None
    ) -> None:
        """`best` gives a ready-made field of any size."""
        super().__init__()
        self.plan, self._config, self._best = plan, plan.config, best
        self._is_real = bool(plan.groups or self._config.pairings)
        self._entered = list(plan.clubs)
        self._usual_title = title_for(self._config.format, plan.clubs)
        self._my_clubs = [plan.clubs[club] for club in plan.mine]
        self._by_record, self._divisions = not self._is_real, 1
        self._list = Rows(self._describe, id="field", classes="panel", disabled=True)

    def beside(self) -> ComposeResult:
        yield self._list

    def show(self) -> None:
        """Update the plan from what has been chosen, and then show the rows."""
        plan, config = self.plan, self._config
        plan.clubs = by_record(self._entered) if self._by_record else self._entered
        plan.mine = frozenset(n for n, club in enumerate(plan.clubs) if club in self._my_clubs)
        if not self._is_real:
            is_season = config.format is Format.SEASON
            self._divisions = min(self._divisions, len(plan.clubs) // 2)
            plan.groups = even_divisions(len(plan.clubs), self._divisions) if is_season else ()
            plan.games = (plan.games or _DEFAULT_SEASON) if is_season else 0
            config.opening_day = usual_opening_day(config.format, plan.clubs)
        if config.title == self._usual_title:
            config.title = self._usual_title = title_for(config.format, self._entered)
        self._list.show(range(len(plan.clubs)))
        self._list.border_title = f"{len(plan.clubs)} teams"
        self.retitle(config.title)
        super().show()

    def fields(self) -> Iterable[Field]:
        config = self._config
        yield Field(
            "Start", "Deal the cards and begin. Everything is saved as you go.", open=self._start
        )
        yield self._manage_field()
        if not self._is_real:
            yield from self._entry_fields()
        yield from self._length_fields()
        yield from self._download_fields()
        yield forms.hitter_field(config.terms, config)
        yield self.era_field(config, forms.ERAS)
        yield from forms.travel_fields(config.terms, config)
        if self.plan.real_series:
            about = "With real rosters, a man who missed a series misses it again."
            yield attribute(self.plan, "real_rosters", "Rosters", about, _ROSTERS)
        about = "A runner on second in extra innings. Unless it is on, no series has one."
        yield attribute(config, "automatic_runner", "Automatic runner", about, forms.SWITCHES)
        yield from forms.discipline_fields(config)
        name = attribute(config, "title", "Name", "What the list of saves calls it.", {})
        yield self.typed(name, "A name for the competition.", require_name)
        yield from self._game_fields()

    def _game_fields(self) -> Iterator[Field]:
        config, games = self._config, {key: book.title for key, book in RULEBOOKS.items()}
        choose = partial(choose_game, config, self.app.settings)
        yield Field("Game", "The dice game. Its options follow.", config.game, games, choose)
        ruleset = RULEBOOKS[config.game].ruleset_option_for(config.options)
        name, choose = self.plan.options()[ruleset.key], partial(choose_ruleset, config)
        yield Field(f"  {ruleset.label}", ruleset.about, name, labels_of(ruleset), choose)
        for option in RULEBOOKS[config.game].options:
            value, choices = self.plan.options()[option.key], labels_of(option)
            choose = partial(setitem, config.options, option.key)
            yield Field(f"  {option.label}", option.description, value, choices, choose)
        if RULEBOOKS[config.game].switches:
            chosen = {"": switches.preset_of(config.options) or "your own"}
            about = "Enter lists them, with presets and the parks."
            yield Field("  House rules", about, "", chosen, open=self._choose_house_rules)

    async def _choose_house_rules(self) -> None:
        book, options = RULEBOOKS[self._config.game], self._config.options
        await self.app.show_house_rules(
            book, options, options.update, "this competition", on_close=lambda _: self.show()
        )

    def _manage_field(self) -> Field:
        clubs, mine = self.plan.clubs, self.plan.mine
        choices = {_NOBODY: "no team", **dict(enumerate(each.title for each in clubs))}
        choices[_EVERYBODY] = "every team"

        def manage(club: int) -> None:
            everybody = list(clubs) if club == _EVERYBODY else []
            self._my_clubs = [clubs[club]] if club >= 0 else everybody
            self.show()

        about = (
            "A simulation stops and asks before your team's games. You can still play any game, "
            "and take over more teams later."
        )
        value = _EVERYBODY if len(mine) == len(clubs) else min(mine, default=_NOBODY)
        # A search needs the full names, but a narrow screen has no room for them.
        shown = choices | dict(enumerate(each.short_title for each in clubs))
        return Field("You manage", about, value, shown, manage, self._search(choices, manage))

    def _entry_fields(self) -> Iterator[Field]:
        config, count = self._config, len(self._entered)
        is_series = config.format is Format.SERIES

        def enter(clubs: Sequence[Club]) -> None:
            self._entered = list(clubs)
            self.show()

        async def edit() -> None:
            most = 2 if is_series else MOST_CLUBS + 1
            await self.app.push_screen(EntryScreen(self.plan.clubs, enter, most))

        if not is_series:
            about = "Brackets give byes to the best seeds when the field is not a power of two."
            yield attribute(config, "format", "Format", about, FORMATS)
        about = "Enter adds, withdraws and reorders teams."
        if best := self._best:
            sizes = {size: str(size) for size in dict.fromkeys(len(best(n)) for n in _SIZES)}
            yield Field("Teams", about, count, sizes, lambda size: enter(best(size)), edit)
        else:
            yield Field("Teams", about, count, open=edit)
        about = "Seeds settle the draw, byes and home field. A short season's record counts less."
        seedings = {True: "by real record", False: "as entered"}
        yield attribute(self, "_by_record", "Seeding", about, seedings)

    def _length_fields(self) -> Iterator[Field]:
        plan, config, count = self.plan, self._config, len(self._entered)
        if config.format is Format.SEASON:
            lengths = {0: "generated, in full"} if self._is_real else {}
            kind = "generated, " if self._is_real else ""
            lengths |= {games: f"{kind}{games} games" for games in _SEASONS}
            about = "How many games each team plays. Playing time is scaled to fit."
            field = attribute(plan, "games", "Schedule", about, lengths)
            if plan.has_real_games:
                about = "The real dates, and the real starters too. Off gives a generated schedule."
                yield attribute(plan, "as_played", "As played", about, _AS_PLAYED)
            if not plan.as_played:
                games = forms.number_from(1, LONGEST_SEASON)
                yield self.typed(field, "Games for each team.", games)
            if not self._is_real:
                about = "Seeds are dealt out evenly. Teams meet their own division most often."
                yield attribute(self, "_divisions", "Divisions", about, _numbers(count // 2))
            about = "How many from each league. Division winners go first, then the best records."
            places = {0: "first place only"} | _numbers(min(16, count), 2)
            yield attribute(config, "qualifiers", "Playoff teams", about, places)
        elif config.format is Format.ROUND_ROBIN:
            about = "How many games each two teams play."
            yield attribute(plan, "meetings", "Meetings", about, _numbers(12))
            about = "Ties go by games among the tied, then by run difference, then by runs."
            finals = {0: "none", 2: "the top two", 4: "the top four"}
            yield attribute(config, "qualifiers", "Playoff", about, finals)
        if self._is_real or (config.format is Format.ROUND_ROBIN and not config.qualifiers):
            return
        about = "The length of each series. Any one can be changed until it begins."
        yield attribute(config.terms, "best_of", "Series", about, forms.LENGTHS)
        if config.format is not Format.SERIES:
            finals_of = {(): "as the other rounds"} | {(n,): x for n, x in forms.LENGTHS.items()}
            yield attribute(config, "lengths", "Final", "The length of the final.", finals_of)

    def _download_fields(self) -> Iterator[Field]:
        """Nothing, if Retrosheet has nothing to add."""
        if not (years := years_to_offer(self.plan.clubs)):
            return
        gains = "their usual real batting orders, parks and lefty-righty splits"
        if self._is_real and self.plan.groups:
            gains = "the real schedule, starters, batting orders, parks and lefty-righty splits"
        reason = f"A download gives these teams {gains}."
        offer = partial(self.app.offer_download, years, reason, self._use_download)
        seasons = write_years(years) if len(years) < 3 else f"{len(years)} seasons"
        about = f"{reason} Enter says what it would fetch from Retrosheet."
        yield Field("Download", about, seasons, open=offer)

    def _use_download(self) -> None:
        self.plan.use_stored_season()
        self.show()

    def _search(
        self, choices: Mapping[int, str], then: Callable[[int], None]
    ) -> Callable[[], Awaitable[None]]:
        return lambda: self.ask(SearchDialog("Which team is yours?", choices), then)

    async def _start(self) -> None:
        plan = apply_custom_charts(self.plan, self.app.settings, self.app.warn)
        plan.check()
        await self.ask(
            WaitDialog("Dealing the cards", lambda _: ProjectFolder.create(plan)),
            self.app.open_project,
        )

    def _describe(self, place: int, width: int) -> Content:
        plan = self.plan
        club = plan.clubs[place]
        record = f" {club.wins:3}-{club.losses:<3}" if club.wins + club.losses else ""
        mark = str(place + 1)
        if plan.groups:
            league, division = plan.groups[place]
            mark = f"{league} {division.split()[-1][0]}".strip() if division else league or mark
        name = club.title
        if width <= 30:
            name, record = club.short_title, ""
        return Content.assemble(
            (f"{mark:<5}", "$secondary"),
            (fit(name, width - 5 - len(record)), "bold $accent" if place in plan.mine else ""),
            (record, "$secondary"),
        )


def _numbers(most: int, least: int = 1) -> dict[Any, str]:
    return {number: str(number) for number in range(least, most + 1)}
