"""A rulebook that takes house rules. They travel with its options, as `at-the-wall = "on"`."""

from collections.abc import Mapping
from typing import ClassVar

from engine.rulebooks.charts import Charts, Source
from engine.rulebooks.house import switches
from engine.rulebooks.house.house_rule import HouseRule
from engine.rulebooks.rulebook import CardT, Rulebook, RulesT, TeamCardT
from engine.rulebooks.rules import Options, Rules


class RulebookWithHouseRules(Rulebook[CardT, TeamCardT, RulesT]):
    """With every switch off it makes the game's own rules, and reads no house chart."""

    house_chart_paths = switches.CHART_PATHS
    switches = tuple(switch.option for switch in switches.SWITCHES)
    house_rules_class: ClassVar[type[HouseRule]]  # The game's rules, ready for house rules to wrap.

    def rules(
        self, chosen: Options | None = None, custom_charts: Mapping[str, Source] | None = None
    ) -> Rules:
        options = self.resolve_options(chosen or {})
        if not (in_force := switches.in_force(options)):
            return super().rules(options, custom_charts)
        paths = dict.fromkeys(f"house/{name}" for switch in in_force for name in switch.charts)
        charts = Charts((*self.chart_paths, *paths), custom_charts)
        return switches.composed(self.house_rules_class, options)(options, charts)

    def resolve_options(self, chosen: Options) -> dict[str, str]:
        return super().resolve_options(chosen) | dict.fromkeys(switches.chosen(chosen), switches.ON)
