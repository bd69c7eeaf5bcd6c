"""The chances that a card gives: of a walk, a hit, a home run and a strikeout."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import HITS, Event
from engine.manager.odds.calls import play_chances
from engine.rulebooks.rules import Rules


class Chances(NamedTuple):
    """Each is a share of the batter's turns. Hits include home runs."""

    walk: float
    hit: float
    home_run: float
    strikeout: float

    @classmethod
    def of(cls, events: Mapping[Event, float]) -> "Chances":
        total = sum(chance for event, chance in events.items() if event.ends_turn) or 1.0

        def share(*wanted: Event) -> float:
            return sum(events.get(event, 0.0) for event in wanted) / total

        return cls(share(Event.WALK), share(*HITS), share(Event.HOME_RUN), share(Event.STRIKEOUT))

    def written(self) -> list[tuple[str, str]]:
        """
        >>> Chances(0.171, 0.21, 0.04, 0.19).written()[2]
        ('home run', '4%')
        """
        names = ("walk", "hit", "home run", "strikeout")
        return [(name, f"{chance:.0%}") for name, chance in zip(names, self, strict=True)]


def chances_now(rules: Rules, game: Game) -> Chances:
    """For the man at bat, if he swings away at the man on the mound."""
    events = dict.fromkeys(Event, 0.0)
    for play, chance in play_chances(rules, game, Call.SWING).items():
        events[play.event] += chance
    return Chances.of(events)
