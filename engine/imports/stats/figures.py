"""Turns what a row gives into the counts of a roster, and checks that they make sense."""

from math import fsum

from engine.errors import MalformedError
from engine.imports.stats.cells import Values
from engine.imports.stats.headings import BATTING, LABELS, PITCHING
from engine.teams.custom import stat_lines
from engine.teams.custom.stat_lines import Figures

# Judged: the usual share of a man's turns, for a table that lacks the column.
_WALKS, _EACH_OTHER_TURN = 0.08, 0.006
# Judged: a man with no home runs has about this isolated power, and home runs supply this share
# of any more.
_POWER_WITHOUT_HOMERS, _HOMERS_SHARE_OF_POWER = 0.035, 0.8
# Judged: the rest of a pitcher's outs are made on the bases, or on sacrifices.
_OUTS_IN_AT_BATS = 0.96

# Judged: there is a triple for every ten doubles, and one extra base in twelve, apart from home
# runs, is a triple's second.
_DOUBLES_TO_A_TRIPLE, _BASES_TO_A_TRIPLE = 10, 12
# Judged: rounding can put a count out by one, and by this much more for each at-bat.
_ROUNDING = 0.01

_PER_NINE = {"ER": "ERA", "H": "H/9", "BB": "BB/9", "SO": "K/9", "HR": "HR/9"}
_HIGHEST = {"AVG": 1, "OBP": 1, "SLG": 4, "ISO": 3, "BB%": 1, "K%": 1}
# Counts whose sum cannot be more than another.
_WITHIN = {
    BATTING: ((("H",), "AB"), (("AB", "BB"), "PA"), (("H", "SO"), "AB"), (("1B",), "H")),
    PITCHING: ((("ER",), "R"), (("HR",), "H"), (("H", "BB", "SO"), "BF")),
}


class _Counts(dict[str, float]):
    """A row's values, to which counts are added as they are worked out."""

    def __init__(self, kind: str, values: Values) -> None:
        super().__init__(values)
        self.unrounded: Values = {}  # Those that were worked out, which may be below 0.
        if kind == BATTING:
            _work_out_batting(self)
        elif kind == PITCHING:
            _work_out_pitching(self)

    def fill(self, label: str, per: float | None, size: float | None = 1, less: float = 0) -> None:
        if label not in self and per is not None and size is not None:
            self.unrounded[label] = count = per * size - less
            self[label] = min(stat_lines.LARGEST_FIGURE, max(0, round(count)))

    def figures(self, kind: str) -> Figures:
        return {name: int(self[label]) for name, label in LABELS[kind].items() if label in self}

    def has(self, *labels: str) -> bool:
        return all(label in self for label in labels)

    def total(self, *labels: str) -> float:
        return fsum(self.get(label, 0) for label in labels)


def figures_from(kind: str, values: Values) -> tuple[Figures, list[str]]:
    """The counts, and the headings of those that were worked out from rates."""
    counts = _Counts(kind, values)
    derived = [x for x in counts if x not in values and x in LABELS[kind].values()]
    return counts.figures(kind), derived


def check(kind: str, values: Values) -> None:
    counts = _Counts(kind, values)
    for label, highest in _HIGHEST.items():
        # A rate is not needed beside its count, so there it may be anything.
        count = {"BB%": "BB", "K%": "SO", "SLG": "2B", "ISO": "2B"}.get(label, "H")
        if kind == BATTING and count not in values and values.get(label, 0) > highest:
            raise MalformedError(
                f"{label} is {values[label]:g}, which is impossible. Write the whole column "
                "in one way."
            )
    for parts, whole in _WITHIN.get(kind, ()):
        given = [part for part in parts if part in values]
        if whole in values and fsum(values[part] for part in given) > values[whole]:
            written = " + ".join(f"{part} {values[part]:g}" for part in given)
            raise MalformedError(f"{written} is more than {whole} {values[whole]:g}. Correct one.")
    if kind == BATTING:
        stat_lines.check_batting(counts.figures(kind))
    elif kind == PITCHING:
        stat_lines.check_pitching(counts.figures(kind))
    slack = 1 + _ROUNDING * counts.get("AB", 0)
    for label in ("AB", "H"):
        if counts.unrounded.get(label, 0) < -slack:
            raise MalformedError(
                f"His other figures would make {label} {counts.unrounded[label]:.0f}. Correct one."
            )
    if kind == BATTING and counts.has("AB", "H"):
        _check_rates(counts, values, slack)


def _check_rates(counts: _Counts, values: Values, slack: float) -> None:
    at_bats, hits, average = counts["AB"], counts["H"], values.get("AVG", 0)
    if 0 < average <= 1 and "AB" in values and abs(hits - average * at_bats) > slack:
        raise MalformedError(
            f"H {hits:g} in AB {at_bats:g} is not an AVG of {average:.3f}. "
            "Correct one, or leave out the column that is wrong."
        )
    if "2B" in values and "HR" in values:  # His slugging is then hardly used.
        return
    bases = _extra_bases(counts)
    if bases is not None and not -slack <= bases <= 3 * (hits + slack):
        raise MalformedError(
            f"His slugging makes {hits + bases:.0f} total bases, which H {hits:g} cannot give. "
            "Correct one."
        )


def _work_out_batting(counts: _Counts) -> None:
    turns = counts.get("PA")
    counts.fill("BB", counts.get("BB%"), turns)
    counts.fill("SO", counts.get("K%"), turns)
    if counts.has("1B", "2B", "3B", "HR"):
        counts.fill("H", counts.total("1B", "2B", "3B", "HR"))
    if counts.has("OPS", "SLG"):
        counts.setdefault("OBP", counts["OPS"] - counts["SLG"])
    if turns is not None and "AB" not in counts and "AVG" in counts:
        _work_out_walks(counts, counts["AVG"], turns=turns)
    if turns is not None:
        others = fsum(counts.get(x, _EACH_OTHER_TURN * turns) for x in ("HBP", "SH", "SF"))
        counts.fill("AB", turns, less=others + counts.get("BB", _WALKS * turns))
    if counts.has("OPS", "OBP"):
        counts.setdefault("SLG", counts["OPS"] - counts["OBP"])
    if counts.has("SLG", "ISO"):
        counts.setdefault("AVG", counts["SLG"] - counts["ISO"])
    if average := counts.get("AVG"):
        counts.fill("AB", 1 / average, counts.get("H"))
    counts.fill("H", average, counts.get("AB"))
    if counts.has("OBP", "AB", "BB"):
        chances = counts.total("AB", "BB", "HBP", "SF")
        counts.fill("H", counts["OBP"], chances, counts.total("BB", "HBP"))
    if counts.get("AB") and "H" in counts:
        _work_out_walks(counts, counts["H"] / counts["AB"])
    if counts.get("AB") == 0:
        counts.setdefault("H", 0)
    if counts.has("AB", "H") and (bases := _extra_bases(counts)) is not None:
        _share_extra_bases(counts, bases)


def _work_out_walks(counts: _Counts, average: float, turns: float = 0) -> None:
    """From OBP, which is (H + BB + HBP) / (AB + BB + HBP + SF), and from at-bats or `turns`."""
    on_base = counts.get("OBP", 0)
    if not (0 < on_base < 1 and average < 1):
        return
    at_bats = counts.get("AB", turns * (1 - on_base) / (1 - average))
    hit_by_pitch, flies = (counts.get(x, _EACH_OTHER_TURN * at_bats) for x in ("HBP", "SF"))
    free_passes = (on_base * (at_bats + flies) - average * at_bats) / (1 - on_base)
    counts.fill("BB", free_passes, less=hit_by_pitch)


def _extra_bases(counts: _Counts) -> float | None:
    if "TB" in counts:
        return counts["TB"] - counts["H"]
    if counts.get("SLG") and counts.get("AVG"):
        return (counts["SLG"] - counts["AVG"]) * counts["AB"]
    if "ISO" in counts:
        return counts["ISO"] * counts["AB"]
    return counts["SLG"] * counts["AB"] - counts["H"] if counts.get("SLG") else None


def _share_extra_bases(counts: _Counts, bases: float) -> None:
    if "2B" in counts:
        in_homers = bases - counts["2B"] - 2 * counts.get("3B", counts["2B"] / _DOUBLES_TO_A_TRIPLE)
    else:
        in_homers = _HOMERS_SHARE_OF_POWER * (bases - _POWER_WITHOUT_HOMERS * counts["AB"])
    counts.fill("HR", min(in_homers / 3, counts["H"] - counts.total("2B", "3B")))
    rest = min(max(0, bases - 3 * counts["HR"]), max(0, counts["H"] - counts["HR"]))
    counts.fill("3B", min(rest / _BASES_TO_A_TRIPLE, counts["H"] - counts.total("2B", "HR")))
    counts.fill("2B", rest, less=2 * counts["3B"])


def _work_out_pitching(counts: _Counts) -> None:
    if "IP" not in counts:
        return
    outs = counts["IP"]
    for label, rate in _PER_NINE.items():
        counts.fill(label, counts.get(rate), outs / 27)
    counts.fill("BB", counts.get("BB%"), counts.get("BF"))
    counts.fill("SO", counts.get("K%"), counts.get("BF"))
    if "BB" in counts:
        counts.fill("H", counts.get("WHIP"), outs / 3, counts["BB"])
    if (average := counts.get("AVG", 1)) < 1:
        counts.fill("H", average, counts.get("AB", _OUTS_IN_AT_BATS * outs / (1 - average)))
    if (in_play := counts.get("BABIP", 1)) < 1 and counts.has("SO", "HR"):
        fielded = max(0, _OUTS_IN_AT_BATS * outs - counts["SO"])
        counts.fill("H", fielded * in_play / (1 - in_play) + counts["HR"])
