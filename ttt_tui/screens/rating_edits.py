"""Editing a player's ratings, in the roster file of one of the player's own clubs."""

from collections.abc import Callable
from functools import partial

from engine.baseball.team import Player
from engine.errors import MalformedError, TttError
from engine.imports.roster_files import edit_roster, new_roster
from engine.imports.roster_writer import grades_of, write_real_club
from engine.report.columns import fit
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.custom_club import CustomClub
from engine.teams.custom.toml_table import LONGEST_LINE
from rosters.records import Club
from ttt_tui.base_app import BaseApp
from ttt_tui.screens.dialogs import ChoiceDialog, TextDialog

Then = Callable[[CustomClub], None]

_HINT = "It is used as it stands. Clear the line to rate him from his statistics again."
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


def edit_rating(app: BaseApp, club: CustomClub, player: Player, book: Rulebook, then: Then) -> None:
    """Ask for a line of his card, and then for its ratings."""
    place = [each.season.id for each in club.roster_file.players].index(player.id)
    typed = club.roster_file.players[place].typed.get(book.key, {})
    dealt = {
        name: line
        for name, line in book.notation.write_card(player.card).items()
        if name not in typed
    }
    lines = {f"{book.key}.{name}": line for name, line in {**typed, **dealt}.items()}
    lines |= grades_of(player)

    def ask(key: str | None) -> None:
        if key:
            dialog = TextDialog(
                f"{player.name}: {key}", _HINT, partial(write, key), lines[key], LONGEST_LINE
            )
            app.push_screen(dialog.add_class("-wide"))

    def write(key: str, text: str) -> str:
        try:
            then(edit_roster(club, place, key, text.strip()))
        except MalformedError as error:  # He needs no telling where he is typing.
            raise MalformedError(str(error.__cause__ or error)) from error
        return text

    labels = {
        key: fit(key.rpartition(".")[2].replace("_", " "), _NAME_WIDTH) + fit(line, _LINE_WIDTH)
        for key, line in lines.items()
    }
    first = next(key for key in lines if player.is_pitcher == ("pitching" in key))
    app.push_screen(ChoiceDialog(f"Edit {player.name}", labels, first).add_class("-wide"), ask)
