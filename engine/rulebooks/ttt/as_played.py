"""Changes cards, whether rated or typed, to what the options in force would play."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from engine.baseball.team import Team
from engine.rulebooks.ttt import cards
from engine.rulebooks.ttt.ball_spread import LEFT_HANDED
from engine.rulebooks.ttt.cards import (
    BattingOrPitching,
    Card,
    PitchingRatings,
    card_of,
    team_card_of,
)
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.rulebooks.ttt.strikeouts import Role


def apply_options(team: Team, rules: TopOfTheTenthRules) -> None:
    if not rules.has_pivot:
        team.card = replace(team_card_of(team), pivot=None)
    for player in team.players:
        player.card = _as_played(_unsplit(card_of(player), team, rules), rules)


def _unsplit(card: Card, team: Team, rules: TopOfTheTenthRules) -> Card:
    """A typed card may have splits that are off. Each such pair becomes its weighted mean."""
    return replace(
        card,
        batting=_unsplit_lines(card.batting, team.habits.left_handed_pitching, rules),
        pitching=_unsplit_lines(card.pitching, LEFT_HANDED, rules),
    )


def _unsplit_lines(
    lines: Sequence[BattingOrPitching], lefties: float, rules: TopOfTheTenthRules
) -> tuple[BattingOrPitching, ...]:
    road_right, road_left, home_right, home_left = lines
    if rules.options["left_right"] == "off":
        road_right = road_left = _mean(road_right, road_left, lefties, rules)
        home_right = home_left = _mean(home_right, home_left, lefties, rules)
    if rules.options["home_road"] == "off":
        road_right = home_right = _mean(road_right, home_right, 0.5, rules)
        road_left = home_left = _mean(road_left, home_left, 0.5, rules)
    return road_right, road_left, home_right, home_left


def _mean(
    first: BattingOrPitching, second: BattingOrPitching, share: float, rules: TopOfTheTenthRules
) -> BattingOrPitching:
    """`share` is the second line's."""
    if first == second:
        return first
    means = {name: x + share * (getattr(second, name) - x) for name, x in asdict(first).items()}
    ratings = {name: round(mean) for name, mean in means.items()}
    role: Role = "pitcher" if isinstance(first, PitchingRatings) else "batter"
    ratings["strikeout"] = rules.strikeouts.nearest(role, means["strikeout"])
    return replace(first, **ratings)


def _as_played(card: Card, rules: TopOfTheTenthRules) -> Card:
    if rules.options["plus"] == "off":
        lines = (replace(line, walk_plus=0, power_plus=0) for line in card.batting)
        card = replace(card, batting=tuple(lines))
    if rules.three_dice:
        card = cards.for_three_dice(card)
    if rules.options["blank_ranges"] == "borrow":
        card = cards.with_no_blanks(card, 20 if rules.three_dice else 1)
    return card
