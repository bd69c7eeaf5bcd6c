"""Every house rule by name, and how a choice of them becomes one class of rules."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine.errors import MalformedError
from engine.rulebooks.house.coach import SolitaireCoach
from engine.rulebooks.house.extra_bases import CutOff, OddRolls, StopSign
from engine.rulebooks.house.fences import AtTheWall, GroundRuleDouble
from engine.rulebooks.house.stamina import CloserStamina
from engine.rulebooks.house.strat_hit_and_run import StratHitAndRun
from engine.rulebooks.house.tp_hit_and_run import TriplePlayHitAndRun
from engine.rulebooks.house.turf_arms import RatedTurfArms, TurfArms
from engine.rulebooks.house.unit import HouseRule
from engine.rulebooks.rulebook import Option, Options

OFF, ON = "off", "on"
ODD_ROLLS, TURF_ARMS = "odd-rolls", "turf-arms"
HIT_AND_RUNS = TP_HIT_AND_RUN, STRAT_HIT_AND_RUN = "tp-hit-and-run", "strat-hit-and-run"


class Switch(NamedTuple):
    name: str
    label: str
    about: str
    unit: type[HouseRule]
    charts: tuple[str, ...]

    @property
    def option(self) -> Option:
        return Option(self.name, self.label, self.about, (OFF, ON))


# A rule wraps those below it.
SWITCHES = (
    Switch(
        "closer-stamina",
        "Closer stamina",
        "Pitchers tire, and in a save situation a reliever's saves say how soon.",
        CloserStamina,
        ("closer_stamina",),
    ),
    Switch(
        TP_HIT_AND_RUN,
        "Triple Play hit and run",
        "Caught bloopers are double plays, loose pitches steals, and two fouls a strikeout.",
        TriplePlayHitAndRun,
        ("tp_hit_and_run", "extra_base"),
    ),
    Switch(
        STRAT_HIT_AND_RUN,
        "Strat-O-Matic hit and run",
        "Batters have grades, runners take leads, and the defense holds them or comes in.",
        StratHitAndRun,
        ("strat_hit_and_run", "strat_running", "extra_base"),
    ),
    Switch(
        "at-the-wall",
        "At the wall",
        "An outfielder with range may bring a home run back over a low fence.",
        AtTheWall,
        ("at_the_wall", "extra_base", "parks"),
    ),
    Switch(
        "ground-rule-double",
        "Ground-rule doubles",
        "A double may bounce out, more often on turf, and hold runners to two bases.",
        GroundRuleDouble,
        ("ground_rule_double", "parks"),
    ),
    Switch(
        TURF_ARMS,
        "Turf arms",
        "On turf an outfielder's arm is one better on a ground single.",
        TurfArms,
        ("turf_arms", "extra_base", "parks"),
    ),
    Switch(
        "stop-sign",
        "Stop sign",
        "A runner who is held at third may ignore his coach and try to score.",
        StopSign,
        ("stop_sign", "extra_base"),
    ),
    Switch(
        "solitaire-coach",
        "Solitaire coach",
        "Dice decide whether the computer sends a runner or throws for one.",
        SolitaireCoach,
        ("solitaire_coach",),
    ),
    Switch(
        "cut-off",
        "Cut-off play",
        "When a base is conceded, a trailing runner may be trapped or the throw sail.",
        CutOff,
        ("cut_off",),
    ),
    Switch(
        ODD_ROLLS,
        "Odd rolls",
        "On an odd green die you send or hold the runner, and throw or concede.",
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


def switched(options: Options, names: Iterable[str]) -> dict[str, str]:
    """Changes to these options that turn some rules on, and any rival of theirs off."""
    changes = dict.fromkeys(names, ON)
    if not changes.keys().isdisjoint(HIT_AND_RUNS):
        return {name: OFF for name in HIT_AND_RUNS if name in options} | changes
    return changes


def composed(game: type[HouseRule], options: Options) -> type[HouseRule]:
    units = [switch.unit for switch in in_force(options)]
    if _has_rated_runners(options):
        units = [RatedTurfArms if unit is TurfArms else unit for unit in units]
    return _class_of(*units, game)


@cache
def _class_of(*bases: type[HouseRule]) -> type[HouseRule]:
    return type(bases[-1].__name__, bases, {})


def _has_rated_runners(options: Options) -> bool:
    return options.get("base_running") == "ratings"
