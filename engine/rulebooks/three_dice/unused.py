"""What the options that both three-dice games share take out of play."""

from engine.rulebooks.three_dice.mishaps import MISHAP_SIGNALS
from engine.rulebooks.unused import Unused

UNUSED_MISHAPS = (
    Unused({"rare_plays": "off"}, ("rare_plays",), signals=("rare_play",)),
    Unused({"injuries": "off"}, ("injuries",), signals=tuple(MISHAP_SIGNALS - {"rare_play"})),
)
