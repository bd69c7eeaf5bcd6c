"""A play in one or two sentences: the throw that set it going, and the one that mattered most."""

import re
from collections.abc import Sequence
from string import Template
from typing import NamedTuple

from msgspec.structs import replace

from engine.baseball.log import Answer
from engine.dice import BLACK_AND_WHITE, NUMBER_OF
from engine.report.explanation_steps import ExplainedStep

LONGEST = 150
_CLAUSES = ("allowing", "roll")  # The placeholders that name modifiers, and have a short form.
_OWN_NAME = re.compile(r"^(.+?)( .*, given )\1's ")  # As in "Ford needed 9, given Ford's fatigue".


class _Sentences(NamedTuple):
    """What one step can say. A sentence is empty if the play lacks one of its numbers."""

    lead: str
    then: str
    shorter_then: str
    brief: str
    rank: int
    is_always_told: bool


def summary(answers: Sequence[Answer], steps: Sequence[Sequence[ExplainedStep]]) -> list[str]:
    told = _sentences(answers, steps)
    first = briefly = ""
    for place in reversed(range(len(told))):
        if told[place].lead:
            first, briefly = told[place].lead, told[place].brief or told[place].lead
            told = told[place + 1 :]
            break
    seconds = [place for place, each in enumerate(told) if each.then]
    if not seconds:
        return [first] if first else []
    place = max(seconds, key=lambda place: told[place].rank)
    second = told[place]
    # A step that was not chosen for the second sentence may still replace the first.
    if passed_over := [each for each in told[:place] if each.brief]:
        first = briefly = max(reversed(passed_over), key=lambda each: each.rank).brief
    choices: list[tuple[str, ...]] = []
    for last in (each for each in told[place + 1 :] if each.is_always_told):
        choices += [(first, second.then, last.then), (last.brief, second.then)]
        choices.append((last.brief, second.shorter_then))
    choices += [(first, second.then), (briefly, second.then), (briefly, second.shorter_then)]
    for choice in choices:
        if len(" ".join(choice)) <= LONGEST:
            return [sentence for sentence in choice if sentence]
    return [second.shorter_then]


def _sentences(
    answers: Sequence[Answer], steps: Sequence[Sequence[ExplainedStep]]
) -> list[_Sentences]:
    """A sentence may cite a limit or number by its step's key, and a throw by its question."""
    cited = {
        step.key: step.values["limit"] for each in steps for step in each if "limit" in step.values
    }
    cited |= {f"{step.key}_number": step.values["number"] for each in steps for step in each}
    told = []
    for answer, its_steps in zip(answers, steps, strict=True):
        cited["throw"] = cited[f"{answer.question}_throw"] = _as_thrown(answer)
        cited["outcome"] = _outcome(its_steps)
        # Two runners may each have a throw with the same steps.
        cited |= {f"{step.key}_number": step.values["number"] for step in its_steps}
        boxes = [step.reading for step in its_steps if step.reading.code]
        if boxes:
            cited[f"{answer.question}_box"], cited["box_means"] = boxes[0].code, boxes[0].plain
            cited[f"{answer.question}_code"] = boxes[-1].code
        for step in its_steps:
            reading, values = step.reading, cited | step.values
            if reading.when_changed and len(boxes) > 1:
                changed = reading.when_changed
                reading = replace(reading, second_sentence=changed, brief=changed)
            shorter = values | {
                name: values[f"short_{name}"] for name in _CLAUSES if f"short_{name}" in values
            }
            brief = _fill(reading.brief, values)
            lead = (
                (_fill(reading.first_sentence, values) or brief) if reading.first_sentence else ""
            )
            then, shorter_then = (
                _OWN_NAME.sub(r"\1\2his ", _fill(reading.second_sentence, each))
                for each in (values, shorter)
            )
            told.append(
                _Sentences(lead, then, shorter_then, brief, reading.rank, reading.is_always_told)
            )
    return told


def _as_thrown(answer: Answer) -> str:
    if answer.dice_set == BLACK_AND_WHITE.name:
        return str(NUMBER_OF[BLACK_AND_WHITE.read(answer.text)])
    return answer.text.partition(":")[0]


def _outcome(steps: Sequence[ExplainedStep]) -> str:
    """What a throw came to, in plain words."""
    for step in reversed(steps):
        if step.reading.plain:
            return _fill(step.reading.plain, step.values)
    return steps[-1].result if steps else ""


def _fill(text: str, values: dict[str, str]) -> str:
    try:
        return Template(text).substitute(values)
    except KeyError:
        return ""
