from engine.baseball.log import Answer
from engine.dice import D20, Dice, first_option, stream
from engine.match.recorder import Recorder


def first_throws(count):
    dice = Dice(stream(1))
    return [dice.throw("", D20) for _ in range(count)]


def test_a_recalled_throw_is_not_thrown_again():
    first, second = first_throws(2)
    assert first != second
    dice = Recorder(stream(1), first_option, [Answer("pitch", "d20", str(first))])
    assert [dice.throw("pitch", D20), dice.throw("runner", D20)] == [first, second]


def test_a_persons_throw_takes_nothing_from_the_stream():
    dice = Recorder(stream(1), first_option, [Answer("pitch", "d20", "20", "person")])
    assert [dice.throw("pitch", D20), dice.throw("runner", D20)] == [20, *first_throws(1)]


def test_old_answers_are_dropped_when_the_rules_ask_something_else():
    known = [Answer("pitch", "d20", "20", "person"), Answer("runner", "d20", "20", "person")]
    dice = Recorder(stream(1), first_option, known)
    assert [dice.throw("other", D20), dice.throw("runner", D20)] == first_throws(2)
