"""Extra Innings' ratings, as a person types them."""

from itertools import pairwise
from typing import ClassVar

from engine.dice import LINES
from engine.rulebooks.ei.cards import Card
from engine.rulebooks.rating_parser import CardLines, RatingParser, amend, tidy
from engine.scouting.rates import Rates
from engine.text.spelling import spelled

_HEADINGS = ("HR", "T", "D", "S")
_WALKS = {"PW": 0.13, "--": 0.085, "MW": 0.05}
_ORDINARY_HIT_LINES = 56


class ExtraInningsParser(RatingParser[Card]):
    ordinary: ClassVar[CardLines] = {
        "batting": "1-1-5 1-1-6 1-3-3 2-4-2",
        "pitching": "BB 1-3-6 K 6-2-1 ERA 0",
    }
    ordinary_team: ClassVar[CardLines] = {"defense": "DP -- E --"}

    def merge(self, written: CardLines, typed: CardLines) -> dict[str, str]:
        for key in typed:
            spelled(key, written, "a line of this game's cards")
        words = tidy(typed.get("batting", written["batting"])).upper().split()
        return {
            "batting": " ".join(word for word in words if word not in _HEADINGS),
            "pitching": amend(written["pitching"], typed.get("pitching", "")),
        }

    def batting(self, card: Card) -> Rates:
        hits = ((end - before) / LINES for before, end in pairwise((0, *card.batting.hits[0])))
        return Rates._make((_WALKS[card.batting.walks], *hits, 0))

    def pitching(self, card: Card) -> tuple[float, float]:
        return card.pitching.walks, _ORDINARY_HIT_LINES + card.pitching.era
