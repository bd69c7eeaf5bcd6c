"""The choices that the manual leaves to the player, this program's additions, and the rulesets."""

from engine.rulebooks.rules import Option, Options
from engine.rulebooks.rulesets import BOOK, STANDARD
from engine.rulebooks.three_dice.options import INJURIES, RARE_PLAYS

OPTIONS = (
    Option(
        "batter_walks",
        "Batters' walks",
        "A batter who walks very often or very seldom (PW or MW) moves the pitcher's walk range.",
        ("on", "off"),
    ),
    Option(
        "platoon_specialists",
        "Part-time batters",
        "A platoon player has a line against each hand like anyone else, or one for all pitchers.",
        ("two_lines", "one_line"),
        ("rated by pitcher's hand", "one rating"),
    ),
    Option(
        "era_norm",
        "Compare an ERA with",
        "His own league's, or the chart's 3.34. Automatic uses the league's unless teams from "
        "different leagues or seasons meet.",
        ("auto", "league", "chart"),
        ("automatic", "his league", "the chart"),
    ),
    Option(
        "automatic_steals",
        "Automatic steals",
        "A 1st Roll of 3-4-5 sends the runner on first. "
        "Solo games are those with a computer manager.",
        ("solitaire", "always", "off"),
        ("in solo games", "always", "never"),
        is_main=True,
    ),
    Option(
        "steal_errors",
        "Errors on steals",
        "An error comes when the steal's white and green dice match, or from a 1st Roll.",
        ("doubles", "first_roll"),
        ("on matching dice", "on a 1st Roll"),
    ),
    Option(
        "hit_batters",
        "Hit batters",
        "A batter who is hit by a pitcher of his own hand stays in, or must leave the game.",
        ("stay", "leave"),
        ("stay in", "leave the game"),
    ),
    INJURIES,
    RARE_PLAYS,
    Option(
        "weak_arms",
        "Weak arms",
        "An outfielder may have a weak arm (T+1). The manual has only strong ones.",
        ("on", "off"),
        is_ours=True,
    ),
    Option(
        "minor_injuries",
        "Minor injuries",
        "A hurt player may be only shaken up, and stay in. In the manual he must be replaced.",
        ("on", "off"),
        is_ours=True,
    ),
    Option(
        "short_seasons",
        "Short seasons",
        "A season of under 100 turns is filled out with what such players did as a group. "
        "The manual rates it as it was.",
        ("filled_out", "as_they_were"),
        ("filled out", "as they were"),
        is_ours=True,
    ),
)

RULESETS: dict[str, Options] = {
    STANDARD: {},
    BOOK: {"weak_arms": "off", "minor_injuries": "off", "short_seasons": "as_they_were"},
}
