"""What a play adds to a competition: streaks, milestones, and the chase of a real total."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.baseball.play import Event
from engine.baseball.team import Player
from engine.competition.projects.feats import ends_streak
from engine.report.background import Background, Span, ToDate, batting_in
from engine.report.commentary.phrases import PhraseRequest, line
from engine.report.commentary.play_context import LATE, PlayContext
from engine.report.team_names import distinct_nickname
from engine.text.prose import ordinal

# How much it takes to be worth a word, in games.
_HITTING_STREAK, _HITTING_STREAK_IN_A_SERIES, _TEAM_STREAK = 10, 5, 5
_CLOSE_TO_REAL = 3


class Watched(NamedTuple):
    """A figure that is watched for round numbers and against the real total."""

    field: str  # Of `Stats`; and of `RealLine`, if there is a `least_real`.
    one: str
    many: str
    milestones: range
    least_real: int = 0  # A smaller real total is not worth chasing.
    is_pitching: bool = False

    def of(self, to_date: ToDate) -> int:
        return int(getattr(to_date.pitching if self.is_pitching else to_date.batting, self.field))


_HOMERS = Watched("homers", "homer", "homers", range(10, 1000, 10), 10)
_HITS = Watched("hits", "hit", "hits", range(100, 1000, 50), 150)
_BATTED_IN = Watched("runs_batted_in", "run batted in", "runs batted in", range(100, 1000, 50), 80)
_STEALS = Watched("steals", "steal", "steals", range(20, 1000, 10), 20)
_STRIKEOUTS = Watched("strikeouts", "strikeout", "strikeouts", range(100, 1000, 50), 0, True)
_WINS = Watched("wins", "win", "wins", range(10, 1000, 5), 10, True)
_SAVES = Watched("saves", "save", "saves", range(20, 1000, 10), 15, True)


def season_lines(context: PlayContext, background: Background) -> list[PhraseRequest]:
    """The most notable thing that a play did; and after the last play, what the game did."""
    lines = list(_of_play(context, background))[:1]
    if context.after.over:
        lines += _of_game(context, background)
    return [each._replace(words={**each.words, "span": background.span}) for each in lines]


def _of_play(context: PlayContext, background: Background) -> Iterator[PhraseRequest]:
    before, play, after = context
    batter = before.batter.player
    watched = []
    if play.event is Event.HOME_RUN:
        watched.append((batter, _HOMERS))
    if play.hit_bases:
        watched.append((batter, _HITS))
    if play.runs:
        watched.append((batter, _BATTED_IN))
    if play.event is Event.STRIKEOUT:
        watched.append((before.fielding.outing.player, _STRIKEOUTS))
    if play.event is Event.STEAL:
        watched += [(before.runner(move.start).player, _STEALS) for move in play.moves]
    for player, figure in watched:
        yield from _landmark(context, background, player, figure)
    yield from _hitting_streak(context, background)
    if play.event is Event.HOME_RUN:
        count = background.so_far(after, batter).batting.homers
        yield line("homer_count", player=batter.short_name, count=count, nth=ordinal(count))
    for player, figure in watched:
        yield from _closing_in(context, background, player, figure)


def _landmark(
    context: PlayContext, background: Background, player: Player, figure: Watched
) -> Iterator[PhraseRequest]:
    """A real total that the play reached or passed, or else a round number."""
    was, now, real = _counts(context, background, player, figure)
    if real and was <= real < now:
        yield _count_line("passes_real", player, figure, now, real)
    elif real and was < real == now:
        yield _count_line("equals_real", player, figure, now, real)
    elif was < now and now in figure.milestones:
        yield _count_line("milestone", player, figure, now, real)
    elif any(count in figure.milestones for count in range(was + 1, now)):
        yield _count_line("past_milestone", player, figure, now, real)
    elif figure is _HOMERS:  # Ahead of the plain count that any homer gets.
        yield from _closing_in(context, background, player, figure)


def _closing_in(
    context: PlayContext, background: Background, player: Player, figure: Watched
) -> Iterator[PhraseRequest]:
    was, now, real = _counts(context, background, player, figure)
    if was < now < real <= now + _CLOSE_TO_REAL:
        yield _count_line("nears_real", player, figure, now, real)


def _count_line(topic: str, player: Player, figure: Watched, now: int, real: int) -> PhraseRequest:
    return line(
        topic,
        player=player.short_name,
        count=now,
        nth=ordinal(now),
        thing=figure.one,
        things=figure.many,
        real=real,
        short=real - now,
    )


def _counts(
    context: PlayContext, background: Background, player: Player, figure: Watched
) -> tuple[int, int, int]:
    """His figure before the play and after it, and the real total if he is chasing one."""
    was, now = (background.so_far(game, player) for game in (context.before, context.after))
    real = getattr(now.real, figure.field) if now.chases_real and figure.least_real else 0
    return figure.of(was), figure.of(now), real if real >= figure.least_real else 0


def _least_streak(background: Background) -> int:
    return _HITTING_STREAK if background.span is Span.SEASON else _HITTING_STREAK_IN_A_SERIES


def _hitting_streak(context: PlayContext, background: Background) -> Iterator[PhraseRequest]:
    before, play, after = context
    batter = before.batter.player
    streak, name = background.players[batter].hitting_streak, batter.short_name
    if streak + 1 < _least_streak(background) or batting_in(before, batter).hits:
        return
    is_late_out = play.retires_batter and before.inning >= LATE and not after.over
    if play.hit_bases:
        yield line("streak_goes_on", player=name, count=streak + 1)
    elif is_late_out and ends_streak(batting_in(after, batter)):
        yield line("streak_in_danger", player=name, count=streak)


def _of_game(context: PlayContext, background: Background) -> Iterator[PhraseRequest]:
    game = context.after
    assert game.decisions
    for outing, figure in ((game.decisions.win, _WINS), (game.decisions.save, _SAVES)):
        if outing:
            yield from _landmark(context, background, outing.player, figure)
            yield from _closing_in(context, background, outing.player, figure)
    for player in dict.fromkeys(man.player for side in game.sides for man in side.appearances):
        streak = background.players[player].hitting_streak
        if streak >= _least_streak(background) and ends_streak(batting_in(game, player)):
            yield line("streak_ends", player=player.short_name, count=streak)
    yield from _teams(context, background)


def _teams(context: PlayContext, background: Background) -> Iterator[PhraseRequest]:
    game = context.after
    winners, losers = (distinct_nickname(game, side) for side in (game.winner, game.loser))
    if series := background.series:
        won, lost = series.wins[game.winner.home] + 1, series.wins[game.loser.home]
        games = f"{max(won, lost)}-{min(won, lost)}"
        if won == series.to_win > 1:
            yield line("series_won", team=winners, games=games)
        elif won == lost:
            yield line("series_tied", games=games)
        elif series.to_win > 1:
            yield line("series_led", team=winners if won > lost else losers, games=games)
        return
    winning, losing = background.streaks[game.winner.home], background.streaks[game.loser.home]
    if winning + 1 >= _TEAM_STREAK:
        yield line("winning_streak", team=winners, count=winning + 1)
    elif -winning >= _TEAM_STREAK:
        yield line("losing_streak_ends", team=winners, count=-winning)
    if losing >= _TEAM_STREAK:
        yield line("winning_streak_ends", team=losers, count=losing)
    elif 1 - losing >= _TEAM_STREAK:
        yield line("losing_streak", team=losers, count=1 - losing)
