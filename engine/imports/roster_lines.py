"""The lines of a roster file that the app's editor offers for one player."""

from typing import NamedTuple

from engine.baseball.team import Player, Team
from engine.imports.roster_writer import grades_of
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.typed_ratings import PROFILE, card_lines, overlaid
from engine.scouting.custom_club import CustomPlayer, RosterFile
from engine.teams.custom.typed import read_line
from engine.text.spelling import folded


class EditableLine(NamedTuple):
    player: int | None  # His place in the file. None for one of the team's lines.
    key: str
    text: str

    @property
    def name(self) -> str:
        words = self.key.rpartition(".")[2].replace("_", " ")
        return f"team {words}" if self.player is None else words


def editable_lines(
    roster_file: RosterFile, team: Team, player: Player, book: Rulebook
) -> list[EditableLine]:
    """What is typed for him in this game, the rest of his card as it was dealt, and the team's."""
    place = [each.season.id for each in roster_file.players].index(player.id)
    own = roster_file.players[place]
    his = _card_lines(own, player, book) | _grade_lines(own, player, book)
    lines = [EditableLine(place, key, text) for key, text in his.items()]
    for name, dealt in book.notation.write_team_card(team.card).items():
        key = f"{book.key}.{name}"
        lines.append(EditableLine(None, key, roster_file.lines.get(key, dealt)))
    return lines


def _card_lines(own: CustomPlayer, player: Player, book: Rulebook) -> dict[str, str]:
    prefix = f"{book.key}."
    lines = {key.removeprefix(prefix): x for key, x in own.lines.items() if key.startswith(prefix)}
    # A line may be typed under another name, as `running` is by `sb`.
    typed = card_lines(overlaid(*(read_line(book, name, text) for name, text in lines.items())))
    dealt = book.notation.write_card(player.card) | _rows_of_grades(player, book)
    lines |= {name: x for name, x in dealt.items() if name not in typed and name not in lines}
    return {prefix + name: text for name, text in lines.items()}


def _rows_of_grades(player: Player, book: Rulebook) -> dict[str, str]:
    """The printed rows that have nothing in common with the lines of a saved card."""
    rows = {"season": f"Steals {player.offense.steals}"}
    for row in book.display.card_rows(player):
        name, text = folded(row.title), " ".join(f"{x.label} {x.value}" for x in row.cells)
        if name in book.parser.titles and not (
            row.boxes or card_lines(read_line(book, name, text))
        ):
            rows[name] = text
    return rows


def _grade_lines(own: CustomPlayer, player: Player, book: Rulebook) -> dict[str, str]:
    """A grade on one of the game's lines outranks its own key, so that key is not offered."""
    on_his_card = own.ratings.get(book.key, {}).get(PROFILE, {})
    grades = {key: grade for key, grade in grades_of(player).items() if key not in on_his_card}
    return {key: own.lines.get(key, grade) for key, grade in grades.items()}
