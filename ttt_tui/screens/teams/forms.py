"""The forms for a player and for a team. What is typed is tried at once, and saved by Enter."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

import assets
from engine.baseball.team import Player, Team
from engine.errors import TttError
from engine.imports.roster_files import club_from_text
from engine.rulebooks.rulebook import Rulebook
from engine.setup.team_editor import TeamEditor
from engine.teams.custom import forms
from engine.teams.custom.forms import Answers, Field, Form
from engine.teams.custom.toml_table import LONGEST_LINE, PlacedError
from engine.text.plain import PLAIN_TEXT
from engine.text.prose import in_words
from ttt_tui.keys import in_order
from ttt_tui.screens.dialogs import ChoiceDialog
from ttt_tui.screens.page import HELP, Page
from ttt_tui.screens.teams.rater import TeamRater
from ttt_tui.styles import stylesheet
from ttt_tui.widgets.card import CardView
from ttt_tui.widgets.text_box import TextBox

_PAUSE = 0.3  # Judged: seconds without a key, before what was typed is tried.
_FORM_KEYS = in_order(
    Binding("enter", "save", "Save", key_display="Enter"),
    Binding("tab", "next_field(1)", "Next", key_display="Tab", tooltip="The next field"),
    Binding("shift+tab", "next_field(-1)", show=False),
    Binding("down", "next_row(1)", "Row", key_display="↑↓", tooltip="The row above or below"),
    Binding("up", "next_row(-1)", show=False),
    Binding("right", "fill_in", "Fill in", key_display="→", tooltip="Start from the present line"),
    Binding("escape", "back", "Back", key_display="Esc"),
    HELP,
)


class FieldBox(TextBox):
    def __init__(self, field: Field, classes: str = "") -> None:
        super().__init__(
            field.text, max_length=LONGEST_LINE, restrict=PLAIN_TEXT, compact=True, classes=classes
        )
        self.field = field
        self.select_on_focus = bool(field.hint)  # A line of a card is amended, and not retyped.


class RosterForm(Page):
    DEFAULT_CSS = stylesheet("roster_form")
    AUTO_FOCUS = "FieldBox"

    book: Rulebook

    def __init__(
        self, editor: TeamEditor, rater: TeamRater, form: Form, saved: Callable[[], object] | None
    ) -> None:
        super().__init__()
        self._editor, self._rater, self._form, self._saved = editor, rater, form, saved
        self.book = rater.book
        self._rows: list[list[FieldBox]] = []
        self._hint = Static(id="hint")
        self._fault = ""
        self._team: Team | None = None  # As the last answers without a fault made it.

    def text_with(self, answers: Answers) -> str:
        """The whole roster file."""
        raise NotImplementedError

    def about_rows(self, fields: Sequence[Field]) -> ComposeResult:
        for field in fields:
            yield self._row(field.label, [FieldBox(field)])

    def player_in(self, team: Team) -> Player | None:
        return None

    async def show_result(self, team: Team) -> None:
        """Show what the answers make."""

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="panel", can_focus=False):
            yield from self.about_rows(self._form.about)
            for title, fields in self._form.figures.items():
                boxes = [FieldBox(x, "figure -IP" if x.label == "IP" else "figure") for x in fields]
                labels = (Static(x.field.label, classes=" ".join(x.classes)) for x in boxes)
                yield Horizontal(Static(classes="label"), *labels, classes="figures headings")
                yield self._row(title, boxes).add_class("figures")
            if self._form.ratings:
                yield Static(f"Ratings, as on a paper card of {self.book.title}", classes="heading")
            for field in self._form.ratings:
                yield self._row(field.label, [FieldBox(field)])
        yield self._hint

    def on_mount(self) -> None:
        self._try_soon()

    def on_descendant_focus(self) -> None:
        self._show_hint()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        box = self.focused
        if action == "fill_in":
            return isinstance(box, FieldBox) and not box.value and bool(self._present_line(box))
        return True

    @on(Input.Changed)
    @work(exclusive=True, group="trial")
    async def _try_soon(self) -> None:
        await asyncio.sleep(_PAUSE if self._team else 0)
        if team := await self._try(self.trial_answers()):
            await self.show_result(team)

    def trial_answers(self) -> Answers:
        return self._answers()

    async def action_save(self) -> None:
        await self._catch_up()
        self.workers.cancel_group(self, "trial")
        if not await self._try(answers := self._answers()):
            return
        with self.warning_of_errors():
            self._editor.save(self.text_with(answers))
            super().action_back()
            if self._saved:
                self._saved()

    async def action_back(self) -> None:  # type: ignore[override]
        async def leave(wants_them: bool) -> None:
            if wants_them:
                await self.action_save()
            else:
                Page.action_back(self)

        await self._catch_up()
        if not self._answers():
            super().action_back()
            return
        labels = {True: "Yes, save it", False: "No, leave without it"}
        await self.ask(ChoiceDialog("Save what you typed?", labels, True), leave)

    def action_next_field(self, step: int) -> None:
        boxes = [box for row in self._rows for box in row]
        here = boxes.index(self.focused) if isinstance(self.focused, FieldBox) else -step
        self.set_focus(boxes[(here + step) % len(boxes)])

    def action_next_row(self, step: int) -> None:
        here = next((n for n, row in enumerate(self._rows) if self.focused in row), -step)
        self.set_focus(self._rows[(here + step) % len(self._rows)][0])

    async def action_fill_in(self) -> None:
        await self._catch_up()
        if isinstance(box := self.focused, FieldBox) and not box.value:
            box.insert_text_at_cursor(self._present_line(box))

    def _row(self, label: str, boxes: list[FieldBox], layout: Sequence[Widget] = ()) -> Horizontal:
        """`layout` is the boxes among labels of their own, if they have any."""
        self._rows.append(boxes)
        return Horizontal(Static(Content(label), classes="label"), *(layout or boxes))

    def _answers(self) -> dict[str, str]:
        boxes = (box for row in self._rows for box in row)
        return {box.field.key: box.value for box in boxes if box.value.strip() != box.field.text}

    async def _catch_up(self) -> None:
        await asyncio.gather(*(box.catch_up() for row in self._rows for box in row))

    async def _try(self, answers: Answers) -> Team | None:
        """The team that these answers make; or if they have a fault, say so."""
        try:
            club = club_from_text(self._editor.club, self.text_with(answers))
            self._team, self._fault = await self._rater.team(club), ""
        except PlacedError as error:  # The file's name and line would mean nothing here.
            field = in_words(error.key.rpartition(".")[2])
            self._fault = f"{field}: {error.__cause__}" if field else str(error.__cause__ or error)
        except TttError as error:
            self._fault = str(error)
        self._show_hint()
        self.refresh_bindings()
        return None if self._fault else self._team

    def _present_line(self, box: FieldBox) -> str:
        if self._team is None or box.field not in self._form.ratings:
            return ""
        return forms.card_line(box.field.key, self._team, self.player_in(self._team), self.book)

    def _show_hint(self) -> None:
        if self._fault:
            self._hint.update(Content.styled(self._fault, "$error"))
        elif isinstance(box := self.focused, FieldBox):
            line = self._present_line(box)
            blank = "Type any part of it. Whatever is blank comes from the statistics."
            self._hint.update(
                Content(box.field.hint or (f"Now: {line}\n{blank}" if line else blank))
            )


class PlayerForm(RosterForm):
    HEADING = "Player"
    ABOUT = assets.read("help/player_form.txt")
    BINDINGS: ClassVar[list[BindingType]] = [
        *_FORM_KEYS,
        *in_order(
            Binding(
                "pagedown",
                "turn_card",
                "Show the rest of a long card",
                key_display="PgDn",
                show=False,
            )
        ),
    ]

    def __init__(
        self, editor: TeamEditor, rater: TeamRater, place: int | None, saved: Callable[[], object]
    ) -> None:
        """For the man at that place in the file, or else for a new one."""
        form = forms.player_form(editor.club.roster_file, place, rater.book)
        super().__init__(editor, rater, form, saved)
        self._place = place
        self._card = CardView(rater.book, turn_key="(PgDn)")
        self._card.border_title = "Rating…"

    def text_with(self, answers: Answers) -> str:
        return forms.with_player_answers(self._editor.club.roster_file, self._place, answers)

    def trial_answers(self) -> Answers:
        """He has a card to watch before he has a name."""
        return ({"name": "New player"} if self._place is None else {}) | self._answers()

    def player_in(self, team: Team) -> Player:
        return team.players[-1 if self._place is None else self._place]

    def about_rows(self, fields: Sequence[Field]) -> ComposeResult:
        name, *others = boxes = [FieldBox(field, f"-{field.key}") for field in fields]
        labelled = [x for box in others for x in (Static(box.field.label, classes="inline"), box)]
        yield self._row(name.field.label, boxes, [name, *labelled]).add_class("figures")

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._card

    def on_mount(self) -> None:
        club = self._editor.club
        real = None if self._place is None else club.roster_file.players[self._place].real
        self.retitle(f"rated with the {real.club.title}" if real else club.title)

    async def show_result(self, team: Team) -> None:
        player = self.player_in(team)
        if self._card.player is None:  # The league may take a moment, the first time.
            self._card.show(player)
        league = await self._rater.league(self._editor.club)
        self._card.show(player, chances=league.chances(player, player.is_pitcher))


class TeamForm(RosterForm):
    HEADING = "Team details"
    ABOUT = (
        "Tab and the arrows move among the fields, and Enter saves them all.\n\n"
        "The year and the league are a real season. The team plays by its rules, your own "
        "players' figures are measured against it, and real players' cards are adjusted to it.\n\n"
        "A rating that you type is used as it stands. One that is blank is worked out."
    )
    BINDINGS: ClassVar[list[BindingType]] = _FORM_KEYS

    def __init__(
        self, editor: TeamEditor, rater: TeamRater, saved: Callable[[], object] | None = None
    ) -> None:
        form = forms.team_form(editor.club.roster_file, rater.book)
        super().__init__(editor, rater, form, saved)

    def text_with(self, answers: Answers) -> str:
        return forms.with_team_answers(self._editor.club.roster_file, answers)

    async def show_result(self, team: Team) -> None:
        self.retitle(team.title)
