"""Cards in the manual's notation, written and read back."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from engine.baseball.field import DEFENSE, DEFENSE_BY_LABEL, POSITION_LABELS
from engine.dice import read_point, write_check, write_point
from engine.errors import MalformedError
from engine.rulebooks.rating_parser import RatingLine, read_number
from engine.rulebooks.ttt.cards import (
    BEFORE_DOUBLE_PLAYS,
    BEFORE_ERRORS,
    SPLITS,
    SURE_CHECK,
    Battery,
    BattingOrPitching,
    BattingRatings,
    Card,
    PitchingRatings,
    Running,
    TeamCard,
)
from engine.text.pairs import join_pairs

_LINE_NAME = re.compile(
    r"(batting|pitching)(_home|_road)?(_vs_left|_vs_right)?|running|errors|mound|catching"
)
_CHECK = re.compile(r"([0-9]{1,2})(?:\(([0-9]{1,2})\))?")


def read_check(text: str) -> int:
    if text in ("--", "0"):
        return 0
    found = _CHECK.fullmatch(text)
    primary, secondary = map(int, found.groups("20")) if found else (0, 0)
    check = 20 * (primary - 1) + secondary
    if not (0 < check <= SURE_CHECK and 1 <= secondary <= 20):
        raise MalformedError(f"{text!r} is not a check. Write 1 to 20, or two such as 11(3).")
    return check


def batting_ratings(line: BattingRatings) -> dict[str, str]:
    ends = (0, line.homer, line.triple, line.double, line.single)
    homer, triple, double, single = (write_point(b if b > a else 0) for a, b in pairwise(ends))
    return {
        "BB": write_point(line.walk) + _plus(line.walk_plus),
        "HBP": write_point(line.hit_by_pitch),
        "HR": homer + _plus(line.power_plus),
        "T": triple,
        "D": double,
        "S": single,
        "K": str(line.strikeout),
    }


def pitching_ratings(line: PitchingRatings) -> dict[str, str]:
    checks = {"BB": line.walk, "HR": line.homer, "D": line.double, "S": line.single}
    return {key: write_check(check) for key, check in checks.items()} | {"K": str(line.strikeout)}


def running_ratings(running: Running) -> dict[str, str]:
    ranges = (running.go, running.steal, running.extra_base, running.safe)
    return dict(zip(("Go", "SB", "Extra", "Safe"), map(write_point, ranges), strict=True))


def error_ratings(errors: Mapping[int, int]) -> dict[str, str]:
    return {POSITION_LABELS[at]: write_range(errors[at], BEFORE_ERRORS) for at in sorted(errors)}


def mound_ratings(battery: Battery) -> dict[str, int]:
    return {"BK": battery.balk, "WP": battery.wild} | _pickoffs(battery)


def catching_ratings(battery: Battery) -> dict[str, int]:
    return {"PB": battery.wild} | _pickoffs(battery)


def write_range(end: int, before: int) -> str:
    return write_point(end if end > before else 0)


def distinct_splits(lines: Sequence[BattingOrPitching]) -> dict[str, BattingOrPitching]:
    """A card's four lines under the fewest names: "", or such as "home" or "home_vs_left"."""
    by_park, by_hand = lines[:2] != lines[2:], lines[::2] != lines[1::2]
    named = {}
    for (park, hand), line in zip(SPLITS, lines, strict=True):
        parts = (park if by_park else "", f"vs_{hand}" if by_hand else "")
        named["_".join(filter(None, parts))] = line
    return named


def write_card(card: Card) -> dict[str, str]:
    batting, pitching = distinct_splits(card.batting), distinct_splits(card.pitching)
    parts: dict[str, Mapping[str, object]] = {
        **{f"batting_{split}": batting_ratings(line) for split, line in batting.items()},
        **{f"pitching_{split}": pitching_ratings(line) for split, line in pitching.items()},
        "running": running_ratings(card.running),
        "errors": error_ratings(card.errors),
        "mound": mound_ratings(card.on_the_mound),
        "catching": catching_ratings(card.behind_the_plate),
    }
    return {key.rstrip("_"): join_pairs(ratings) for key, ratings in parts.items()}


def read_card(written: Mapping[str, str]) -> Card:
    if unknown := [key for key in written if not _LINE_NAME.fullmatch(key)]:
        raise MalformedError(
            f"A card has no line {unknown[0]!r}. It has batting, pitching, running, errors, mound "
            "and catching, and splits such as batting_vs_left or pitching_home."
        )
    running, mound, catching = (
        RatingLine(written, key) for key in ("running", "mound", "catching")
    )
    return Card(
        batting=_read_splits(written, "batting", _read_batting),
        pitching=_read_splits(written, "pitching", _read_pitching),
        running=Running(*(read_point(running[key]) for key in ("Go", "SB", "Extra", "Safe"))),
        errors=_read_errors(RatingLine(written, "errors")),
        on_the_mound=Battery(*map(mound.number, ("WP", "PO", "POE", "BK"))),
        behind_the_plate=Battery(*map(catching.number, ("PB", "PO", "POE"))),
    )


def team_ratings(card: TeamCard) -> dict[str, str]:
    ratings = {"DP": write_range(card.double_play, BEFORE_DOUBLE_PLAYS)}
    if card.pivot is not None:
        ratings["Pivot"] = str(card.pivot)
    return ratings | {"E": write_range(card.errors, BEFORE_ERRORS)}


def write_team_card(card: TeamCard) -> dict[str, str]:
    out_of_position = error_ratings(
        {position: card.out_of_position[position] for position in DEFENSE}
    )
    return {
        "defense": join_pairs(team_ratings(card)),
        "out_of_position": join_pairs(out_of_position),
    }


def read_team_card(written: Mapping[str, str]) -> TeamCard:
    defense = RatingLine(written, "defense")
    out_of_position = _read_errors(RatingLine(written, "out_of_position"))
    return TeamCard(
        double_play=_read_range(defense["DP"], BEFORE_DOUBLE_PLAYS),
        pivot=defense.number("Pivot") if "Pivot" in defense else None,
        errors=_read_range(defense["E"], BEFORE_ERRORS),
        out_of_position=tuple(out_of_position.get(spot, BEFORE_ERRORS) for spot in range(10)),
    )


def _with_plus(text: str) -> tuple[int, int]:
    rating, _, plus = text.partition("+")
    return read_point(rating), read_number(plus or "0")


def _read_splits(
    written: Mapping[str, str], part: str, read: Callable[[RatingLine], BattingOrPitching]
) -> tuple[BattingOrPitching, ...]:
    lines = []
    for park, hand in SPLITS:
        keys = (f"{part}_{park}_vs_{hand}", f"{part}_vs_{hand}", f"{part}_{park}")
        lines.append(read(RatingLine(written, next((key for key in keys if key in written), part))))
    return tuple(lines)


def _read_batting(ratings: RatingLine) -> BattingRatings:
    walk, walk_plus = _with_plus(ratings["BB"])
    homer, power_plus = _with_plus(ratings["HR"])
    ends = [homer]
    for label in ("T", "D", "S"):
        end = read_point(ratings[label]) or ends[-1]
        if end < ends[-1]:
            raise MalformedError(f"{label} {ratings[label]} ends before the range ahead of it.")
        ends.append(end)
    hit_by_pitch = read_point(ratings.get("HBP", "--"))
    _, triple, double, single = ends
    grade = ratings.number("K")
    return BattingRatings(
        hit_by_pitch, walk, homer, triple, double, single, grade, walk_plus, power_plus
    )


def _read_pitching(ratings: RatingLine) -> PitchingRatings:
    walk, homer, double, single = (read_check(ratings[key]) for key in ("BB", "HR", "D", "S"))
    return PitchingRatings(walk, homer, double, single, ratings.number("K"))


def _read_errors(ratings: RatingLine) -> dict[int, int]:
    if unknown := ratings.keys() - DEFENSE_BY_LABEL.keys():
        raise MalformedError(f"{min(unknown)!r} is not a position.")
    return {DEFENSE_BY_LABEL[key]: _read_range(end, BEFORE_ERRORS) for key, end in ratings.items()}


def _read_range(text: str, before: int) -> int:
    end = read_point(text) or before
    if end < before:
        raise MalformedError(f"{text} is too low: that range starts at {write_point(before + 1)}.")
    return end


def _pickoffs(battery: Battery) -> dict[str, int]:
    return {"PO": battery.pickoff, "POE": battery.pickoff_error}


def _plus(plus: int) -> str:
    return f"+{plus}" if plus else ""
