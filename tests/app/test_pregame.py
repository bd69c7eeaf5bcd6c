from contextlib import suppress
from random import Random

import pytest

from engine.errors import IllegalError
from engine.manager import lineup_edits as edits
from engine.match.pregame import Pregame
from tests.clubs import real_setup


def random_edit(lineup, random):
    slot = random.randrange(9)
    choices = [
        lambda: edits.move_batter(lineup, slot, random.randrange(9)),
        lambda: edits.change_position(lineup, slot, random.randint(1, 10)),
        lambda: edits.start_pitcher(lineup, random.choice(lineup.team.players)),
    ]
    if lineup.reserves:
        choices.append(lambda: edits.bring_in(lineup, slot, random.choice(lineup.reserves)))
    return random.choice(choices)()


# A pitcher who is his own designated hitter; and a club of just nine men.
@pytest.mark.parametrize("clubs", [("1927-NYA", "2023-LAA"), ("1894-CBG", "1877-LS1")])
@pytest.mark.slow
def test_no_run_of_edits_makes_an_illegal_card(clubs):
    random, pregame = Random(1), Pregame(real_setup(*clubs), (True, True))
    for _ in range(2000):
        home, throw = random.random() < 0.5, random.random()
        if throw < 0.1:
            pregame.switch_designated_hitter()
        elif throw < 0.15:
            pregame.reset(home)
        else:
            with suppress(IllegalError):
                pregame.edit(home, random_edit(pregame.lineup(home), random))
        for lineup in map(pregame.lineup, (False, True)):
            lineup.check(pregame.setup.regulations)
            everyone = {lineup.pitcher, *lineup.reserves, *dict(lineup.order)}
            assert everyone == set(lineup.team.players)


def test_switching_the_designated_hitter_keeps_a_persons_order():
    pregame = Pregame(real_setup(), (True, True))
    pregame.edit(False, edited := edits.move_batter(pregame.lineup(False), 0, 4))
    pregame.switch_designated_hitter()
    assert pregame.lineup(False).order[:8] == edited.order[:8]
    pregame.switch_designated_hitter()
    assert pregame.lineup(False).order == edited.order
