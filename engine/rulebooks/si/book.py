"""Sports Illustrated Baseball as a rulebook."""

from collections.abc import Mapping
from typing import ClassVar

import assets
from engine.baseball.team import Player, Team
from engine.rulebooks.card_rows import Band
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Option
from engine.rulebooks.si import display, notation, ratings
from engine.rulebooks.si.cards import Card, card_of
from engine.rulebooks.si.parser import SportsIllustratedParser
from engine.rulebooks.si.rules import SportsIllustratedRules
from engine.rulebooks.unused import Unused

_CHARTS = ("cards", "defense", "decision", "steals", "bunts", "yellow_x", "injuries", "fielders")


class SportsIllustrated(Rulebook[Card, None, SportsIllustratedRules]):
    key = "si"
    title = "Sports Illustrated Baseball"
    about = "Colored cards; the pitcher throws first"
    options = (
        Option(
            "fatigue",
            "Pitchers tire",
            "Each inning the pitcher throws to see if he loses his stuff, or gets it back.",
            ("on", "off"),
            is_main=True,
        ),
        Option(
            "injuries",
            "Injuries",
            "A fielder hurt on a yellow X leaves for this game, or also misses later ones.",
            ("game", "lasting", "off"),
            ("this game only", "can last", "off"),
            is_main=True,
        ),
    )
    rules_class = SportsIllustratedRules
    ratings = ratings
    notation = notation
    display = display
    parser = SportsIllustratedParser()
    primer = assets.read("help/primer_si.txt")
    lessons = assets.read("help/lessons_si.txt")
    unused = (Unused({"injuries": "off"}, charts=("si_injuries",)),)
    chart_paths = tuple(f"si/si_{name}" for name in _CHARTS)
    glossary: ClassVar[Mapping[str, str]] = {
        "10 to 39": "The black die is the tens; the whites add. A bigger box comes up more often.",
        "Empty box": "The batter swings: he throws for his own column.",
        "SO BB H": "Strikeout, walk and hit batter.",
        "K": "He swings, and strikes out unless he hits.",
        "(HR) HR": "For a pitcher: a home run becomes 1+; or any hit becomes a home run.",
        "D X": "Throw on the defense chart, or on the yellow X chart.",
        "WP PB BK": "Wild pitch, passed ball and balk.",
        "1 1* 1+": "A single. Runners take one base; two; or score from second.",
        "2 2* 3": "A double; a double that scores everyone; a triple.",
        "F SF": "A ball caught. Runners hold; or a man on third scores.",
        "( )": "A runner may try for one more base, by Manager's Decision.",
        "G G* DP": "A ground out. Before two are out: a force; runners move up; or two outs.",
        "E": "An error. Runners take one base.",
        "Tire": "Under it, at the start of an inning, G and F become swings and SO becomes K.",
        "2 Wind": "Under it, in a later inning, he has his stuff back.",
        "SS +11": "His defense at a position. An average nine add up to 55.",
        "$ Bunt Run": "Salary for a draft; A or B as a bunter; 0 to 5 as a runner.",
    }

    def band(self, player: Player) -> Band:
        return display.band(player)

    def salary(self, player: Player, team: Team) -> int:
        return card_of(player).ratings.salary
