"""The team card of a drafted club."""

from collections.abc import Mapping, Sequence
from statistics import median_low

from engine.baseball.team import Player
from engine.rulebooks.three_dice.drafted import ERROR_LINES, double_play_lines
from engine.rulebooks.ttt.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    WIDEST_DOUBLE_PLAY_RANGE,
    TeamCard,
)


def drafted_team_card(regulars: Mapping[int, Player], sources: Sequence[TeamCard]) -> TeamCard:
    """What the manuals leave unsaid is the middle figure of the players' own clubs."""
    double_plays = min(WIDEST_DOUBLE_PLAY_RANGE, 20 * double_play_lines(regulars))
    strangers = zip(*(card.out_of_position for card in sources), strict=True)
    return TeamCard(
        double_play=BEFORE_DOUBLE_PLAYS + double_plays,
        pivot=median_low(card.pivot for card in sources),
        errors=BEFORE_ERRORS + 20 * ERROR_LINES,
        out_of_position=tuple(map(median_low, strangers)),
    )
