"""The dice of a play, and what each throw meant."""

from collections.abc import Sequence
from string import Template
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Turn
from engine.dice import DICE_SETS
from engine.match.recorder import Pending
from engine.report.explanation_steps import ExplainedStep, StepWriter
from engine.report.explanation_summary import summary
from engine.report.explanation_words import label_of, load_wording
from engine.report.workings import awaited_workings, saved_workings, workings
from engine.rulebooks.rules import Rules
from engine.text.prose import in_words


class Reason(NamedTuple):
    """One thing that a throw meant, with its numbers."""

    text: str
    is_idle: bool = False  # Whether it came to nothing.
    shorter: tuple[str, ...] = ()  # The same in fewer and fewer words, for a narrow screen.
    adjustment: str = ""  # If it is a limit's sum: that in few words.
    rereads: str = ""  # The label of the earlier throw that it reads, if it does.
    is_aside: bool = False  # Whether it is a lesser use of its throw, as for a trailing runner.


class Throw(NamedTuple):
    """One throw; or, with no faces, a manager's choice in the middle of a play."""

    answer: Answer
    label: str
    faces: tuple[tuple[str, int], ...]  # Each die's kind, and what it shows.
    reasons: list[Reason]

    @property
    def effects(self) -> list[Reason]:
        """The reasons that came to something."""
        return [reason for reason in self.reasons if not reason.is_idle]

    @property
    def own_reasons(self) -> list[Reason]:
        """What these dice were thrown for. If any of it came to something, only that."""
        own = [each for each in self.reasons if not (each.rereads or each.is_aside)]
        return [each for each in own if not each.is_idle] or own

    @property
    def main_reasons(self) -> list[Reason]:
        """Its own reasons, and then whatever else came to something before the next throw."""
        own = self.own_reasons
        return own + [each for each in self.effects if each not in own] or self.reasons

    @property
    def adjustments(self) -> list[str]:
        """Each figure of a card that was moved before this throw met it, and why."""
        return [each.adjustment for each in self.effects or self.reasons if each.adjustment]

    @property
    def is_idle(self) -> bool:
        return not self.effects


class Explanation(NamedTuple):
    summary: str  # One or two plain sentences.
    throws: list[Throw]


def explain(rules: Rules, before: Game, play: Turn | Pending) -> Explanation:
    """Why a play came out as it did, or has so far, given the game as it stood."""
    found = workings(rules, before, play) if play.answers else None
    words = load_wording(rules.explanations if found else ())
    writer = StepWriter(words, rules.charts, before)
    questions = [answer.question for answer in play.answers]
    steps = [
        writer.steps(each, questions[: place + 1])
        for place, each in enumerate(found or map(saved_workings, play.answers))
    ]
    throws: list[Throw] = []
    for place, answer in enumerate(play.answers):
        later = _later_step_keys(play, steps, place)
        throws.append(_throw(answer, _reasons(steps[place], later, throws)))
    return Explanation(_summary(play, steps, throws, writer.names), throws)


def what_the_d20_decides(rules: Rules, before: Game, play: Pending | None) -> str:
    """Such as "where the hit goes". It is empty unless a person is asked for a d20 alone."""
    if play is None:
        return ""
    writer = StepWriter(load_wording(rules.explanations), rules.charts, before)
    return next(filter(None, map(writer.decides, awaited_workings(rules, before, play))), "")


def _summary(
    play: Turn | Pending,
    steps: list[list[ExplainedStep]],
    throws: list[Throw],
    names: dict[str, str],
) -> str:
    if isinstance(play, Pending):
        return " ".join(summary(play.answers, steps)) or "The play is not settled yet."
    if official := play.play.official:
        return f"This really happened. Retrosheet records it as {official.event}"
    if play.call is Call.INTENTIONAL_WALK:
        sentences = [f"{names['pitcher']} walked {names['batter']} on purpose, with no throw."]
    elif not play.answers:
        sentences = ["No dice were recorded for this play."]
    else:
        sentences = summary(play.answers, steps) or [_bare_summary(throws)]
    if play.overrule and play.overrule.was:
        return f"{sentences[0]} The result was then overruled."
    return " ".join(sentences)


def _bare_summary(throws: list[Throw]) -> str:
    """For a play that has only its saved readings."""
    for throw in reversed(throws):
        if throw.faces and throw.reasons:
            return f"The last throw was {throw.answer.text}: {throw.reasons[-1].text.rstrip('.')}."
    return "The dice were recorded, but not what they meant."


def _later_step_keys(
    play: Turn | Pending, steps: list[list[ExplainedStep]], place: int
) -> set[str] | None:
    """The steps that a signal at this place could lead to, or `None` while more may come."""
    keys = {step.key for step in steps[place]}
    for answer, its_steps in zip(play.answers[place + 1 :], steps[place + 1 :], strict=True):
        if answer.question == "first":  # Its signal replaces the last.
            return keys
        keys.update(step.key for step in its_steps)
    return None if isinstance(play, Pending) else keys


def _reasons(
    steps: Sequence[ExplainedStep], later: set[str] | None, earlier: list[Throw]
) -> list[Reason]:
    said = {reason.text for throw in earlier for reason in throw.reasons}
    reasons = []
    for step in steps:
        reading, result, is_idle = step.reading, step.result, step.reading.is_idle
        if reading.needs and later is not None and later.isdisjoint(reading.needs):
            result = Template(reading.otherwise).safe_substitute(step.values)
            is_idle = not reading.is_never_idle
        if step.limit_sum and step.limit_sum not in said:
            reasons.append(
                Reason(step.limit_sum, is_idle, (), step.adjustment, step.rereads, reading.is_aside)
            )
            said.add(step.limit_sum)
        if text := ": ".join(filter(None, (step.comparison, result))):
            shorter = step.shorter_forms(is_idle) if result == step.result else (result,)
            reasons.append(Reason(text, is_idle, shorter, "", step.rereads, reading.is_aside))
    return reasons


def _throw(answer: Answer, reasons: list[Reason]) -> Throw:
    label = label_of(answer.question)
    if dice_set := DICE_SETS.get(answer.dice_set):
        return Throw(answer, label, dice_set.shown(answer.text), reasons)
    return Throw(answer, label, (), [Reason(in_words(answer.text).lower()), *reasons])
