"""Top of the Tenth as a rulebook."""

from collections.abc import Mapping
from typing import ClassVar

import assets
from engine.baseball.team import Team
from engine.rulebooks.house.book import RulebookWithHouseRules
from engine.rulebooks.three_dice.rules import CHART_PATHS
from engine.rulebooks.ttt import as_played, display, notation, ratings, strips
from engine.rulebooks.ttt.cards import Card, TeamCard
from engine.rulebooks.ttt.house_rules import TopOfTheTenthHouse
from engine.rulebooks.ttt.life.additions import ADDITIONS
from engine.rulebooks.ttt.options import OPTIONS, RULESETS
from engine.rulebooks.ttt.parser import TopOfTheTenthParser
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.rulebooks.ttt.unused import UNUSED

_OWN_CHARTS = ("first_roll", "hitting", "strikeouts", "errors", "stealing", "base_running")


class TopOfTheTenth(RulebookWithHouseRules[Card, TeamCard, TopOfTheTenthRules]):
    key = "ttt"
    title = "Top of the Tenth"
    about = "Three dice and a d20, with the most detail"
    options = OPTIONS
    rulesets = RULESETS
    additions = ADDITIONS
    house_rules_class = TopOfTheTenthHouse
    rules_class = TopOfTheTenthRules
    ratings = ratings
    notation = notation
    display = display
    parser = TopOfTheTenthParser()
    primer = assets.read("help/primer_ttt.txt")
    lessons = assets.read("help/lessons_ttt.txt")
    strips = strips
    unused = UNUSED
    chart_paths = (*(f"ttt/{name}" for name in _OWN_CHARTS), *CHART_PATHS)
    glossary: ClassVar[Mapping[str, str]] = {
        "BB": "Walk. A batter's range on the 1st Roll; a pitcher's d20 check on it.",
        "HBP": "Hit by pitch: the low end of the BB range, on the 1st Roll.",
        "HR": "Home run. A batter's range on the 2nd Roll; a pitcher's check on it.",
        "T": "Triple. The range runs on from HR, and no pitcher can stop it.",
        "D": "Double. If the pitcher stops it, it is a single.",
        "S": "Single. If the pitcher stops it, it is no hit.",
        "K": "Strikeout grade. The higher the two grades' sum, the more strikeouts.",
        "+": "A plus card, which we added. With +3, a pitcher's check of 9 counts as 12, "
        "so he stops fewer.",
        "--": "No range at all; or an average runner, fielder or arm.",
        "Go": "With the green light, he tries to steal second on a throw within it.",
        "SB": "He steals safely on a throw within it.",
        "Extra": "He takes an extra base on a hit, on a throw within it.",
        "Safe": "On a throw past Extra he stays where he is. Past Safe too, he is thrown out.",
        "BR": "Base running: SUP (superior), AAR (above average), -- or SLO (slow).",
        "Bunt": "A is a good bunter. B is worse, and adds 2 to his throw on the Bunts chart.",
        "SD, LD": "Superior or limited range in the field.",
        "T-1, T+1": "A strong or a weak arm.",
        "Fielding": "His error range at each position, from 5-1-1 on the 1st Roll.",
        "E": "The whole team's error range.",
        "BK, WP, PB": "Balk, wild pitch and passed ball, on a d20.",
        "PO, POE": "Pick-off and pick-off error, on a d20.",
        "DP": "The team's double-play range, from 4-1-1 on the 1st Roll.",
        "Start, Relief": "Stamina: the batters that he can face before he tires, in each role.",
        "Rest": "The most days off that a pitcher needs after an outing. We added this.",
        "Pivot": "A grounder with a man on first is a double play on a d20 up to it. "
        "We added this.",
    }

    def apply_options(self, team: Team, rules: TopOfTheTenthRules) -> None:
        as_played.apply_options(team, rules)
