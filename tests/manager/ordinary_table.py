"""A table whose plain players have been given ordinary cards, so that games have runs in them."""

from tests.table import Table, grade, rate

ORDINARY = "BB 1-3-6 HR 1-1-6 T 1-2-1 D 1-3-4 S 2-3-6 K -25"
SLUGGER = "BB 1-6-6 HR 1-4-6 T 1-5-1 D 2-1-4 S 3-1-6 K -25"
FEEBLE = "BB 1-1-3 HR -- T -- D 1-1-2 S 1-4-1 K -5"
CONTACT = "BB 1-1-6 HR -- T -- D 1-1-6 S 2-6-6 K -200"


def ordinary_table(*args, **keywords):
    """Rate anyone else before asking for odds, which are remembered for each player."""
    table = Table(*args, **keywords)
    for side in table.game.sides:
        rate(side.team, defense="DP 3-6-6 Pivot 4")
        for player in side.team.players:
            rate(player, batting=ORDINARY)
            grade(player, steals=30, bunting="A")
    return table


def on_deck(table):
    return table.game.batting.on_deck.player
