"""A ruleset is a named set of options. Each game says which options its own rulesets change."""

from engine.rulebooks.rules import Option

STANDARD, BOOK, LIFE = "standard", "book", "life"

RULESET = Option(
    "ruleset",
    "Ruleset",
    "Standard is the manual, with a few additions of ours that make the totals come out right. "
    "By the book has none of ours. True to life adds charts that were counted from real games.",
    (STANDARD, BOOK, LIFE),
    ("Standard", "By the book", "True to life"),
)
