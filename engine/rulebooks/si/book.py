"""Sports Illustrated Baseball as a rulebook."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.baseball.team import Player, Team
from engine.errors import MalformedError
from engine.rulebooks.charts import Charts
from engine.rulebooks.rulebook import Option, Options, Rulebook, Rules
from engine.rulebooks.si import cards, display, ratings
from engine.rulebooks.si.cards import card_of
from engine.rulebooks.si.parser import SportsIllustratedParser
from engine.rulebooks.si.rules import SportsIllustratedRules
from engine.scouting.league_season import Environment, LeagueSeason
from rosters.records import Club

_CHARTS = ("cards", "defense", "decision", "steals", "bunts", "yellow_x", "injuries", "fielders")


class SportsIllustrated(Rulebook):
    key = "si"
    title = "Sports Illustrated Baseball"
    options = (
        Option(
            "fatigue",
            "Tire and 2 Wind",
            "Each inning the pitcher throws to see if he loses his stuff, or gets it back.",
            ("on", "off"),
        ),
        Option(
            "injuries",
            "Injuries",
            "A fielder hurt on a yellow X leaves for this game, or also misses later ones.",
            ("game", "lasting", "off"),
        ),
    )
    parser = SportsIllustratedParser()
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
        "F SF": "A fly out. Runners hold; or a man on third scores.",
        "( )": "A runner may try for one more base, by Manager's Decision.",
        "G G* DP": "A ground out with a force; with runners moving up; or for two.",
        "E": "An error. Runners take one base.",
        "Tire": "Under it, at the start of an inning, G and F become swings and SO becomes K.",
        "2 Wind": "Under it, in a later inning, he has his stuff back.",
        "Defense": "His number at each position. An average nine add up to 55.",
        "$ Bunt Run": "Salary for a draft; A or B as a bunter; 0 to 5 as a runner.",
    }

    write_card = staticmethod(cards.write_card)
    read_card = staticmethod(cards.read_card)
    band = staticmethod(display.band)
    card_rows = staticmethod(display.card_rows)
    team_rows = staticmethod(display.team_rows)
    matchup = staticmethod(display.matchup)

    def make_rules(self, options: Options, charts: Charts) -> Rules:
        return SportsIllustratedRules(options, charts)

    def deal(self, league_season: LeagueSeason, club: Club, era: Environment, rules: Rules) -> Team:
        assert isinstance(rules, SportsIllustratedRules)
        return ratings.deal(league_season, club, era, rules.tires)

    def drafted_card(self, regulars: Mapping[int, Player], sources: Sequence[Team]) -> None:
        """A team has no card of its own: its defense is the sum of whoever is in the field."""

    def salary(self, player: Player, team: Team) -> int:
        return card_of(player).ratings.salary

    def write_team_card(self, card: Any) -> dict[str, str]:
        return {}

    def read_team_card(self, written: Mapping[str, str]) -> None:
        if written:
            raise MalformedError(f"A team in {self.title} has no rating {min(written)!r}.")
