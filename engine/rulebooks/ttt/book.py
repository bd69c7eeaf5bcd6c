"""Top of the Tenth as a rulebook."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.baseball.team import Player, Team
from engine.rulebooks.charts import Charts
from engine.rulebooks.house.book import RulebookWithHouseRules
from engine.rulebooks.house.games import TopOfTheTenthHouse
from engine.rulebooks.rulebook import Options, Rules
from engine.rulebooks.three_dice.rules import CHART_PATHS
from engine.rulebooks.ttt import display, notation, ratings
from engine.rulebooks.ttt.options import OPTIONS
from engine.rulebooks.ttt.parser import TopOfTheTenthParser
from engine.rulebooks.ttt.ratings import drafted_team_card
from engine.rulebooks.ttt.rules import TopOfTheTenthRules
from engine.scouting.league_season import Environment, LeagueSeason
from rosters.records import Club

_OWN_CHARTS = ("first_roll", "hitting", "strikeouts", "errors", "stealing", "base_running")


class TopOfTheTenth(RulebookWithHouseRules):
    key = "ttt"
    title = "Top of the Tenth"
    options = OPTIONS
    house = TopOfTheTenthHouse
    parser = TopOfTheTenthParser()
    chart_paths = (*(f"ttt/{name}" for name in _OWN_CHARTS), *CHART_PATHS)
    glossary: ClassVar[Mapping[str, str]] = {
        "BB": "Walk. A batter's range on the First Roll; a pitcher's d20 check on it.",
        "HBP": "The low end of the walk range, where the batter is hit by the pitch.",
        "HR": "Home run. A batter's range on the Second Roll; a pitcher's check on it.",
        "T": "Triple. The range runs on from HR, and no pitcher can stop it.",
        "D": "Double. A failed check makes it a single.",
        "S": "Single. A failed check makes it an out.",
        "K": "Strikeout grade. The higher the two grades' sum, the more strikeouts.",
        "+": "A plus adds to the pitcher's check against this batter.",
        "--": "No range at all; or an average runner, fielder or arm.",
        "Go": "With the green light, he tries to steal second on a throw within it.",
        "SB": "He steals safely on a throw within it.",
        "Extra": "He takes an extra base on a hit, on a throw within it.",
        "Safe": "Past this he is thrown out trying.",
        "BR": "Base running: SUP (superior), AAR (above average), -- or SLO (slow).",
        "Bunt": "A is a good bunter; B adds 2 to the chart die.",
        "SD, LD": "Superior or limited range in the field.",
        "T-1, T+1": "A strong or a weak arm.",
        "E": "Error range, from 5-1-1 on the First Roll. Each position has its own.",
        "BK, WP, PB": "Balk, wild pitch and passed ball, on a d20.",
        "PO, POE": "Pick-off and pick-off error, on a d20.",
        "DP": "The team's double-play range, from 4-1-1 on the First Roll.",
        "Pivot": "A grounder with a man on first is a double play on a d20 up to it.",
    }

    write_card = staticmethod(notation.write_card)
    read_card = staticmethod(notation.read_card)
    write_team_card = staticmethod(notation.write_team_card)
    read_team_card = staticmethod(notation.read_team_card)
    card_rows = staticmethod(display.card_rows)
    team_rows = staticmethod(display.team_rows)
    matchup = staticmethod(display.matchup)

    def make_rules(self, options: Options, charts: Charts) -> Rules:
        return TopOfTheTenthRules(options, charts)

    def deal(self, league_season: LeagueSeason, club: Club, era: Environment, rules: Rules) -> Team:
        assert isinstance(rules, TopOfTheTenthRules)
        return ratings.deal(league_season, club, era, rules)

    def drafted_card(self, regulars: Mapping[int, Player], sources: Sequence[Team]) -> Any:
        return drafted_team_card(regulars, [team.card for team in sources])
