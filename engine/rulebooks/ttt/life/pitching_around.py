"""Pitchers walk more batters with first base open, where a walk costs least."""

from msgspec.structs import replace

from engine.baseball.field import ON_FIRST
from engine.baseball.play import Play
from engine.dice import D20
from engine.rulebooks.rules import Option
from engine.rulebooks.three_dice.swing import Swing
from engine.rulebooks.ttt.cards import SURE_CHECK, BattingRatings, PitchingRatings
from engine.rulebooks.ttt.rules import TopOfTheTenthRules

OPTION = Option(
    "pitching_around",
    "Pitching around",
    "With a runner on, a walk is likelier if first base is open, and less likely if it is not.",
    ("off", "on"),
    is_ours=True,
)

FIRST_OPEN, FIRST_TAKEN = "with_first_open", "with_first_taken"


class PitchingAround(TopOfTheTenthRules):
    guide = "life/pitching_around"

    def walk(self, swing: Swing, batting: BattingRatings, pitching: PitchingRatings) -> Play | None:
        if added := self._added_to(swing, pitching.walk):
            pitching = replace(pitching, walk=min(SURE_CHECK, pitching.walk + D20.sides * added))
        return super().walk(swing, batting, pitching)

    def note_situation(self, swing: Swing, rating: str) -> None:
        super().note_situation(swing, rating)
        if rating == "walk":
            _, pitching = self.lines(swing)
            swing.dice.note_limit(self._added_to(swing, pitching.walk), situation(swing.game.bases))

    def _added_to(self, swing: Swing, check: int) -> int:
        """A check that is certain either way stays so, and none is lowered to nothing."""
        bases = swing.game.bases
        if not (bases and 0 < check < SURE_CHECK):
            return 0
        added = self.charts.numbers("pitching_around")[situation(bases)]
        return added if check + D20.sides * added > 0 else 0


def situation(bases: int) -> str:
    return FIRST_TAKEN if bases & ON_FIRST else FIRST_OPEN
