"""The options that both games have."""

from engine.rulebooks.rules import Option

INJURIES = Option(
    "injuries",
    "Injuries",
    "A hurt player leaves for this game, or also misses later games of a series or season.",
    ("game", "lasting", "off"),
    ("this game only", "can last", "off"),
)
RARE_PLAYS = Option(
    "rare_plays",
    "Rare plays",
    "Rain delays, ejections and other events that change only the story.",
    ("off", "on"),
)
