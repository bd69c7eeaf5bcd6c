"""The manual's options, and this program's one extension."""

from engine.rulebooks.rules import Option
from engine.rulebooks.three_dice.options import INJURIES, RARE_PLAYS

OPTIONS = (
    Option(
        "dice",
        "Dice",
        "With 3d6+d20 the d20 refines the batter's range and is thrown again for the pitcher. "
        "With 3d6 the same d20 checks the pitcher, and ratings are rounded.",
        ("3d6+d20", "3d6"),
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
        "Cards carry the home edge and the club's own park.",
        ("on", "off"),
    ),
    Option(
        "errors",
        "Error ranges",
        "Each fielder has his own range at each position, or the whole team shares one.",
        ("individual", "team"),
    ),
    Option(
        "base_running",
        "Base running",
        "Throw against the runner's own ratings, or read the more generous Advancing chart.",
        ("ratings", "chart"),
    ),
    Option(
        "go_ratings",
        "Go ratings",
        "Whose runners steal second by themselves, on a throw within their Go rating.",
        ("computer", "everyone", "off"),
    ),
    Option(
        "blank_ranges",
        "Blank ranges",
        "A hit that a batter never had stays impossible, or takes one number from the next range.",
        ("hold", "borrow"),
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
        "Plus cards",
        "A batter too good for the scale, such as Bonds in 2004, adds to the pitcher's check.",
        ("on", "off"),
    ),
)
