"""The cards. Every rating is in lines of the Master Chart, 1 to 216."""

from typing import Literal

from msgspec import Struct

from engine.baseball.team import Player, Team

WIDEST_WALK_RANGE = 36  # To 1-6-6.
BEFORE_DOUBLE_PLAYS = 72  # The line before 3-1-1.
LAST_DOUBLE_PLAY = 94  # 3-4-4.
BEFORE_ERRORS = 96  # The line before 3-5-1.
MOST_ERA_LINES = 15

Walks = Literal["PW", "--", "MW"]
Strikeouts = Literal["PK", "--", "MK"]

# The last line of the home runs, triples, doubles and singles. An empty range ends with the last.
HitRanges = tuple[int, int, int, int]


class BattingRatings(Struct, frozen=True):
    hits: tuple[HitRanges, HitRanges]  # Against a right-hander, and a left-hander.
    walks: Walks = "--"
    strikeouts: Strikeouts = "--"

    def hits_against(self, pitcher: Player) -> HitRanges:
        against_right, against_left = self.hits
        return against_left if pitcher.throws == "L" else against_right


class PitchingRatings(Struct, frozen=True):
    walks: int = 0  # Counted up from 1-1-1.
    strikeouts: int = 0  # Counted down from 6-6-6.
    era: int = 0  # The hit lines that the ERA Adjustment gives a batter, or takes from him.


class Card(Struct, frozen=True):
    """Anyone may have to pitch, so every card has both parts."""

    batting: BattingRatings
    pitching: PitchingRatings


class TeamCard(Struct, frozen=True):
    """The last line of each range."""

    double_plays: int = BEFORE_DOUBLE_PLAYS
    errors: int = BEFORE_ERRORS


def card_of(player: Player) -> Card:
    assert isinstance(player.card, Card)
    return player.card


def team_card_of(team: Team) -> TeamCard:
    assert isinstance(team.card, TeamCard)
    return team.card


def hitting_lines(homer: int, triple: int, double: int, single: int) -> HitRanges:
    """A batter's line. His average holds, so long hits past its end give way."""
    return min(homer, single), min(triple, single), min(double, single), single
