"""What each choice of an option takes out of play."""

from engine.rulebooks.three_dice.unused import UNUSED_MISHAPS
from engine.rulebooks.unused import Unused

UNUSED = (
    *UNUSED_MISHAPS,
    Unused({}, terms=("HR, T, D, S",)),  # Only the game screen has these labels.
    Unused({"automatic_steals": "off"}, signals=("automatic_steal",)),
    Unused({"batter_walks": "off"}, ("ei_first_roll.batter_PW", "ei_first_roll.batter_MW")),
    Unused({"weak_arms": "off"}, ("advancing.arm_T+1", "sacrifice_fly.arm_T+1")),
)
