"""The test table, with Extra Innings cards. A plain player never hits, walks or fans anyone."""

from functools import partial

from engine.dice import LINES, THREE_DICE
from engine.rulebooks.registry import rulebook
from engine.text.pairs import join_pairs, split_pairs
from tests import table

BOOK = rulebook("ei")
RUTH = "1-4-6 1-5-3 2-1-3 2-6-6/3-1-6"
NO_HITS = "-- -- -- --"
PLAIN_CARD = {"batting": NO_HITS, "pitching": "BB -- K -- ERA 0"}
ERROR = "3-5-1"  # A 1st Roll within a plain team's error range.


def load_dice(monkeypatch, *rolls):
    """Make every play of a `Match` throw these."""
    draws = [(THREE_DICE.read(roll) - 0.5) / LINES for roll in rolls]
    monkeypatch.setattr("engine.match.play_runner.stream", lambda *_: partial(next, iter(draws)))


class Table(table.Table):
    book = BOOK

    @staticmethod
    def team(name):
        team = table.plain_team(name)
        team.card = BOOK.notation.read_team_card({"defense": "DP 3-3-5 E 3-5-5"})
        for player in team.players:
            player.card = BOOK.notation.read_card(PLAIN_CARD)
        return team

    def bats(self, line, hand="R"):
        self.batter.card = BOOK.notation.read_card(PLAIN_CARD | {"batting": line})
        self.batter.bats = hand
        return self

    def pitches(self, ratings="", hand="R"):
        line = join_pairs(split_pairs(PLAIN_CARD["pitching"]) | split_pairs(ratings))
        self.pitcher.card = BOOK.notation.read_card(PLAIN_CARD | {"pitching": line})
        self.pitcher.throws = hand
        return self

    def defends(self, ranges):
        self.game.fielding.team.card = BOOK.notation.read_team_card({"defense": ranges})
        return self

    def runs(self, speed):
        for base in self.game.runners:
            table.grade(self.runner(base), speed=speed)
        return self

    def ranges(self, position, grade):
        self.glove(position, range=grade)
        return self

    def event(self, *throws, **call):
        return self.roll(*throws, **call).split()[0]
