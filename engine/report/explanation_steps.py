"""One step of a play's working in words: its sums, its comparison and what came of it."""

import re
from collections.abc import Sequence
from string import Template
from typing import NamedTuple

from engine.baseball.field import BATTER, CATCHER, FIRST, SECOND, THIRD
from engine.baseball.game import Game
from engine.dice import (
    AT_LEAST,
    AT_MOST,
    D20,
    LINES,
    Term,
    colors_of,
    d20_of,
    line_of,
    write_check,
    write_line,
    write_point,
)
from engine.report.explanation_words import Limit, ReadingWords, Unit, Words, label_of
from engine.report.workings import ChartRow, Working
from engine.rulebooks.charts import Charts
from engine.text.prose import in_words

_NO_DIE = "no_die"
_BOUNDS = (AT_LEAST, AT_MOST)
_PER_MODIFIER = {"number": 1, "line": 1, "point": 20, "check": 20}
_GRADE = re.compile(r" \([^)]*\)")  # A card's own mark, such as (SD), which a summary leaves out.
_ADJECTIVE = re.compile(r"(?<='s )\w+ (?!and )(?=\w)")  # As in "Ruth's great speed".
_OWNER = re.compile(r"\$(\w+)'s ")  # As in "$runner's steal range".
_NO_EFFECT = "no effect"
_NO_READING = ReadingWords()


class ExplainedStep(NamedTuple):
    key: str
    reading: ReadingWords
    limit_sum: str  # How the limit was reached, if anything moved it.
    comparison: str
    result: str
    values: dict[str, str]  # For the placeholders of its sentences.
    rereads: str = ""  # The label of the earlier throw that it reads, if it does.

    @property
    def adjustment(self) -> str:
        """The limit's sum in few words: the card's figure, the one that counted, and why."""
        return self.values.get("adjustment", "")

    def shorter_forms(self, is_idle: bool) -> tuple[str, ...]:
        """For a narrow row beside the dice, the fullest first."""
        values, word, result = self.values, self.reading.roll_is, self.result
        if "short_roll" in values:  # The dice alone do not show a roll that was modified.
            return f"{values['roll']}: {result}", f"{values['short_roll']}: {result}", result
        if "rule" in values:
            return f"{values['rule']}: {result}", values["rule"] if is_idle else result
        if not (word and result and {"roll", "limit"} <= values.keys()):
            return (result,)
        comparison = f"{word} {values['named_limit']}"
        forms = [f"{comparison}: {result}"]
        if is_idle:
            forms.append(comparison)
        if owner := values.get("owner"):
            is_his_act = result.startswith("he ")
            result = f"{owner} {result.removeprefix('he ')}" if is_his_act else f"{owner}: {result}"
            forms.append(f"{result}, {word} {values['his_limit']}")
            forms.append(f"{result}, {word} his {values['limit']}")
        return *forms, result


class StepWriter:
    """Writes the steps of one play, in order."""

    def __init__(self, words: Words, charts: Charts, before: Game) -> None:
        self._words, self._charts = words, charts
        self._runners = {base: before.runner(base).player.short_name for base in before.runners}
        self._fielders = before.fielding.fielders
        self.names = {
            "batter": before.batter.player.short_name,
            "pitcher": before.fielding.outing.player.short_name,
            "catcher": self._fielders[CATCHER].player.short_name,
        }
        for base, name in ((FIRST, "on_first"), (SECOND, "on_second"), (THIRD, "on_third")):
            if base in self._runners:
                self.names[name] = self.names["lead_runner"] = self._runners[base]
        self._runners[BATTER] = self.names["batter"]
        self._last_sum: Sequence[Term] = ()
        self._check_roll = ""  # The last d20 against a check, which a tie-break follows.
        self._rereads = ""  # Of the step that is being written.

    def steps(self, workings: Sequence[Working], questions: Sequence[str]) -> list[ExplainedStep]:
        """The steps that follow the last of these throws."""
        self._rereads = ""
        return [self._step(working, questions) for working in workings]

    def decides(self, working: Working) -> str:
        """What a step settles, or nothing if there are no words for it."""
        for start, text in self._words.decides.items():
            if working.key.startswith(start):
                return Template(text).safe_substitute(self.names)
        if not (base := self._limit_of(working)):
            return ""
        limit = self._words.limits[base.what]
        name = self._fill(limit.name, base)
        return f"whether {name}" if limit.is_rule else f"if it is within {name}"

    def _limit_of(self, working: Working) -> Term | None:
        return next((term for term in working.limit if term.what in self._words.limits), None)

    def _earlier_throw(
        self, working: Working, reading: ReadingWords, questions: Sequence[str]
    ) -> str:
        """A step that reads no die follows from the one before it."""
        dice = [self._words.dice[x.what] for x in working.roll if x.what in self._words.dice]
        throws = reading.reads or (dice[0].part_of if dice else ())
        if not (throws or working.roll or working.limit):
            return self._rereads
        read = next((each for each in reversed(questions) if each in throws), questions[-1])
        return "" if read == questions[-1] else label_of(read)

    def _step(self, working: Working, questions: Sequence[str]) -> ExplainedStep:
        reading = self._words.readings.get(working.key, _NO_READING)
        self._rereads = self._earlier_throw(working, reading, questions)
        base = self._limit_of(working)
        figure = working.figure
        values = self._names_for(base.whose if base else working.whose)
        values |= {"number": str(figure), "rating": write_point(figure)}
        values |= {"check": write_check(figure), "line": write_line(figure)}
        _, values["white"], values["green"] = map(str, colors_of(figure))
        limit_sum = comparison = ""
        if base:
            limit_sum, comparison = self._against_limit(working, reading, base, values)
        elif working.row:
            comparison = f"{self._roll(working, values)} {_in_row(working.row)}"
        elif working.roll:
            comparison = self._roll(working, values).removesuffix(" is").removesuffix(":")
        says = self._charts.reworded.get(working.key, reading.says)
        if says is None:
            says = self._charts.readings.get(working.key) or in_words(working.key).lower()
        missed = self._words.limits[base.what].missed if base else ""
        if missed and says == _NO_EFFECT:
            says = missed
        result = Template(says).safe_substitute(values)
        return ExplainedStep(
            working.key, reading, limit_sum, comparison, result, values, self._rereads
        )

    def _against_limit(
        self, working: Working, reading: ReadingWords, base: Term, values: dict[str, str]
    ) -> tuple[str, str]:
        """The limit's sum, and the comparison."""
        limit = self._words.limits[base.what]
        name = self._fill(limit.name, base)
        end, limit_sum = self._limit_sum(limit, base, working.limit)
        modifiers = _modifiers(working.limit, base)
        limit_sum = f"{name}: {limit_sum}" if modifiers else ""
        values |= self._allowances(modifiers)
        written = _write(end, limit.unit)
        if modifiers:
            causes = " and ".join(map(self._cause, modifiers))
            values["adjustment"] = f"{_write(base.amount, limit.unit)} → {written} for {causes}"
        is_range = limit.link != "of"
        if is_range and (written == "none" or end == limit.empty_at):
            phrase = f"{name}, which is empty"
        else:
            ending = f", {limit.link} {written}" if is_range else f" of {written}"
            phrase = name + ending
            values |= {"limit": written, "named_limit": phrase}
            values["his_limit"] = f"his {'range' if is_range else 'rating'}{ending}"
            if owner := _OWNER.search(limit.name):
                values["owner"] = values[owner[1]]
        if not reading.roll_is:
            return limit_sum, ""
        if any(term.what == _NO_DIE for term in working.roll):
            values["attempt"] = "had no chance to stop it" if end else "needed no throw to stop it"
            return limit_sum, f"no die is needed for {phrase}"
        # A range that runs on from another has that one's end as its lower bound.
        ends = [end, *(term.amount for term in working.limit if term.what == AT_LEAST)]
        roll = self._roll(working, values, ends if limit.unit == "point" else ())
        if limit.is_rule:
            rule = values["rule"] = f"{name} {_on_faces(limit, end)}"
            return limit_sum, f"{roll.removesuffix(' is')}, and {rule}"
        if "roll" in values:
            if limit.unit == "check":
                self._check_roll = values["roll"]
                # A check that is read from an earlier throw's d20 has no tie-break.
                needed = f"needed {_needed_to_stop(end, has_tie_break=not working.roll)}"
            else:
                needed = f"threw {self._check_roll}, level with his check, "
                needed += f"then needed {end + 1} or more"
            needed += f" to stop it{values['allowing']}"
            values["attempt"] = f"{needed}, and threw {values['roll']}"
        return limit_sum, f"{roll} {reading.roll_is} {phrase}"

    def _limit_sum(self, limit: Limit, base: Term, terms: Sequence[Term]) -> tuple[int, str]:
        unit, total = limit.unit, base.amount
        start = _write(total, unit)
        parts = [start if limit.link == "of" or start == "none" else f"{limit.link} {start}"]
        for term in _modifiers(terms, base):
            parts.append(self._modifier(term, unit))
            total += term.amount * _PER_MODIFIER[unit]
        unbounded = total
        for term in terms:
            if term.what in _BOUNDS:
                total = (max if term.what == AT_LEAST else min)(total, term.amount)
        parts.append(f"{'makes' if total == unbounded else 'but stops at'} {_write(total, unit)}")
        return total, ", ".join(parts)

    def _roll(self, working: Working, values: dict[str, str], ends: Sequence[int] = ()) -> str:
        """The roll and its modifiers, up to the word that compares it."""
        dice = self._words.dice
        base = next((term for term in working.roll if term.what in dice), working.throw)
        assert base is not None
        die, modifiers = dice[base.what], _modifiers(working.roll, base)
        name = self._fill(die.name, base)
        if self._rereads and (die.part_of or not name):
            name = _in_throw(name, self._rereads)
        parts = [self._modifier(term, "number") for term in modifiers]
        if die.unit == "point":
            face = values["roll"] = write_line(line_of(base.amount))
            if not working.lacks_d20:
                face += f":{d20_of(base.amount)}"
            if any(line_of(end) == line_of(base.amount) and end % 20 for end in ends):
                values["roll"] = face  # The d20 decided it.
            return f"{name} {face} is".lstrip()
        if working.lacks_d20:
            return f"any {die.name}, {', '.join(parts)}:" if parts else f"any {die.name} is"
        total = base.amount + sum(term.amount for term in modifiers)
        face = values["roll"] = _write(base.amount, die.unit)
        start = f"{name} {face}".lstrip()
        if not parts:
            return f"{start} is"
        causes = _GRADE.sub("", " and ".join(parts))
        values["roll"] = f"{face} ({_write(total, die.unit)} with {causes})"
        values["short_roll"] = _ADJECTIVE.sub("", values["roll"])
        if self._last_sum == [base, *modifiers]:
            return f"that {total} is"
        self._last_sum = [base, *modifiers]
        return f"{start}, {', '.join(parts)}, makes {total}:"

    def _allowances(self, modifiers: Sequence[Term]) -> dict[str, str]:
        """What moved a limit, for a summary. Of many, it names the two largest."""
        largest = sorted(modifiers, key=lambda term: -abs(term.amount))[:2]
        causes = [self._cause(term) for term in largest]
        return {
            "allowing": _listed("given", causes),
            "short_allowing": _listed("given", causes[:1]),
        }

    def _modifier(self, term: Term, unit: Unit) -> str:
        lines = ""
        if unit in ("line", "point"):
            lines = " line" if abs(term.amount) == 1 else " lines"
        return f"{term.amount:+}{lines} for {self._cause(term)}"

    def _cause(self, term: Term) -> str:
        return self._fill(self._words.modifiers[term.what], term)

    def _fill(self, text: str, term: Term) -> str:
        return Template(text).safe_substitute(self._names_for(term.whose))

    def _names_for(self, whose: int) -> dict[str, str]:
        names = dict(self.names)
        if whose in self._runners:
            names["runner"] = self._runners[whose]
        if whose:
            names["fielder"] = self._fielders[whose].player.short_name
        return names


def _modifiers(terms: Sequence[Term], base: Term) -> list[Term]:
    return [term for term in terms if term is not base and term.amount and term.what not in _BOUNDS]


def _listed(word: str, parts: Sequence[str]) -> str:
    return _GRADE.sub("", f", {word} {' and '.join(parts)}") if parts else ""


def _write(value: int, unit: Unit) -> str:
    if unit == "number":
        return str(value)
    if unit == "check":
        return write_check(value) if value > 0 else "0"
    if value <= 0 or (unit == "line" and value > LINES):
        return "none"
    return write_line(value) if unit == "line" else write_point(value)


def _in_throw(die: str, label: str) -> str:
    """
    >>> _in_throw("d20", "2nd Roll"), _in_throw("d20", "Steal"), _in_throw("", "2nd Roll")
    ("2nd Roll's d20", "Steal roll's d20", '2nd Roll')
    """
    if die in ("", label):
        return label
    return f"{label}'s {die}" if label.endswith("Roll") else f"{label} roll's {die}"


def _on_faces(limit: Limit, end: int) -> str:
    first, last = (max(1, end), D20.sides) if limit.link == "from" else (1, min(end, D20.sides))
    if first > last:
        return "on no roll"
    return f"only on {first}" if first == last else f"on {first} to {last}"


def _in_row(row: ChartRow) -> str:
    if row.roll < row.first:
        return f"in the chart's row up to {row.last}"
    if row.roll > row.last:
        return f"in the chart's row from {row.first}"
    last = f" to {row.last}" if row.last > row.first else ""
    return f"in the chart's row {row.first}{last}"


def _needed_to_stop(check: int, has_tie_break: bool) -> str:
    """The d20 that beats a pitcher's check."""
    lowest = check // 20 + 1
    if not (has_tie_break and check % 20):
        return f"{lowest} or more" if lowest <= 20 else "more than 20"
    if lowest == 20:
        return "a 20 and a tie-break"
    return f"{lowest + 1} or more (or {lowest} and a tie-break)"
