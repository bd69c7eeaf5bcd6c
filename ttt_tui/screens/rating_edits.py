"""Editing a player's ratings, in the roster file of one of the player's own clubs."""

from collections.abc import Callable
from functools import partial

from engine.baseball.team import Player, Team
from engine.errors import MalformedError, TttError
from engine.imports.roster_files import edit_roster, new_roster
from engine.imports.roster_lines import EditableLine, editable_lines
from engine.imports.roster_writer import write_real_club
from engine.report.columns import fit
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.scouting.custom_club import CustomClub
from engine.teams.custom.toml_table import LONGEST_LINE
from engine.teams.entering import enter
from rosters.records import Club
from ttt_tui.base_app import BaseApp
from ttt_tui.screens.dialogs import ChoiceDialog, TextDialog

Then = Callable[[CustomClub], None]

_HINT = "It is used as it stands. Clear the line to go by the statistics again."
_NAME_WIDTH, _LINE_WIDTH = 23, 48


def offer_copy(app: BaseApp, club: Club, then: Then) -> None:
    """A real club's cards never change, but a copy's may."""

    def copy(wanted: bool | None) -> None:
        try:
            if wanted:
                then(new_roster(write_real_club(club), club.id))
        except TttError as error:
            app.warn(str(error))

    choices = {True: "Copy it to a roster of my own", False: "Leave it"}
    app.push_screen(ChoiceDialog("A real team cannot be edited", choices, True), copy)


def edit_rating(
    app: BaseApp, club: CustomClub, player: Player, book: Rulebook, rules: Rules, then: Then
) -> None:
    """Ask for a line of his card or of the team's, and then for its ratings."""

    def rated(roster: CustomClub) -> Team:
        return enter([roster], book, rules, app.settings.era)[0]

    lines = editable_lines(club.roster_file, rated(club), player, book)

    def ask(line: EditableLine | None) -> None:
        if line:
            title = f"{club.name if line.player is None else player.name}: {line.key}"
            dialog = TextDialog(title, _HINT, partial(write, line), line.text, LONGEST_LINE)
            app.push_screen(dialog.add_class("-wide"))

    def write(line: EditableLine, text: str) -> str:
        try:
            then(edit_roster(club, line.player, line.key, text.strip(), rated))
        except MalformedError as error:  # He needs no telling where he is typing.
            raise MalformedError(str(error.__cause__ or error)) from error
        return text

    labels = {line: fit(line.name, _NAME_WIDTH) + fit(line.text, _LINE_WIDTH) for line in lines}
    first = next(line for line in lines if player.is_pitcher == ("pitch" in line.key))
    app.push_screen(ChoiceDialog(f"Edit {player.name}", labels, first).add_class("-wide"), ask)
