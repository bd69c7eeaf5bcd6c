"""The chances that a card gives: of a walk, a hit, a home run and a strikeout."""

from collections.abc import Mapping
from copy import copy
from math import fsum
from typing import NamedTuple

from engine.baseball.field import PITCHER
from engine.baseball.game import Game
from engine.baseball.log import Call
from engine.baseball.play import HITS, Event, Play
from engine.baseball.side import Appearance, Outing, Runner
from engine.baseball.team import Player
from engine.manager.odds.calls import play_chances
from engine.manager.odds.samples import ENDINGS, EventChances
from engine.rulebooks.rules import Rules


class Chances(NamedTuple):
    """Each is a share of the batter's turns. Hits include home runs."""

    walk: float
    hit: float
    home_run: float
    strikeout: float

    @classmethod
    def of(cls, events: Mapping[Event, float]) -> "Chances":
        total = fsum(chance for event, chance in events.items() if event.ends_turn) or 1.0

        def share(*wanted: Event) -> float:
            return fsum(events.get(event, 0.0) for event in wanted) / total

        return cls(share(Event.WALK), share(*HITS), share(Event.HOME_RUN), share(Event.STRIKEOUT))

    @classmethod
    def of_endings(cls, endings: EventChances) -> "Chances":
        return cls.of(dict(zip(ENDINGS, endings, strict=True)))

    @classmethod
    def of_plays(cls, plays: Mapping[Play, float]) -> "Chances":
        events = dict.fromkeys(Event, 0.0)
        for play, chance in plays.items():
            events[play.event] += chance
        return cls.of(events)

    def written(self) -> list[tuple[str, str]]:
        """
        >>> Chances(0.171, 0.21, 0.04, 0.19).written()[2]
        ('home run', '4%')
        """
        names = ("walk", "hit", "home run", "strikeout")
        return [(name, f"{chance:.0%}") for name, chance in zip(names, self, strict=True)]


def chances_now(rules: Rules, game: Game) -> Chances:
    """For the man at bat, if he swings away at the man on the mound."""
    return Chances.of_plays(play_chances(rules, game, Call.SWING))


def with_batter(game: Game, batter: Player) -> Game:
    """This moment with another man at bat. It shares the game's state, so only read it."""
    supposed = copy(game)
    supposed.batter = Appearance(batter, game.batter.slot, game.batter.position)
    return supposed


def with_runner(game: Game, base: int, player: Player) -> Game:
    """This moment with another man on a base. It shares the game's state, so only read it."""
    supposed, present = copy(game), game.runners[base]
    man = Appearance(player, present.appearance.slot, present.appearance.position)
    supposed.runners = game.runners | {base: Runner(man, present.charged_to)}
    return supposed


def with_fielder(game: Game, position: int, player: Player) -> Game:
    """This moment with another man at a position. It shares the game's state, so only read it."""
    supposed = copy(game)
    side = supposed.fielding = copy(game.fielding)
    side.fielders = side.fielders[:]
    side.fielders[position] = Appearance(player, side.fielders[position].slot, position)
    return supposed


def with_pitcher(game: Game, pitcher: Player) -> Game:
    """This moment with a fresh pitcher. It shares the game's state, so only read it."""
    if pitcher is game.fielding.outing.player:
        return game
    supposed = with_fielder(game, PITCHER, pitcher)
    side = supposed.fielding
    side.outing = Outing(pitcher, len(side.outings), -game.lead, len(game.runners))
    return supposed
