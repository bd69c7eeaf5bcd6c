"""The manual's options, this program's additions, and the rulesets that choose among them."""

from engine.rulebooks.rules import Option, Options
from engine.rulebooks.rulesets import BOOK, LIFE, STANDARD
from engine.rulebooks.three_dice.options import INJURIES, RARE_PLAYS
from engine.rulebooks.ttt.life.additions import ADDITIONS

OPTIONS = (
    Option(
        "dice",
        "The batter throws",
        "A 20-sided die (d20) makes his ranges finer, and is thrown again for the pitcher. "
        "With three dice alone, his ratings are rounded.",
        ("3d6+d20", "3d6"),
        ("three dice and a d20", "three dice"),
        is_main=True,
    ),
    Option(
        "left_right",
        "Left/right ratings",
        "Batters have one line against left-handers and another against right-handers.",
        ("on", "off"),
    ),
    Option(
        "home_road",
        "Home/road ratings",
        "Cards carry the home edge and the team's own park.",
        ("on", "off"),
    ),
    Option(
        "errors",
        "Errors are rated",
        "Each fielder has his own range at each position, or the whole team shares one.",
        ("individual", "team"),
        ("by fielder", "by team"),
    ),
    Option(
        "base_running",
        "Base running",
        "Throw against the runner's own ratings, or read the more generous Advancing chart.",
        ("ratings", "chart"),
        ("runner's ratings", "one chart for all"),
    ),
    Option(
        "go_ratings",
        "Automatic steals",
        "Whose runners steal second by themselves, on a throw within their Go rating.",
        ("computer", "everyone", "off"),
        ("computer's team", "both teams", "off"),
    ),
    Option(
        "blank_ranges",
        "Hits he never had",
        "A hit that a batter never had stays impossible, or takes one number from the next range.",
        ("hold", "borrow"),
        ("impossible", "a small chance"),
    ),
    Option(
        "surprise_homers",
        "Surprise home runs",
        "On a 1st Roll of 4-6-2:1 to 4-6-2:4, a batter with no HR range homers on any long hit.",
        ("off", "on"),
    ),
    Option(
        "outfield_arms",
        "Arms on Extra range",
        "An outfielder's strong or weak arm moves a runner's Extra range on a hit. "
        "The manual's other charts count his arm either way.",
        ("on", "off"),
    ),
    INJURIES,
    RARE_PLAYS,
    Option(
        "plus",
        "Superstar bonus",
        "A batter too good for the scale, such as Bonds in 2004, has a plus card, "
        "which adds to the pitcher's check.",
        ("on", "off"),
        is_ours=True,
    ),
    Option(
        "pivot",
        "Pivot",
        "A ground ball with a runner on first can be a double play by the team's Pivot rating, "
        "even if the 1st Roll did not call for one.",
        ("on", "off"),
        is_ours=True,
    ),
    Option(
        "infield_hits",
        "Infield hits",
        "A single is an infield hit if the white die is 1. In the manual, so is a longer hit "
        "cut to a single. True to life has its own chart.",
        ("single_range", "any_single"),
        ("from the S range", "any single"),
        is_ours=True,
    ),
    Option(
        "trailing_runner",
        "Trailing runner",
        "When a runner scores from second on a single, one from first may follow him to third.",
        ("on", "off"),
        is_ours=True,
    ),
    Option(
        "open_first_double_plays",
        "Double play, first empty",
        "A double play with nobody on first is a line drive, and any other runner holds. "
        "In the manual he moves up a base.",
        ("line_drive", "runners_advance"),
        ("runners hold", "runners advance"),
        is_ours=True,
    ),
    Option(
        "muffed_steals",
        "Error on a failed steal",
        "The runner is safe at the base that he was stealing. In the manual all runners hold.",
        ("runner_safe", "runners_hold"),
        ("runner is safe", "all runners hold"),
        is_ours=True,
    ),
    *(addition.option for addition in ADDITIONS),
    Option(
        "steals_of_third",
        "Steals of third",
        "Any runner may try, as in real games. In the manual he needs 20 steals in his season.",
        ("any_runner", "base_stealers"),
        ("any runner", "20 steals or more"),
        is_ours=True,
    ),
)

RULESETS: dict[str, Options] = {
    STANDARD: {},
    BOOK: {
        "outfield_arms": "off",
        "plus": "off",
        "pivot": "off",
        "infield_hits": "any_single",
        "trailing_runner": "off",
        "open_first_double_plays": "runners_advance",
        "muffed_steals": "runners_hold",
        "steals_of_third": "base_stealers",
    },
    LIFE: {addition.option.key: addition.option.choices[-1] for addition in ADDITIONS},
}
