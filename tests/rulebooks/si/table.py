"""The test table, with Sports Illustrated cards. A plain pitcher's column is all swings."""

from functools import partial

from msgspec.structs import replace

from engine.dice import BLACK_AND_WHITE, NUMBERS
from engine.rulebooks.registry import rulebook
from tests import table

BOOK = rulebook("si")
ANY = 25  # A number for a column that reads the same in every box.


def column(code, **boxes):
    """Thirty of one code, but for such as `n31="SO"`."""
    return " ".join(boxes.get(f"n{number}", code) for number in NUMBERS)


PLAIN_CARD = {
    "vs_left": column("SO"),
    "vs_right": column("SO"),
    "pitching": column("-", n38="X"),
    "ratings": "salary 1 bunt A run 2 tire 15 second_wind 27",
    "defense": "",
}


def mark(player, **lines):
    player.card = BOOK.notation.read_card(BOOK.notation.write_card(player.card) | lines)


def rate(player, **ratings):
    player.card = replace(player.card, ratings=replace(player.card.ratings, **ratings))


def load_dice(monkeypatch, *numbers):
    """Make a `Match` throw these, from its first play on."""
    draws = [(BLACK_AND_WHITE.read(str(each)) - 0.5) / 216 for each in numbers]
    monkeypatch.setattr(
        "engine.match.play_runner.stream",
        lambda seed, thrown=0: partial(next, iter(draws[thrown:])),
    )


class Table(table.Table):
    """Nobody throws for fatigue unless a test asks, and every ball goes to a known fielder."""

    book = BOOK

    def __init__(self, *situation, fatigue="off", fielder=None, **more):
        super().__init__(*situation, fatigue=fatigue, **more)
        drawn = self.rules.side_charts.ball

        def ball(game, kind, box):
            usual = {"grounder": 6, "error": 6, "bunt": 1}.get(kind, 8)
            return next(
                found
                for each in range(100)
                if (found := drawn(game, kind, each))[1] == (fielder or usual)
            )

        self.rules.side_charts.ball = ball

    @staticmethod
    def team(name):
        team = table.plain_team(name)
        team.card = None
        for player in team.players:
            player.card = BOOK.notation.read_card(PLAIN_CARD)
        return team

    def bats(self, code):
        mark(self.batter, vs_left=column(code), vs_right=column(code))
        return self

    def pitches(self, code):
        mark(self.pitcher, pitching=column(code, n10="-", n38="X"))
        return self

    def swing(self, code, *more):
        return self.bats(code).roll(ANY, ANY, *more)

    def number(self, chart, name, result):
        """A dice number that reads as this result."""
        return NUMBERS[self.rules.charts.column(chart, name).index(result) - 1]
