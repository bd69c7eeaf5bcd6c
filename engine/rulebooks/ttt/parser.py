"""Top of the Tenth's ratings, as a person types them."""

from collections.abc import Mapping
from itertools import pairwise
from typing import ClassVar

from engine.dice import POINTS, read_point, write_point
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import (
    FIELDERS,
    CardLines,
    RatingParser,
    amend,
    labelled,
    read_number,
    tidy,
)
from engine.rulebooks.ttt import cards
from engine.rulebooks.ttt.cards import Card
from engine.rulebooks.ttt.fit import MEAN_CHECKS
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs, split_pairs
from engine.text.spelling import spelled

_HITS = ("HR", "T", "D", "S")
_PARKS, _HANDS = ("", "_home", "_road"), ("", "_vs_left", "_vs_right")
_SPLIT_LINES = tuple(
    part + park + hand for part in ("batting", "pitching") for park in _PARKS for hand in _HANDS
)
_LAST_ERROR = cards.BEFORE_ERRORS + cards.WIDEST_ERROR_RANGE
_LAST_POINTS = dict.fromkeys((*FIELDERS, "E"), _LAST_ERROR) | {
    "DP": cards.BEFORE_DOUBLE_PLAYS + cards.WIDEST_DOUBLE_PLAY_RANGE
}
_ON_A_D20 = ("BK", "WP", "PB", "PO", "POE", "Pivot")


class TopOfTheTenthParser(RatingParser[Card]):
    ordinary: ClassVar[CardLines] = {
        "batting": "BB 1-6-6 HBP -- HR 1-2-3 T 1-2-4 D 1-5-1 S 3-3-1 K 0",
        "pitching": "BB 10 HR 10 D 14 S 10 K 0",
        "running": "Go -- SB 4-1-1 Extra 3-6-6 Safe 6-5-3",
        "errors": "",
        "mound": "BK 0 WP 0 PO 0 POE 0",
        "catching": "PB 0 PO 0 POE 0",
    }
    ordinary_team: ClassVar[CardLines] = {
        "defense": "DP -- Pivot 0 E --",
        "out_of_position": join_pairs(dict.fromkeys(FIELDERS, "--")),
    }

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        for key in typed:
            spelled(key, (*self.ordinary, *_SPLIT_LINES), "a line of this game's cards")
        merged = {
            key: _bounded(amend(line, typed.get(key, ""), FIELDERS if key == "errors" else ()))
            for key, line in written.items()
            if key not in _SPLIT_LINES
        }
        for part, merge_line in (("batting", _merge_batting), ("pitching", _merge_pitching)):
            # Whoever types one line of hits means one line, and not four that differ in the rest.
            whole = "S" in _ratings(typed.get(part, ""), self.ordinary[part])
            for park, hand in cards.SPLITS:
                own: dict[str, str] = {}
                for key in _names(part, park, hand):
                    own |= _ratings(typed.get(key, ""), self.ordinary[part])
                names = _names(part, *cards.SPLITS[0]) if whole else _names(part, park, hand)
                dealt = next(written[key] for key in reversed(names) if key in written)
                merged[f"{part}_{park}_vs_{hand}"] = join_pairs(merge_line(split_pairs(dealt), own))
        return merged

    def merge_team(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        return {key: _bounded(line) for key, line in super().merge_team(written, typed).items()}

    def batting(self, card: Card) -> Rates:
        line = card.batting[0]
        ends = (0, line.homer, line.triple, line.double, line.single)
        widths = Rates(line.walk / POINTS, *((b - a) / POINTS for a, b in pairwise(ends)), 0)  # type: ignore[call-arg]
        rates = widths.times(MEAN_CHECKS)
        failed = widths.homer - rates.homer + widths.double - rates.double
        return rates._replace(single=rates.single + failed)

    def pitching(self, card: Card) -> tuple[float, float]:
        line = card.pitching[0]
        return line.walk, line.single + cards.SURE_CHECK / 4  # He cannot stop the long hits.


def _names(part: str, park: str, hand: str) -> tuple[str, ...]:
    """The lines that could apply, the most particular last."""
    return part, f"{part}_{park}", f"{part}_vs_{hand}", f"{part}_{park}_vs_{hand}"


def _ratings(text: str, ordinary: str) -> dict[str, str]:
    """Labelled ratings; or the four hits alone, as the manual prints them under their headings."""
    words = tidy(text).split()
    if len(words) == len(_HITS) and not words[0].isalpha():
        return dict(zip(_HITS, words, strict=True))
    return labelled(text, split_pairs(ordinary) | dict.fromkeys(_HITS))


def _merge_batting(dealt: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    """Typed ranges stay as typed. The others are shortened where they would overlap."""
    ratings = {**dealt, **({"HBP": "--"} if "BB" in typed else {}), **typed}
    ends = {
        label: read_point(text.partition("+")[0]) for label, text in ratings.items() if label != "K"
    }
    if ends["BB"] > cards.WIDEST_WALK_RANGE:
        raise MalformedError(f"BB {ratings['BB']} is too high: the walk range stops at 2-6-6.")
    if "BB" in typed and ends["HBP"] > ends["BB"]:
        raise MalformedError("HBP is the low end of the walk range, so it cannot end after BB.")
    reached = ""
    for place, label in enumerate(_HITS):
        before = ends.get(reached, 0)
        if label not in typed:
            later = [ends[each] for each in _HITS[place:] if each in typed and ends[each]]
            end = min([ends[label], *later])
            if end != ends[label] or end <= before:
                ends[label] = end if end > before else 0
                ratings[label] = write_point(ends[label])
        elif 0 < ends[label] < before:
            raise MalformedError(
                f"{label} {ratings[label]} ends before {reached} {ratings[reached]}. The ranges "
                "run on from one another in the order HR, T, D, S; write -- for an empty one."
            )
        reached = label if ends[label] else reached
    return ratings


def _merge_pitching(dealt: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    if typed.get("T", "--") != "--":
        raise MalformedError("Pitchers do not affect triples. Leave T out, or write T n/a.")
    return {label: typed.get(label, rating) for label, rating in dealt.items()}


def _bounded(line: str) -> str:
    for label, text in split_pairs(line).items():
        if label in _ON_A_D20 and not 0 <= read_number(text) <= 20:
            raise MalformedError(f"{label} is read on a d20, so it is 0 to 20 and not {text}.")
        if label in _LAST_POINTS and read_point(text) > _LAST_POINTS[label]:
            last = write_point(_LAST_POINTS[label])
            raise MalformedError(f"{label} {text} is too high: that range stops at {last}.")
    return line
