"""The reader's list. Every situation has the same kinds of throws, which give nothing away."""

from collections.abc import Sequence

from benchmarks.kit_proof.situations import Solved
from benchmarks.kit_proof.throws import Choices
from engine.dice import BLACK_AND_WHITE, COACH, DICE_SETS, NUMBER_OF, THROW

_KINDS = {
    "3d6+d20": "All four dice",
    "3d6": "Three dice",
    "d20": "A d20 alone",
    "d6": "One six-sided die",
    "10-39": "Black and white dice",
    "2d10": "Two ten-sided dice",
    "3d10": "Three ten-sided dice",
    "d10+d6": "A ten-sided die and a six-sided one",
}


def situation_texts(solved: Sequence[Solved]) -> list[str]:
    asked = [answer for each in solved for answer in each.asked]
    used = {answer.dice_set for answer in asked}
    questions = {each.question for each in asked if not each.dice_set or each.question == COACH}
    texts = []
    for number, each in enumerate(solved, 1):
        lines = [*each.scene, *_choices(each.choices, questions)]
        lines += [_throws(kind, values) for kind, values in each.throws.items() if kind in used]
        if each.fielders_number:
            lines.append(f"For the Fielders chart: {each.fielders_number}")
        texts.append(f"{number}. " + "\n   ".join(lines))
    return texts


def _choices(choices: Choices, questions: set[str]) -> list[str]:
    said = []
    if "runners" in questions:
        said.append("do not call off a hit and run by choice")
    if COACH in questions and choices.asks_coach:
        said.append("leave to the coach all that he can decide, whatever follows here")
    if not questions.isdisjoint({"runner", "decision"}):
        said.append("send any runner who may try" if choices.sends else "hold a runner who may try")
    if not questions.isdisjoint({THROW, "target"}):
        said.append("throw for a runner" if choices.throws else "concede a base, or hold the ball")
    if "target" in questions:
        said.append("of two runners, play on the lower safe number, or on a tie the lead runner")
    return [f"If a manager must choose: {'; '.join(said)}."] if said else []


def _throws(kind: str, values: list[int]) -> str:
    dice = DICE_SETS[kind]
    written = (str(NUMBER_OF[x]) if dice is BLACK_AND_WHITE else dice.write(x) for x in values)
    return f"{_KINDS.get(kind, kind)}: {'  '.join(written)}"
