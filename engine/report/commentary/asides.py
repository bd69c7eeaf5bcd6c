"""What may be added to a play if there is room: the man's day, his real season and the stakes."""

from collections.abc import Iterator

from engine.baseball.field import BASE_NAMES, LOADED, occupied
from engine.baseball.game import Game
from engine.baseball.play import Event, Play
from engine.baseball.stats import Stats, write_average
from engine.baseball.team import Player
from engine.report.commentary.phrases import PhraseRequest, line
from engine.report.commentary.play_context import (
    LATE,
    NO_HITTER_NOTICED,
    PlayContext,
    has_real_season,
)
from engine.text.prose import counted, ordinal

# How much it takes to be worth a word.
_HITS, _HITLESS_AT_BATS, _TIMES_STRUCK_OUT, _RUNS_BATTED_IN = 3, 4, 3, 4
_PITCHER_STRIKEOUTS, _RETIRED_IN_A_ROW, _BIG_INNING = 8, 8, 4
_RARE_STRIKEOUTS = 15  # From here on, each of a pitcher's is counted aloud.
# Judged: what a fan would find worth a remark in a man's real season.
_REAL_AT_BATS, _FEW_HOMERS, _MANY_HOMERS, _HIGH_AVERAGE = 200, 3, 35, 0.330


class Asides:
    """Remembers the runs of play that the scorer does not keep."""

    def __init__(self) -> None:
        self._half: list[tuple[Player, Play]] = []  # This half inning's plays, with the pitcher.
        self._retired: dict[Player, int] = {}  # Each pitcher's batters in a row.

    def record(self, context: PlayContext) -> None:
        before, play, _ = context
        if not before.under_way:
            self._half = []
        pitcher = before.fielding.outing.player
        self._half.append((pitcher, play))
        if play.retires_batter:
            self._retired[pitcher] = self._retired.get(pitcher, 0) + 1
        elif play.batter:
            self._retired[pitcher] = 0

    def lines(self, context: PlayContext) -> Iterator[PhraseRequest]:
        """Whatever could be said of the play just recorded, the most notable first."""
        if context.after.over:
            yield from filter(is_rare, _strikeouts(context))
            yield from _shutout(context)
            return
        yield from _late_stakes(context)
        yield from _good_day(context)
        # The news of a no-hitter says all that is needed of the half inning.
        is_no_hitter = not context.batting.hits and context.before.inning >= NO_HITTER_NOTICED
        if context.ends_half and not is_no_hitter:
            yield from self._half_inning(context)
        yield from _strikeouts(context)
        yield from _real_season(context)
        yield from _running_score(context)
        if not context.ends_half and context.after.bases == LOADED != context.before.bases:
            yield line("bases_loaded")
        yield from _bad_day(context)

    def _half_inning(self, context: PlayContext) -> Iterator[PhraseRequest]:
        before, play, _ = context
        pitcher = before.fielding.outing.player
        turns = [each for _, each in self._half if each.batter]
        strikeouts = [
            each
            for who, each in self._half
            if who is pitcher and each.event is Event.STRIKEOUT and each.retires_batter
        ]
        left = context.batting.left_on_base - before.batting.left_on_base
        runs = context.batting.line_score[-1]
        if len(strikeouts) == 3:
            yield line("strikes_out_side")
        if play.retires_batter and self._retired[pitcher] >= _RETIRED_IN_A_ROW:
            yield line("retired_in_a_row", count=self._retired[pitcher])
        if runs >= _BIG_INNING:
            yield line("big_inning", count=runs)
        if left > 1:
            yield line(f"left_{left}")
        if len(turns) == 3 and all(turn.retires_batter for turn in turns) and not (left or runs):
            yield line("in_order")


def is_rare(aside: PhraseRequest) -> bool:
    """Whether it is told however long the remark is."""
    topic, count = aside.topics[0], aside.words.get("count")
    if topic == "many_strikeouts":
        return isinstance(count, int) and count >= _RARE_STRIKEOUTS
    return topic in ("cycle", "another_homer")


def _batters_day(context: PlayContext) -> Stats:
    return context.batting.order[context.before.batting.due_up].stats


def _good_day(context: PlayContext) -> Iterator[PhraseRequest]:
    play = context.play
    if not play.hit_bases:
        return
    earlier, today = context.before.batter.stats, _batters_day(context)
    missing = today.missing_from_cycle
    if missing != earlier.missing_from_cycle:
        if not missing:
            yield line("cycle")
        elif len(missing) == 1:
            yield line("near_cycle", hit=missing[0])
    if play.event is Event.HOME_RUN and today.homers > 1:
        yield line("another_homer", nth=ordinal(today.homers))
    if today.hits >= _HITS:
        yield line("many_hits", nth=ordinal(today.hits), count=today.hits, at_bats=today.at_bats)
    if today.runs_batted_in > earlier.runs_batted_in and today.runs_batted_in >= _RUNS_BATTED_IN:
        yield line("many_batted_in", count=today.runs_batted_in)


def _bad_day(context: PlayContext) -> Iterator[PhraseRequest]:
    if context.play.retires_batter:
        today = _batters_day(context)
        was_at_bat = today.at_bats > context.before.batter.stats.at_bats
        if was_at_bat and not today.hits and today.at_bats >= _HITLESS_AT_BATS:
            yield line("hitless", at_bats=today.at_bats)


def _strikeouts(context: PlayContext) -> Iterator[PhraseRequest]:
    if context.play.event is not Event.STRIKEOUT:
        return
    times = _batters_day(context).strikeouts
    if times >= _TIMES_STRUCK_OUT:
        yield line("struck_out_again", nth=ordinal(times), count=times)
    count = context.fielding.outing.stats.strikeouts
    if count >= _PITCHER_STRIKEOUTS:
        yield line("many_strikeouts", nth=ordinal(count), count=count)


def _real_season(context: PlayContext) -> Iterator[PhraseRequest]:
    """Said once of a man at most, and never of a zero, which may be a gap."""
    before, play, _ = context
    batter = before.batter.player
    real = batter.real
    if not play.hit_bases or not has_real_season(batter) or real.at_bats < _REAL_AT_BATS:
        return
    earlier = before.batter.stats
    if play.event is Event.HOME_RUN and not earlier.homers:
        if 0 < real.homers <= _FEW_HOMERS:
            yield line("rare_homer", homers=counted(real.homers, "homer"), at_bats=real.at_bats)
        elif real.homers >= _MANY_HOMERS:
            yield line("slugger", homers=counted(real.homers, "homer"))
    elif not earlier.hits and real.hits / real.at_bats >= _HIGH_AVERAGE:
        yield line("high_average", average=write_average(real.hits / real.at_bats))


def _running_score(context: PlayContext) -> Iterator[PhraseRequest]:
    if not context.play.runs:
        return
    if context.before.lead > 0:
        yield line("adds_to_lead", margin=context.lead)
    elif context.lead < 0:
        yield line("cuts_lead", margin=-context.lead)


def _late_stakes(context: PlayContext) -> Iterator[PhraseRequest]:
    if context.before.inning < LATE or context.ends_half or not context.play.batter:
        return
    stakes = _run_that_matters(context.after)
    if stakes and stakes != _run_that_matters(context.before):
        yield stakes


def _run_that_matters(game: Game) -> PhraseRequest | None:
    """Where the run is that would tie the game or, in a tie, break it."""
    bases, behind = occupied(game.bases), -game.lead
    if behind == 0 and bases:
        would_win = game.batting.home and game.inning >= game.last_inning
        return line(
            "key_run_on", run="winning" if would_win else "go-ahead", base=BASE_NAMES[bases[0]]
        )
    if 0 < behind <= len(bases):
        return line("key_run_on", run="tying", base=BASE_NAMES[bases[behind - 1]])
    if bases and behind == len(bases) + 1:
        return line("tying_run_up")
    return None


def _shutout(context: PlayContext) -> Iterator[PhraseRequest]:
    game = context.after
    if not game.loser.runs and game.loser.hits and len(game.winner.outings) == 1:
        pitcher = game.winner.outing.player
        yield line("shutout", player=pitcher.short_name, hits=counted(game.loser.hits, "hit"))
