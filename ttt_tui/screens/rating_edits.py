"""Editing a player's ratings, in the roster file of one of the player's own clubs."""

from typing import TYPE_CHECKING

from engine.baseball.team import Player
from engine.errors import MalformedError, TttError
from engine.exports.columns import fit
from engine.homemade.document import LONGEST_LINE
from engine.homemade.writing import grades_of, write_real_club
from engine.rulebooks.rulebook import Rulebook
from engine.scouting.own_club import OwnClub
from engine.storage.roster_files import edit_roster, new_roster
from rosters.records import Club
from ttt_tui.screens.dialogs import ChoiceDialog, TextDialog

if TYPE_CHECKING:
    from ttt_tui.app import TttApp

_NAME_WIDTH, _LINE_WIDTH = 23, 48


async def own_copy(app: "TttApp", club: Club) -> OwnClub | None:
    """Offer to copy a real club, whose own cards never change."""
    choices = {True: "Copy it to a roster of my own", False: "Leave it"}
    if await app.push_screen_wait(ChoiceDialog("A real club cannot be edited", choices, True)):
        try:
            return new_roster(write_real_club(club), club.id)
        except TttError as error:
            app.warn(str(error))
    return None


async def edit_rating(app: "TttApp", club: OwnClub, player: Player, book: Rulebook) -> OwnClub:
    """Ask for a line of his card and for its ratings. Returns the club as it then stands."""
    place = [each.season.id for each in club.sheet.players].index(player.id)
    typed = club.sheet.players[place].typed.get(book.key, {})
    card = {**typed, **{k: v for k, v in book.write_card(player.card).items() if k not in typed}}
    lines = {f"{book.key}.{name}": line for name, line in card.items()} | grades_of(player)
    labels = {
        key: fit(key.rpartition(".")[2].replace("_", " "), _NAME_WIDTH) + fit(line, _LINE_WIDTH)
        for key, line in lines.items()
    }
    first = next(key for key in lines if player.is_pitcher == ("pitching" in key))
    key = await app.push_screen_wait(
        ChoiceDialog(f"Edit {player.name}", labels, first).add_class("-wide")
    )
    if key is None:
        return club

    def write(text: str) -> str:
        nonlocal club
        try:
            club = edit_roster(club, place, key, text.strip())
        except MalformedError as error:  # He needs no telling where he is typing.
            raise MalformedError(str(error.__cause__ or error)) from error
        return text

    hint = "It is used as it stands. Clear the line to rate him from his statistics again."
    dialog = TextDialog(f"{player.name}: {key}", hint, write, lines[key], LONGEST_LINE)
    await app.push_screen_wait(dialog.add_class("-wide"))
    return club
