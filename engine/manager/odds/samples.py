"""Runs the real rules in made-up situations, to learn where a call leaves the outs and runners.

Each function is cached, and fills in whatever its arguments leave out from the teams alone. So an
answer never depends on which game asked first.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from engine.baseball.field import CATCHER, DESIGNATED_HITTER, HOME, PITCHER, bases_of, occupied
from engine.baseball.game import Game
from engine.baseball.lineup import Lineup
from engine.baseball.log import Call, Depth, TagUp
from engine.baseball.play import Event, Play
from engine.baseball.profile import Arm, Glove
from engine.baseball.regulations import Regulations
from engine.baseball.side import Appearance, Outing, Runner
from engine.baseball.team import Player, Team
from engine.manager.lineups import ace, regular_lineup
from engine.manager.odds.calls import TRIALS, even_throws
from engine.rulebooks.rules import Rules

# Judged: enough places to share out a team's hitters, or its pitchers, by their real playing time.
_PLACES = 200
# Judged: with no designated hitter, a ninth of the places, less the turns of pinch hitters.
_PITCHERS_AT_BAT = 15
# Judged: steps through the places that have no factor in common with them, so that all are met.
_PITCHER_STEP, _RUNNER_STEP, _BASE_STEP = 77, 59, 67
# Judged: sample sizes that keep a figure within about a point, and a new game quick to open.
_TRIALS_PER_PLAYER = 20  # Trials before the players change.
_STATE_TRIALS = 480
_CLUB_TRIALS = 4000
_TRIALS_IN_A_LINEUP = 240  # For each batter.
_TYPICAL_OPPONENTS = 12

ENDINGS = tuple(event for event in Event if event.ends_turn)
EventChances = tuple[float, ...]  # How often a batter's turn has each of the endings.


class Outcome(NamedTuple):
    """A play's event, and the outs, runners and runs after it."""

    event: Event
    outs: int
    bases: int
    runs: int


Outcomes = Mapping[Outcome, float]


class Opponents(NamedTuple):
    """One club at bat against another."""

    rules: Rules
    batting: Team
    fielding: Team
    home: bool  # Whether the club at bat is.


class Situation(NamedTuple):
    """A situation to sample. Where no player is named, the club's own men take turns."""

    outs: int = 0
    bases: int = 0
    call: Call = Call.SWING
    depth: Depth = Depth.BACK
    tag_up: TagUp = TagUp.SEND
    batter: Player | None = None
    runner: Player | None = None  # On every occupied base.
    pitcher: Player | None = None
    arm: Arm = "--"  # The catcher's.


def outcomes_of(plays: Mapping[Play, float], outs: int, bases: int) -> Outcomes:
    """The chance of each outcome, given the chance of each play."""
    outcomes: dict[Outcome, float] = {}
    for play, chance in plays.items():
        outcome = _outcome(play, outs, bases)
        outcomes[outcome] = outcomes.get(outcome, 0.0) + chance
    return outcomes


@lru_cache(maxsize=8192)
def sample_outcomes(rules: Rules, club: Team, situation: Situation) -> Outcomes:
    """A situation's outcomes. The club bats against itself, so one sample serves any opponent."""
    return _run_trials(Opponents(rules, club, club, False), situation, _STATE_TRIALS)


@lru_cache(maxsize=2048)
def club_chances(opponents: Opponents, designated_hitter: bool) -> EventChances:
    """How all of a club's hitters do against all of the other's pitchers."""
    return _event_chances(_run_trials(opponents, Situation(), _CLUB_TRIALS, designated_hitter))


@lru_cache(maxsize=16384)
def matchup_chances(opponents: Opponents, batter: Player, pitcher: Player) -> EventChances:
    return _event_chances(_run_trials(opponents, Situation(batter=batter, pitcher=pitcher), TRIALS))


@lru_cache(maxsize=1024)
def lineup_chances(
    opponents: Opponents, batters: tuple[Player, ...], pitcher: Player
) -> EventChances:
    """What a pitcher allows to these batters, who have as many turns each."""
    trials = _TRIALS_IN_A_LINEUP
    return _mean_chances(
        _run_trials(opponents, Situation(batter=batter, pitcher=pitcher), trials, skip=n * trials)
        for n, batter in enumerate(batters)
    )


@lru_cache(maxsize=4096)
def typical_chances(rules: Rules, others: Team, player: Player, pitching: bool) -> EventChances:
    """How a man does against all of a team's pitchers, or its hitters, at home and away."""
    situation = Situation(pitcher=player) if pitching else Situation(batter=player)
    trials = _CLUB_TRIALS // 2
    return _mean_chances(
        _run_trials(Opponents(rules, others, others, home), situation, trials, skip=skip)
        for home, skip in ((False, 0), (True, trials))
    )


def typical_games(rules: Rules, others: Team, player: Player, pitching: bool) -> Iterator[Game]:
    """A man against a spread of a team's pitchers, or its hitters, at home and away by turns."""
    sample = _sample_players(others)
    for number in range(_TYPICAL_OPPONENTS):
        teams = Opponents(rules, others, others, home=number % 2 == 1)
        place = _PITCHER_STEP * number % _PLACES
        if pitching:
            yield game_between(teams, sample.hitters[place], player)
        else:
            yield game_between(teams, player, sample.pitchers[place])


def game_between(opponents: Opponents, batter: Player, pitcher: Player) -> Game:
    """A made-up first inning, with nobody on or out, in which these two meet."""
    game = _game_in(opponents, Situation())
    _bring_together(game, batter, pitcher)
    return game


@lru_cache(maxsize=2048)
def staff_chances(rules: Rules, club: Team, pitcher: Player | None = None) -> EventChances:
    """How a club's hitters do against its own staff, or against one man of it."""
    return _event_chances(sample_outcomes(rules, club, Situation(pitcher=pitcher)))


def outcomes_for_batter(
    rules: Rules, club: Team, situation: Situation, batter_chances: EventChances
) -> Outcomes:
    """The outcomes of a situation, reweighted from the club's average batter to this one.

    The average batter was sampled with the same throws, so most of their luck cancels.
    """
    usual = staff_chances(rules, club)
    scale = {
        event: new / old
        for event, new, old in zip(ENDINGS, batter_chances, usual, strict=True)
        if old
    }
    weights = {
        outcome: chance * scale.get(outcome.event, 1.0)
        for outcome, chance in sample_outcomes(rules, club, situation).items()
    }
    total = fsum(weights.values())
    return {outcome: weight / total for outcome, weight in weights.items() if weight}


def _event_chances(outcomes: Outcomes) -> EventChances:
    chances = dict.fromkeys(Event, 0.0)
    for outcome, chance in outcomes.items():
        chances[outcome.event] += chance
    total = fsum(chances[event] for event in ENDINGS)
    return tuple(chances[event] / total for event in ENDINGS)


def _mean_chances(samples: Iterable[Outcomes]) -> EventChances:
    by_ending = zip(*map(_event_chances, samples), strict=True)
    return tuple(fsum(chances) / len(chances) for chances in by_ending)


def _bring_together(game: Game, batter: Player, pitcher: Player) -> None:
    game.batter = Appearance(batter, 0, DESIGNATED_HITTER)
    game.fielding.fielders[PITCHER] = Appearance(pitcher, 8, PITCHER)
    game.fielding.outing = Outing(pitcher, 0)


def _run_trials(
    opponents: Opponents,
    situation: Situation,
    trials: int,
    designated_hitter: bool = True,
    skip: int = 0,
) -> Outcomes:
    """Samples that will be averaged `skip` each other's trials, so as not to share their luck."""
    game = _game_in(opponents, situation)
    batting, fielding = _sample_players(opponents.batting), _sample_players(opponents.fielding)
    batters = batting.hitters if designated_hitter else batting.hitters_and_pitchers
    play, call = opponents.rules.play, situation.call
    plays = Counter[Play]()
    for number, trial in enumerate(
        range(0, trials, _TRIALS_PER_PLAYER), skip // _TRIALS_PER_PLAYER
    ):
        # Batters come in order, and the others by strides that spread out who meets whom.
        batter = (
            situation.batter or batters[(2 * trial + _TRIALS_PER_PLAYER) * _PLACES // (2 * trials)]
        )
        pitcher = situation.pitcher or fielding.pitchers[_PITCHER_STEP * number % _PLACES]
        _bring_together(game, batter, pitcher)
        outing = game.fielding.outing
        for base in occupied(situation.bases):
            place = (_RUNNER_STEP * number + _BASE_STEP * base) % _PLACES
            runner = situation.runner or batting.hitters[place]
            game.runners[base] = Runner(Appearance(runner, 9 - base, DESIGNATED_HITTER), outing)
        plays.update(
            [
                play(game, call, dice)
                for dice in even_throws(range(skip + trial, skip + trial + _TRIALS_PER_PLAYER))
            ]
        )
    scored = Counter[Play]()
    for made, count in plays.items():
        scored[game.as_scored(made)] += count
    return outcomes_of(
        {made: n / trials for made, n in scored.items()}, situation.outs, situation.bases
    )


def _game_in(opponents: Opponents, situation: Situation) -> Game:
    batting, fielding = (
        _sample_players(opponents.batting).lineup,
        _sample_players(opponents.fielding).lineup,
    )
    away, home = (fielding, batting) if opponents.home else (batting, fielding)
    game = Game(away, home, Regulations())
    game.batting, game.fielding = game.side(opponents.home), game.side(not opponents.home)
    game.outs, game.bases, game.depth = situation.outs, situation.bases, situation.depth
    game.batting.tag_up = situation.tag_up
    catcher = game.fielding.fielders[CATCHER]
    catcher.player = replace(catcher.player, gloves=(Glove(CATCHER, arm=situation.arm),))
    return game


class _SamplePlayers(NamedTuple):
    lineup: Lineup
    hitters: list[Player]
    hitters_and_pitchers: list[Player]
    pitchers: list[Player]


@lru_cache(maxsize=256)
def _sample_players(club: Team) -> _SamplePlayers:
    starter = ace(club)
    hitters = [each for each in club.players if not each.is_pitcher] or club.players
    trips = [each.usage.plate_appearances for each in hitters]
    innings = [each.workload.outs if each.workload else 0 for each in club.players]
    return _SamplePlayers(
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
def _outcome(play: Play, outs: int, bases: int) -> Outcome:
    standing = set(occupied(bases)) - {move.start for move in play.moves}
    standing |= {move.end for move in play.moves if not move.out and move.end != HOME}
    outs += play.outs
    bases = bases_of(standing) if outs < 3 else 0
    return Outcome(play.event, outs, bases, play.runs)
