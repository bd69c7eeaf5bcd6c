"""The ratings for a player who must pitch or catch, when his own card shows none."""

from dataclasses import replace

from engine.baseball.field import CATCHER
from engine.baseball.profile import Glove, Workload
from engine.baseball.team import Player, Team
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules


def emergency_cards(book: Rulebook, rules: Rules, team: Team) -> dict[str, list[CardRow]]:
    """By title. Such players are all rated much alike, so one of each hand stands for the rest."""
    others = [x for x in team.players if x.workload is None and not x.plays(CATCHER)]
    cards = {}
    for throws, hand in (("R", "right"), ("L", "left")):
        player = next((each for each in others if each.throws == throws), None)
        if player and (rows := _hidden_rows(book, rules, player)):
            cards[f"In an emergency: any {hand}-hander"] = rows
    if len(cards) == 2:
        right, left = cards.values()
        if right == left:
            return {"In an emergency: any player": right}
    return cards


def _hidden_rows(book: Rulebook, rules: Rules, player: Player) -> list[CardRow]:
    shown = {row.title: row.cells for row in book.full_card(player, rules)}
    rows = []
    for row in book.full_card(replace(player, workload=Workload()), rules):
        cells = tuple(cell for cell in row.cells if cell not in shown.get(row.title, ()))
        if cells:
            rows.append(row._replace(cells=cells))
    catcher = replace(player, gloves=(*player.gloves, Glove(CATCHER, games=1)))
    return rows + [row for row in book.full_card(catcher, rules) if row.title not in shown]
