"""Top of the Tenth's ratings, as a person types them."""

from collections.abc import Mapping
from itertools import pairwise
from typing import ClassVar

from engine.dice import D20, POINTS, line_of, read_point, write_point
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import (
    FIELDERS,
    CardLines,
    RatingParser,
    amend,
    labelled,
    read_number,
)
from engine.rulebooks.three_dice.typed_lines import read_defense
from engine.rulebooks.ttt import cards, typed_lines, typed_notes
from engine.rulebooks.ttt.cards import Card
from engine.rulebooks.ttt.fit import MEAN_CHECKS
from engine.rulebooks.ttt.life.misplays import CountedMisplays
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.rulebooks.ttt.strikeouts import SumChart, TableChart
from engine.rulebooks.ttt.typed_lines import FIRST_ERROR_LINE, HITS, split_name
from engine.rulebooks.typed_ratings import Conditions, TypedTeam
from engine.scouting.custom_club import Ratings
from engine.scouting.rates import Rates
from engine.text.pairs import join_pairs, split_pairs

_SPLIT_LINES = {
    split_name(part, park, hand): (part, park, hand)
    for part in ("batting", "pitching")
    for park in ("", "home", "road")
    for hand in ("", "left", "right")
}
# The ratings that must come from one line, by the one that shows a line to have them.
_GROUPS = {"BB": ("BB", "HBP"), "S": HITS, "K": ("K",)}
_TEAM_RANGES = {"DP": line_of(cards.BEFORE_DOUBLE_PLAYS + 1), "E": FIRST_ERROR_LINE}
_LAST_DOUBLE_PLAY = cards.BEFORE_DOUBLE_PLAYS + cards.WIDEST_DOUBLE_PLAY_RANGE
_ON_A_D20 = ("BK", "PO", "POE", "Pivot")
# The rules in force decide how high these may go.
_WILD_RATINGS = ("WP", "PB")
_ERROR_RANGES = {"errors": FIELDERS, "out_of_position": FIELDERS, "defense": ("E",)}
_MORE_ROOM = "Lower it, or play with --ruleset life, whose misplays give it more room."


class TopOfTheTenthParser(RatingParser[Card, TopOfTheTenthRules]):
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
    titles = ("batting", "pitching", "running", "fielding", "catching", "on_the_mound")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*super().names, "sb", "br", *_SPLIT_LINES)))

    def read_line(self, name: str, text: str) -> Ratings:
        if name in _SPLIT_LINES:
            return typed_lines.read_splits(name, text)
        if name in ("running", "sb", "br"):
            return typed_lines.read_running(name, text)
        if name in ("errors", "fielding"):
            return typed_lines.read_errors(text, is_whole_row=name == "fielding")
        name = name.removeprefix("on_the_")
        return {name: labelled(text, split_pairs(self.ordinary[name]))}

    def read_team_line(self, name: str, text: str) -> Ratings:
        if name == "defense":
            return {name: read_defense(text, _TEAM_RANGES, "Pivot")}
        return {name: read_defense(text, dict.fromkeys(FIELDERS, FIRST_ERROR_LINE))}

    def for_conditions(
        self, ratings: Ratings, conditions: Conditions[TopOfTheTenthRules]
    ) -> Ratings:
        rules = conditions.rules
        _require_room(ratings, rules)
        if isinstance(rules.strikeouts, TableChart):
            for role, text in typed_notes.typed_strikeouts(ratings):
                rules.strikeouts.require_on_scale(role, int(text))
        parks, hands = (rules.options[key] == "on" for key in ("home_road", "left_right"))
        return _without_unused_splits(ratings, parks, hands)

    def notes(self, typed: TypedTeam, conditions: Conditions[TopOfTheTenthRules]) -> list[str]:
        notes, chart = typed_notes.pivot_notes(typed), conditions.rules.strikeouts
        if isinstance(chart, SumChart):
            notes += typed_notes.strikeout_notes(typed, chart, conditions.league_season)
        return notes

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        merged = {
            key: _bounded(
                amend(line, typed.get(key, ""), FIELDERS if key == "errors" else ()), line
            )
            for key, line in written.items()
            if key not in _SPLIT_LINES
        }
        for part, merge_line in (("batting", _merge_batting), ("pitching", _merge_pitching)):
            # Whoever types one line of hits means one line, and not four that differ in the rest.
            whole = "S" in split_pairs(typed.get(part, ""))
            for park, hand in cards.SPLITS:
                own: dict[str, str] = {}
                for key in _names(part, park, hand):
                    own |= split_pairs(typed.get(key, ""))
                names = _names(part, *cards.SPLITS[0]) if whole else _names(part, park, hand)
                dealt = next(written[key] for key in reversed(names) if key in written)
                merged[split_name(part, park, hand)] = join_pairs(
                    merge_line(split_pairs(dealt), own)
                )
        return merged

    def merge_team(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        merged = super().merge_team(written, typed)
        return {key: _bounded(line, written.get(key, "")) for key, line in merged.items()}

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
    return part, split_name(part, park), split_name(part, "", hand), split_name(part, park, hand)


def _without_unused_splits(ratings: Ratings, parks: bool, hands: bool) -> Ratings:
    """With a kind of split off, the owner's own line for both sides is played, if he typed one."""
    kept = dict(ratings)
    for name, (part, park, hand) in _SPLIT_LINES.items():
        in_play = split_name(part, park if parks else "", hand if hands else "")
        if name in ratings and name != in_play:
            for_both = ratings.get(part, {}) | ratings.get(in_play, {})
            covered = [label for key in for_both for label in _GROUPS.get(key, ())]
            kept[name] = {label: x for label, x in ratings[name].items() if label not in covered}
    return kept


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
    for place, label in enumerate(HITS):
        before = ends.get(reached, 0)
        if label not in typed:
            later = [ends[each] for each in HITS[place:] if each in typed and ends[each]]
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


def _bounded(line: str, dealt: str) -> str:
    """Refuse a typed rating that no rules could play. A dealt one fits the charts in play."""
    kept, highest_wild = split_pairs(dealt), CountedMisplays.highest_wild_rating
    for label, text in split_pairs(line).items():
        if text == kept.get(label):
            continue
        if label in _ON_A_D20 and not 0 <= read_number(text) <= 20:
            raise MalformedError(f"{label} is read on a d20, so it is 0 to 20 and not {text}.")
        if label in _WILD_RATINGS and not 0 <= read_number(text) <= highest_wild:
            raise MalformedError(
                f"{label} is 0 to {D20.sides}, or to {highest_wild} with --ruleset life, "
                f"and not {text}."
            )
        if label == "DP" and read_point(text) > _LAST_DOUBLE_PLAY:
            last = write_point(_LAST_DOUBLE_PLAY)
            raise MalformedError(f"{label} {text} is too high: that range stops at {last}.")
    return line


def _require_room(ratings: Ratings, rules: TopOfTheTenthRules) -> None:
    """Refuse a typed rating that is wider than these rules can play."""
    advice = "Lower it." if isinstance(rules, CountedMisplays) else _MORE_ROOM
    highest = rules.highest_wild_rating
    for label, text in (ratings.get("mound", {}) | ratings.get("catching", {})).items():
        if label in _WILD_RATINGS and read_number(text) > highest:
            raise MalformedError(f"{label} {text} is too high: it stops at {highest}. {advice}")
    widest = max(cards.WIDEST_ERROR_RANGE, rules.signals.count("possible_error"))
    last = cards.BEFORE_ERRORS + widest
    for name, labels in _ERROR_RANGES.items():
        for label, text in ratings.get(name, {}).items():
            if label in labels and read_point(text) > last:
                raise MalformedError(
                    f"{label} {text} is too high: that range stops at {write_point(last)}. {advice}"
                )
