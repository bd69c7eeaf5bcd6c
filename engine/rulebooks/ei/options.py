"""The choices that the manual leaves to the player."""

from engine.rulebooks.rules import Option
from engine.rulebooks.three_dice.options import INJURIES, RARE_PLAYS

OPTIONS = (
    Option(
        "batter_walks",
        "PW and MW",
        "A batter who walks very often or very seldom moves the pitcher's walk range.",
        ("on", "off"),
    ),
    Option(
        "platoon_specialists",
        "Platoon specialists",
        "A part-time batter has a line against each hand like anyone else, or one with no gap.",
        ("two_lines", "one_line"),
    ),
    Option(
        "era_norm",
        "ERA norm",
        "An ERA is measured against its own league's, or against the chart's 3.34. "
        "Auto uses the league's unless teams from different leagues or seasons meet.",
        ("auto", "league", "chart"),
    ),
    Option(
        "automatic_steals",
        "Automatic steals",
        "A First Roll of 3-4-5 sends the runner on first. In solitaire, the computer has a side.",
        ("solitaire", "always", "off"),
    ),
    Option(
        "steal_errors",
        "Errors on steals",
        "An error comes when the steal's white and green dice match, or from a First Roll.",
        ("doubles", "first_roll"),
    ),
    Option(
        "hit_batters",
        "Hit batters",
        "A batter who is hit by a pitcher of his own hand stays in, or must leave the game.",
        ("stay", "leave"),
    ),
    INJURIES,
    RARE_PLAYS,
)
