"""No-hitters, cycles, big days and streaks."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from engine.baseball.no_hitters import no_hitter
from engine.baseball.side import Side
from engine.baseball.stats import Stats
from engine.competition.formats.fixtures import Feat, GameResult

_BATTING_MARKS = (
    ("homers", 3, "home runs"),
    ("hits", 5, "hits"),
    ("runs_batted_in", 8, "runs batted in"),
    ("steals", 4, "steals"),
)
_STRIKEOUTS = 15


class Streak(NamedTuple):
    games: int
    club: int  # The one that he was with at its end.
    player: int | None  # `None` for a club's winning streak.
    last: GameResult


def feats_of(club: int, side: Side, batting: Mapping[int, Stats], other: Side) -> Iterator[Feat]:
    """What one side did in a finished game, given its batters' lines by their places."""
    players = side.team.players
    if feat := no_hitter(side, other):
        place = None if feat.is_combined else players.index(feat.pitchers[0])
        yield Feat(club, feat.who, feat.name, place, is_no_hitter=True, is_perfect=feat.is_perfect)
    for outing in side.outings:
        if (strikeouts := outing.stats.strikeouts) >= _STRIKEOUTS:
            pitcher = outing.player
            yield Feat(club, pitcher.name, f"{strikeouts} strikeouts", players.index(pitcher))
    for batter, line in batting.items():
        name = players[batter].name
        if not line.missing_from_cycle:
            yield Feat(club, name, "hit for the cycle", batter)
        for figure, mark, words in _BATTING_MARKS:
            if getattr(line, figure) >= mark:
                yield Feat(club, name, f"{getattr(line, figure)} {words}", batter)


def ends_streak(line: Stats) -> bool:
    """Rule 9.23(b): a day of only walks and bunts leaves a streak alive, and a fly ends it."""
    return not line.hits and line.at_bats + line.sacrifice_flies > 0


def longest_streaks(
    results: Iterable[GameResult], man_of: Callable[[int, int], Hashable]
) -> list[Streak]:
    """Each player's best hitting streak and each club's best winning one, the longest first.

    `man_of` takes a club and a place, and gives the same for a traded man on each of his clubs.
    """
    running = Counter[Hashable]()
    best: dict[Hashable, Streak] = {}

    def extend(whose: Hashable, club: int, player: int | None, result: GameResult) -> None:
        running[whose] += 1
        if whose not in best or running[whose] > best[whose].games:
            best[whose] = Streak(running[whose], club, player, result)

    for result in results:
        extend(result.winner, result.winner, None, result)
        running[result.loser] = 0
        for club, hit, hitless in zip(
            result.fixture.clubs, result.hit, result.hitless, strict=True
        ):
            for player in places_in(hit):
                extend(man_of(club, player), club, player, result)
            for player in places_in(hitless):
                running[man_of(club, player)] = 0
    return sorted(best.values(), key=lambda streak: -streak.games)


def places_in(mask: int) -> Iterator[int]:
    """
    >>> list(places_in(0b1010))
    [3, 1]
    """
    while mask:
        yield (place := mask.bit_length() - 1)
        mask ^= 1 << place
