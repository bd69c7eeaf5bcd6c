"""Changes cards, whether rated or typed, to what the options in force would play."""

from msgspec.structs import replace

from engine.baseball.team import Team
from engine.rulebooks.ttt import cards
from engine.rulebooks.ttt.cards import Card, card_of, team_card_of
from engine.rulebooks.ttt.rules import TopOfTheTenthRules


def apply_options(team: Team, rules: TopOfTheTenthRules) -> None:
    if not rules.has_pivot:
        team.card = replace(team_card_of(team), pivot=None)
    for player in team.players:
        player.card = _as_played(card_of(player), rules)


def _as_played(card: Card, rules: TopOfTheTenthRules) -> Card:
    if rules.options["plus"] == "off":
        lines = (replace(line, walk_plus=0, power_plus=0) for line in card.batting)
        card = replace(card, batting=tuple(lines))
    if rules.three_dice:
        card = cards.for_three_dice(card)
    if rules.options["blank_ranges"] == "borrow":
        card = cards.with_no_blanks(card, 20 if rules.three_dice else 1)
    return card
