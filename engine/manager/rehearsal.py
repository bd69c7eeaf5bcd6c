"""Runs the real rules in staged situations, to learn where a call leaves the outs and runners.

Each function is cached, and stages everything that its arguments do not name from the clubs alone.
So an answer never depends on which game asked first.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.baseball.field import CATCHER, DESIGNATED_HITTER, HOME, PITCHER, occupied
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call, Depth, TagUp
from engine.baseball.play import Event, Play
from engine.baseball.profile import Arm, Glove
from engine.baseball.regulations import Regulations
from engine.baseball.side import Appearance, Outing, Runner
from engine.baseball.team import Player, Team
from engine.manager.lineups import ace, regular_lineup
from engine.manager.odds import TRIALS, even_throws
from engine.rulebooks.rulebook import Rules

_PLACES = 200  # A club's hitters share this many, by their real playing time; so do its pitchers.
_PITCHERS_AT_BAT = (
    15  # Of those, with no designated hitter. Pinch hitters take the rest of a ninth.
)
_TAKES = 20  # Trials before the cast changes.
_STATE_TRIALS = 480
_CLUB_TRIALS = 4000

ENDINGS = tuple(event for event in Event if event.ends_turn)
Mix = tuple[float, ...]  # How often a batter's turn has each of the endings.


class Result(NamedTuple):
    """What a play was, and what it left."""

    event: Event
    outs: int
    bases: int
    runs: int


Results = Mapping[Result, float]


class Clubs(NamedTuple):
    """One club at bat against another."""

    rules: Rules
    batting: Team
    fielding: Team
    home: bool  # Whether the club at bat is.


class Scene(NamedTuple):
    """A situation to rehearse. A part left empty is played by the club's own men in turn."""

    outs: int = 0
    bases: int = 0
    call: Call = Call.SWING
    depth: Depth = Depth.BACK
    tag_up: TagUp = TagUp.SEND
    batter: Player | None = None
    runner: Player | None = None  # On every occupied base.
    pitcher: Player | None = None
    arm: Arm = "--"  # The catcher's.


def results_of(plays: Mapping[Play, float], outs: int, bases: int) -> Results:
    """Plays, as scored, merged by what they leave."""
    results: dict[Result, float] = {}
    for play, chance in plays.items():
        result = _result(play, outs, bases)
        results[result] = results.get(result, 0.0) + chance
    return results


@lru_cache(maxsize=8192)
def rehearse(rules: Rules, club: Team, scene: Scene) -> Results:
    """The results of a scene, with a club batting against itself, which suits any opponent."""
    return _run(Clubs(rules, club, club, False), scene, _STATE_TRIALS)


@lru_cache(maxsize=2048)
def club_mix(clubs: Clubs, designated_hitter: bool) -> Mix:
    """How all of a club's hitters do against all of the other's pitchers."""
    return _mix(_run(clubs, Scene(), _CLUB_TRIALS, designated_hitter))


@lru_cache(maxsize=16384)
def matchup_mix(clubs: Clubs, batter: Player, pitcher: Player) -> Mix:
    return _mix(_run(clubs, Scene(batter=batter, pitcher=pitcher), TRIALS))


@lru_cache(maxsize=2048)
def own_mix(rules: Rules, club: Team, pitcher: Player | None = None) -> Mix:
    """How a club's hitters do against its own staff, or against one man of it."""
    return _mix(rehearse(rules, club, Scene(pitcher=pitcher)))


def recast(rules: Rules, club: Team, scene: Scene, mix: Mix) -> Results:
    """The results of a scene for a batter with this mix, in place of the club's usual one.

    The usual mix came from the same throws as the scene, so most of their luck cancels.
    """
    usual = own_mix(rules, club)
    scale = {event: new / old for event, new, old in zip(ENDINGS, mix, usual, strict=True) if old}
    weights = {
        result: chance * scale.get(result.event, 1.0)
        for result, chance in rehearse(rules, club, scene).items()
    }
    total = sum(weights.values())
    return {result: weight / total for result, weight in weights.items() if weight}


def _mix(results: Results) -> Mix:
    chances = dict.fromkeys(Event, 0.0)
    for result, chance in results.items():
        chances[result.event] += chance
    total = sum(chances[event] for event in ENDINGS)
    return tuple(chances[event] / total for event in ENDINGS)


def _run(clubs: Clubs, scene: Scene, trials: int, designated_hitter: bool = True) -> Results:
    game = _stage(clubs, scene)
    batting, fielding = _cast(clubs.batting), _cast(clubs.fielding)
    batters = batting.hitters if designated_hitter else batting.hitters_and_pitchers
    play, call = clubs.rules.play, scene.call
    plays = Counter[Play]()
    for number, trial in enumerate(range(0, trials, _TAKES)):
        # Batters come in order, and the others by strides that spread out who meets whom.
        batter = scene.batter or batters[(2 * trial + _TAKES) * _PLACES // (2 * trials)]
        pitcher = scene.pitcher or fielding.pitchers[77 * number % _PLACES]
        game.batter = Appearance(batter, 0, DESIGNATED_HITTER)
        game.fielding.fielders[PITCHER] = Appearance(pitcher, 8, PITCHER)
        outing = game.fielding.outing = Outing(pitcher, 0)
        for base in occupied(scene.bases):
            runner = scene.runner or batting.hitters[(59 * number + 67 * base) % _PLACES]
            game.runners[base] = Runner(Appearance(runner, 9 - base, DESIGNATED_HITTER), outing)
        plays.update([play(game, call, dice) for dice in even_throws(range(trial, trial + _TAKES))])
    scored = Counter[Play]()
    for made, count in plays.items():
        scored[game.as_scored(made)] += count
    return results_of({made: n / trials for made, n in scored.items()}, scene.outs, scene.bases)


def _stage(clubs: Clubs, scene: Scene) -> Game:
    batting, fielding = _cast(clubs.batting).lineup, _cast(clubs.fielding).lineup
    away, home = (fielding, batting) if clubs.home else (batting, fielding)
    game = Game(away, home, Regulations())
    game.batting, game.fielding = game.sides[clubs.home], game.sides[not clubs.home]
    game.outs, game.bases, game.depth = scene.outs, scene.bases, scene.depth
    game.batting.tag_up = scene.tag_up
    catcher = game.fielding.fielders[CATCHER]
    catcher.player = replace(catcher.player, gloves=(Glove(CATCHER, arm=scene.arm),))
    return game


class _Cast(NamedTuple):
    lineup: Lineup
    hitters: list[Player]
    hitters_and_pitchers: list[Player]
    pitchers: list[Player]


@lru_cache(maxsize=256)
def _cast(club: Team) -> _Cast:
    starter = ace(club)
    hitters = [each for each in club.players if not each.is_pitcher] or club.players
    trips = [each.usage.plate_appearances for each in hitters]
    innings = [each.workload.outs if each.workload else 0 for each in club.players]
    return _Cast(
        regular_lineup(club, starter, starter, False),
        _share_out(_PLACES, hitters, trips),
        _share_out(_PLACES - _PITCHERS_AT_BAT, hitters, trips)
        + _share_out(_PITCHERS_AT_BAT, club.players, innings),
        _share_out(_PLACES, club.players, innings),
    )


def _share_out(places: int, players: Sequence[Player], claims: Sequence[int]) -> list[Player]:
    edges = list(accumulate(claims if any(claims) else [1] * len(players)))
    return [players[bisect(edges, (place + 0.5) / places * edges[-1])] for place in range(places)]


@lru_cache(maxsize=16384)
def _result(play: Play, outs: int, bases: int) -> Result:
    standing = set(occupied(bases)) - {move.start for move in play.moves}
    standing |= {move.end for move in play.moves if not move.out and move.end != HOME}
    outs += play.outs
    bases = sum(1 << (base - 1) for base in standing) if outs < 3 else 0
    return Result(play.event, outs, bases, play.runs)
