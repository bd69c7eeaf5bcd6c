"""The script that finds floats with no name, or no word on where they came from."""

from benchmarks.constants import figures_in

SOURCE = """
_RATE = 0.3  # Counted: from somewhere.
_NEXT = 0.4

# Judged: a reason,
# on two lines.
_LOW, _HIGH = 0.1, 0.9
_TABLE = {"L": -1.2}
_OWN = 2.5  # Fitted: to something.

_HALF = 0.5  # Judged
_DERIVED = 1.0 - _RATE
_CURVE = lambda x: 0.2 * x

class Card:
    power: float = 0.0
    speed: float = 0.6

    def grade(self, scale=1.5):
        return 0.5 * self.power + 0.25
"""


def test_each_float_is_marked_or_else_a_fault():
    assert [(each.text, each.kind) for each in figures_in(SOURCE)] == [
        ("_RATE", "Counted"),
        ("_NEXT", "unmarked"),
        ("_LOW, _HIGH", "Judged"),
        ("_TABLE", "Judged"),
        ("_OWN", "Fitted"),
        ("_HALF", "unmarked"),
        ("0.2", "unnamed"),
        ("speed", "unmarked"),
        ("1.5", "unnamed"),
        ("0.25", "unnamed"),
    ]
