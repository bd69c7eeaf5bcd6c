"""Extra Innings as a rulebook."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

import assets
from engine.baseball.profile import Glove
from engine.baseball.stats import write_average
from engine.baseball.team import Team
from engine.dice import LINES, write_line
from engine.rulebooks.ei import display, notation, ratings, strips
from engine.rulebooks.ei.cards import Card, TeamCard
from engine.rulebooks.ei.house_rules import ExtraInningsHouse
from engine.rulebooks.ei.options import OPTIONS, RULESETS
from engine.rulebooks.ei.parser import ExtraInningsParser
from engine.rulebooks.ei.rules import ExtraInningsRules
from engine.rulebooks.ei.unused import UNUSED
from engine.rulebooks.house.book import RulebookWithHouseRules
from engine.rulebooks.three_dice.rules import CHART_PATHS

_OWN_CHARTS = ("first_roll", "hitting", "era", "errors", "double_plays", "stealing", "pickoffs")


def master_chart() -> dict[str, str]:
    """The chance of each reading or a lower one, six to a row."""
    return {
        f"{write_line(first)} to {write_line(first + 5)}": " ".join(
            write_average(line / LINES) for line in range(first, first + 6)
        )
        for first in range(1, LINES, 6)
    }


class ExtraInnings(RulebookWithHouseRules[Card, TeamCard, ExtraInningsRules]):
    key = "ei"
    title = "Extra Innings"
    about = "Three dice, and simpler cards"
    options = OPTIONS
    rulesets = RULESETS
    house_rules_class = ExtraInningsHouse
    rules_class = ExtraInningsRules
    ratings = ratings
    notation = notation
    display = display
    parser = ExtraInningsParser()
    primer = assets.read("help/primer_ei.txt")
    lessons = assets.read("help/lessons_ei.txt")
    strips = strips
    unused = UNUSED
    chart_paths = (*(f"ei/ei_{name}" for name in _OWN_CHARTS), *CHART_PATHS)
    rerates = False
    tables: ClassVar[Mapping[str, Mapping[str, str]]] = {"Master Chart": master_chart()}
    glossary: ClassVar[Mapping[str, str]] = {
        "Hits": "Where his home runs, triples, doubles and singles end on the 2nd Roll. "
        "Singles end at the first of a pair against a left-hander, and at the second otherwise.",
        "HR, T, D, S": "The same four ranges, against the pitcher of the moment.",
        "PW, MW": "He walks often, or seldom: the pitcher's BB range is wider, or narrower.",
        "PK, MK": "He strikes out often, or seldom: the pitcher's K range is wider, or narrower.",
        "BB": "A pitcher's walks, from 1-1-1 up to it on the 1st Roll.",
        "K": "A pitcher's strikeouts, from it up to 6-6-6 on the 2nd Roll.",
        "ERA": "The hit lines that his earned run average gives a batter (+) or takes away (-).",
        "--": "No range at all; or an average runner or fielder.",
        "BR": "Base running: SUP (superior), AAR (above average), -- or SLO (slow).",
        "Bunt": "A is a good bunter. B is worse, and adds 2 to his throw on the Bunts chart.",
        "SD, LD": "Superior or limited defense.",
        "T-1, T+1": "An outfielder's strong or weak arm. The weak one is ours.",
        "DP": "The team's double-play range, from 3-1-1 on the 1st Roll.",
        "E": "The team's error range, from 3-5-1 on the 1st Roll.",
    }

    def apply_options(self, team: Team, rules: ExtraInningsRules) -> None:
        if rules.options["weak_arms"] == "off":
            for player in team.players:
                player.set_gloves(map(_without_weak_arm, player.gloves))


def _without_weak_arm(glove: Glove) -> Glove:
    return replace(glove, arm="--") if glove.arm == "T+1" else glove
