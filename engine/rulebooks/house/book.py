"""A rulebook that takes house rules. They travel with its options, as `at-the-wall = "on"`."""

from collections.abc import Mapping
from typing import ClassVar

from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.house import switches
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.mixins import composed
from engine.rulebooks.rulebook import CardT, Rulebook, RulesT, TeamCardT
from engine.rulebooks.rules import Options, Rules


class RulebookWithHouseRules(Rulebook[CardT, TeamCardT, RulesT]):
    """It composes only the house rules and additions that are on, and reads only their charts."""

    house_chart_paths = switches.CHART_PATHS
    switches = tuple(switch.option for switch in switches.SWITCHES)
    house_rules_class: ClassVar[type[HouseRule]]  # The game's rules, ready for house rules to wrap.

    def rules(
        self, chosen: Options | None = None, custom_charts: Mapping[str, Source] | None = None
    ) -> Rules:
        options = self.resolve_options(chosen or {})
        house = switches.in_force(options)
        ours = [addition for addition in self.additions if addition.is_on(options)]
        if not (house or ours):
            return super().rules(options, custom_charts)
        paths = dict.fromkeys(self.chart_paths)
        paths |= dict.fromkeys(path for addition in ours for path in addition.chart_paths)
        paths |= dict.fromkeys(f"house/{name}" for switch in house for name in switch.charts)
        mixins = [switch.mixin for switch in house] + [addition.mixin for addition in ours]
        rules_class = composed(*mixins, self.house_rules_class if house else self.rules_class)
        return rules_class(options, Charts(tuple(paths), custom_charts))

    def resolve_options(self, chosen: Options) -> dict[str, str]:
        return super().resolve_options(chosen) | dict.fromkeys(switches.chosen(chosen), switches.ON)
