"""No-hitters, cycles, big days and streaks."""

from collections import Counter
from collections.abc import Iterable, Iterator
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
    club: int
    player: int | None  # `None` for a club's winning streak.
    last: GameResult


def feats_of(
    club: int, side: Side, batting: Iterable[tuple[str, Stats]], other: Side
) -> Iterator[Feat]:
    """What one side did in a finished game, given each of its batters' lines."""
    allowed = [outing.stats for outing in side.outings]
    if feat := no_hitter(side, other):
        yield Feat(club, feat.who, feat.name)
    for outing, line in zip(side.outings, allowed, strict=True):
        if line.strikeouts >= _STRIKEOUTS:
            yield Feat(club, outing.player.name, f"{line.strikeouts} strikeouts")
    for name, line in batting:
        if not line.missing_from_cycle:
            yield Feat(club, name, "hit for the cycle")
        for figure, mark, words in _BATTING_MARKS:
            if getattr(line, figure) >= mark:
                yield Feat(club, name, f"{getattr(line, figure)} {words}")


def ends_streak(line: Stats) -> bool:
    """Rule 9.23(b): a day of only walks and bunts leaves a streak alive, and a fly ends it."""
    return not line.hits and line.at_bats + line.sacrifice_flies > 0


def longest_streaks(results: Iterable[GameResult]) -> list[Streak]:
    """Each player's best hitting streak and each club's best winning one, the longest first."""
    running = Counter[tuple[int, int | None]]()
    best: dict[tuple[int, int | None], Streak] = {}

    def extend(club: int, player: int | None, result: GameResult) -> None:
        games = running[club, player] = running[club, player] + 1
        if (club, player) not in best or games > best[club, player].games:
            best[club, player] = Streak(games, club, player, result)

    for result in results:
        extend(result.winner, None, result)
        running[result.loser, None] = 0
        for club, hit, hitless in zip(
            result.fixture.clubs, result.hit, result.hitless, strict=True
        ):
            for player in _bits(hit):
                extend(club, player, result)
            for player in _bits(hitless):
                running[club, player] = 0
    return sorted(best.values(), key=lambda streak: -streak.games)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (place := mask.bit_length() - 1)
        mask ^= 1 << place
