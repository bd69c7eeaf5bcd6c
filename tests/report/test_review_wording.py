import pytest

from engine.baseball.log import Call
from engine.match.review import DecisionKind, Verdict
from engine.report.review import shown_mark
from engine.report.situation import runners_phrase
from tests.table import Table


@pytest.mark.parametrize(("other", "mark"), [(0.49, "best"), (0.5001, "best"), (0.501, "fine")])
def test_best_is_never_shown_beside_a_higher_alternative(other, mark):
    values = {Call.SWING: 0.5, Call.HIT_AND_RUN: other}
    assert shown_mark(Verdict(0, False, DecisionKind.CALL, Call.SWING, values, 0.5, 0.004)) == mark


@pytest.mark.parametrize(("bases", "words"), [("1", "man on 1st"), ("23", "men on 2nd and 3rd")])
def test_the_runners_have_a_noun(bases, words):
    assert runners_phrase(Table(bases=bases).game) == words
