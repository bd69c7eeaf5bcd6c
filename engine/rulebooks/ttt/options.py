"""The manual's options, and this program's one extension."""

from engine.rulebooks.rules import Option
from engine.rulebooks.three_dice.options import INJURIES, RARE_PLAYS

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
        "On a First Roll of 4-6-2:1 to 4-6-2:4, a batter with no HR range homers on any long hit.",
        ("off", "on"),
    ),
    INJURIES,
    RARE_PLAYS,
    Option(
        "plus",
        "Superstar bonus",
        "A batter too good for the scale, such as Bonds in 2004, has a plus card, "
        "which adds to the pitcher's check.",
        ("on", "off"),
    ),
)
