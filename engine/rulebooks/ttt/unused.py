"""What each choice of an option takes out of play."""

from engine.rulebooks.three_dice.unused import UNUSED_MISHAPS
from engine.rulebooks.unused import Unused

UNUSED = (
    *UNUSED_MISHAPS,
    Unused({"errors": "individual"}, ("errors.superior_saves_up_to", "errors.limited_extra_lines")),
    Unused({"errors": "individual", "misplays": "manual"}, terms=("E",)),
    Unused({"base_running": "ratings"}, ("advancing",)),
    Unused({"base_running": "chart"}, ("base_running",)),
    Unused({"go_ratings": "off"}, ("stealing.green_light_margin",)),
    Unused(
        {"surprise_homers": "off"},
        ("first_roll.surprise_homer_up_to",),
        signals=("surprise_homer",),
    ),
    Unused(
        {"outfield_arms": "off"}, ("base_running.strong_arm_lines", "base_running.weak_arm_lines")
    ),
    Unused({"plus": "off"}, terms=("+",)),
    Unused({"pivot": "off"}, terms=("Pivot",)),
    Unused({"trailing_runner": "off"}, ("base_running.trailing_runner_up_to",)),
    Unused({"steals_of_third": "any_runner"}, ("stealing.steals_to_try_third",)),
    Unused({"fatigue": "off"}, terms=("Rest",)),
    Unused({"closer-stamina": "on"}, terms=("Rest",)),
    Unused({"fatigue": "off", "closer-stamina": "off"}, terms=("Start, Relief",)),
    # The outfielder's column still names the fielder of a ball through a drawn-in infield.
    Unused(
        {"batted_balls": "counted"},
        (
            "double_plays",
            "second_roll.zone",
            "second_roll.pop",
            "second_roll.ground",
            "second_roll.ground_on_white_1",
        ),
    ),
    Unused({"productive_outs": "counted"}, ("sacrifice_fly",)),
    Unused({"misplays": "counted"}, ("errors.bases",)),
)
