"""A ruleset is a named set of options. Each game says which options its own rulesets change."""

from engine.rulebooks.rules import Option

STANDARD, BOOK, LIFE = "standard", "book", "life"

RULESET = Option(
    "ruleset",
    "Ruleset",
    "Standard adds a few rules of ours, so that totals come out right. By the book has none. "
    "True to life adds charts counted from real games.",
    (STANDARD, BOOK, LIFE),
    ("Standard", "By the book", "True to life"),
)
