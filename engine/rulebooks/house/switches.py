"""Every house rule by name, and which of them a choice of options puts in force."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import MalformedError
from engine.rulebooks.house.coach import SolitaireCoach
from engine.rulebooks.house.extra_bases import CutOff, OddRolls, StopSign
from engine.rulebooks.house.fences import AtTheWall, GroundRuleDouble
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.house.stamina import CloserStamina
from engine.rulebooks.house.strat_hit_and_run import StratHitAndRun
from engine.rulebooks.house.tp_hit_and_run import TriplePlayHitAndRun
from engine.rulebooks.house.turf_arms import TurfArms
from engine.rulebooks.rules import Option, Options
from engine.text.spelling import find_name, suggestion

OFF, ON = "off", "on"
ODD_ROLLS, TURF_ARMS = "odd-rolls", "turf-arms"
HIT_AND_RUNS = TP_HIT_AND_RUN, STRAT_HIT_AND_RUN = "tp-hit-and-run", "strat-hit-and-run"


class Switch(NamedTuple):
    name: str
    label: str
    about: str
    mixin: type[HouseRule]
    charts: tuple[str, ...]

    @property
    def option(self) -> Option:
        return Option(self.name, self.label, self.about, (OFF, ON))


# A rule wraps those below it.
SWITCHES = (
    Switch(
        "closer-stamina",
        "Closer stamina",
        "Pitchers tire; a closer's saves say how soon.",
        CloserStamina,
        ("closer_stamina",),
    ),
    Switch(
        TP_HIT_AND_RUN,
        "Triple Play H&R",
        "Bloopers double up runners; two fouls strike out.",
        TriplePlayHitAndRun,
        ("tp_hit_and_run", "extra_base"),
    ),
    Switch(
        STRAT_HIT_AND_RUN,
        "Strat-O-Matic H&R",
        "Batters have grades; runners take leads or are held.",
        StratHitAndRun,
        ("strat_hit_and_run", "strat_running", "extra_base"),
    ),
    Switch(
        "at-the-wall",
        "At the wall",
        "An outfielder may bring a home run back.",
        AtTheWall,
        ("at_the_wall", "extra_base", "parks"),
    ),
    Switch(
        "ground-rule-double",
        "Ground-rule double",
        "A double may bounce out, holding runners to two.",
        GroundRuleDouble,
        ("ground_rule_double", "parks"),
    ),
    Switch(
        TURF_ARMS,
        "Turf arms",
        "On turf, arms are one better on a ground single.",
        TurfArms,
        ("turf_arms", "extra_base", "parks"),
    ),
    Switch(
        "stop-sign",
        "Stop sign",
        "A runner held at third may ignore his coach.",
        StopSign,
        ("stop_sign", "extra_base"),
    ),
    Switch(
        "solitaire-coach",
        "Solitaire coach",
        "Dice decide when the computer sends or throws.",
        SolitaireCoach,
        ("solitaire_coach",),
    ),
    Switch(
        "cut-off",
        "Cut-off play",
        "Conceding a base may trap a trailing runner.",
        CutOff,
        ("cut_off",),
    ),
    Switch(
        ODD_ROLLS,
        "Odd rolls",
        "On an odd roll, managers send or hold, and throw.",
        OddRolls,
        ("extra_base",),
    ),
)
NAMES = tuple(switch.name for switch in SWITCHES)
CHART_PATHS = tuple(dict.fromkeys(f"house/{name}" for each in SWITCHES for name in each.charts))

_TRIPLE_PLAY = tuple(name for name in NAMES if name != STRAT_HIT_AND_RUN)
PRESETS = {
    "None": (),
    "Ballparks": ("at-the-wall", "ground-rule-double", TURF_ARMS),
    "Third-base coach": ("stop-sign", "cut-off", ODD_ROLLS),
    "Triple Play": _TRIPLE_PLAY,
    "Strat-O-Matic": (STRAT_HIT_AND_RUN,),
    "Everything": tuple(name for name in NAMES if name != TP_HIT_AND_RUN),
}


def chosen(options: Options) -> list[str]:
    """The switches that are on, or `MalformedError` if they conflict."""
    names = [name for name in NAMES if options.get(name) == ON]
    if set(HIT_AND_RUNS) <= set(names):
        raise MalformedError(
            f"The house rules {' and '.join(HIT_AND_RUNS)} conflict: each is a whole way to play "
            "the hit and run. Choose one."
        )
    return names


def in_force(options: Options) -> list[Switch]:
    """Those that were chosen; and odd rolls, if any of them needs a decision to act on."""
    names = chosen(options)
    needy = {"cut-off", "solitaire-coach", *([] if _has_rated_runners(options) else [TURF_ARMS])}
    if not needy.isdisjoint(names):
        names.append(ODD_ROLLS)
    return [switch for switch in SWITCHES if switch.name in names]


def preset_of(options: Options) -> str | None:
    names = set(chosen(options))
    return next((preset for preset, rules in PRESETS.items() if set(rules) == names), None)


def read_name(text: str) -> str:
    """
    >>> read_name("At the wall"), read_name("odd_rolls")
    ('at-the-wall', 'odd-rolls')
    """
    if (name := find_name(text, NAMES)) is None:
        raise MalformedError(f"There is no house rule {text!r}. {suggestion(text, NAMES)}")
    return name


def turning_on(names: Iterable[str]) -> dict[str, str]:
    """The changes to some options that turn these rules on, and any rival of theirs off."""
    changes = dict.fromkeys(names, ON)
    if not changes.keys().isdisjoint(HIT_AND_RUNS):
        return dict.fromkeys(HIT_AND_RUNS, OFF) | changes
    return changes


def _has_rated_runners(options: Options) -> bool:
    return options.get("base_running") == "ratings"
