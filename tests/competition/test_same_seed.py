"""A seed must give the same replay on every Python. `.ci/float_sums.py` checks the source too."""

import os
import subprocess
import sys

import pytest

from engine.rulebooks.registry import RULEBOOKS

# The command, with a `sum` that fails on floats, since it rounds them otherwise from Python 3.12.
STRICT_TTT = """
import builtins, sys

def whole_sum(terms, start=0, usual_sum=sum):
    total = usual_sum(terms, start)
    assert not isinstance(total, float), "Add floats with math.fsum."
    return total

builtins.sum = whole_sum
from ttt_tui.cli import main
sys.exit(main())
"""
# Each game in the ruleset that has the most additions of ours.
GAMES = [
    (name, "life" if "life" in book.rulesets else "standard") for name, book in RULEBOOKS.items()
]


def output(command, hash_seed):
    done = subprocess.run(
        [sys.executable, "-c", STRICT_TTT, *command.split(), "--seed", "1", "--json"],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(("game", "ruleset"), GAMES)
def test_neither_rounding_nor_the_order_of_a_set_changes_a_result(game, ruleset):
    command = f"replay 1884 --league UA --game {game} --ruleset {ruleset}"
    assert output(command, hash_seed=1) == output(command, hash_seed=2)
