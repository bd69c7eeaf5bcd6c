"""Test tables with house rules on.

A plain player has a running rating of 5, an average arm and range, and hit-and-run grade D. In Top
of the Tenth he steals on 4-5-3, so his second steal number is 9.
"""

from engine.rulebooks.charts import Source
from engine.rulebooks.house.switches import HIT_AND_RUNS, NAMES
from engine.rulebooks.registry import RULEBOOKS
from tests import table as ttt
from tests.rulebooks.ei import table as ei

# The speed score of each running rating.
SPEED = dict(zip(range(1, 11), (0, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.97, 1), strict=True))
HOUSE_BOOKS = {key: book for key, book in RULEBOOKS.items() if book.switches}
HITS = {"single": "S", "double": "D", "triple": "T", "homer": "HR"}


def house(*names, hits=None, park=None, **situation):
    """Top of the Tenth. `hits` is what the batter gets up to 3-6-6."""
    table = ttt.Table(**_terms(names, park), **situation)
    if hits:
        ttt.rate(table.batter, batting=f"{HITS[hits]} 3-6-6")
    return table


def extra_innings(*names, park=None, **situation):
    return ei.Table(**_terms(names, park), **situation)


def _terms(names, park):
    charts = {"parks": Source(f"[parks]\n2000-HOS = {{ {park} }}", "A park")} if park else None
    return {"charts": charts, **dict.fromkeys(names, "on")}


def runs(table, base, rating):
    ttt.grade(table.runner(base), speed_score=SPEED[rating])


def moves(play):
    """The runners' part of a play in notation."""
    return " ".join(word for word in play.split()[1:] if "=" not in word)


def random_switches(random):
    """About two thirds of the house rules, with at most one way to hit and run."""
    left_out = random.choice(HIT_AND_RUNS)
    return [name for name in NAMES if name != left_out and random.random() < 0.7]
