"""What may be added to a play if there is room: the man's day, his real season and the stakes."""

from collections.abc import Iterator

from engine.baseball.field import BASE_NAMES, LOADED, occupied
from engine.baseball.game import Game
from engine.baseball.play import Event, Play
from engine.baseball.regulations import INNINGS
from engine.baseball.stats import Stats, write_average
from engine.baseball.team import Player
from engine.report.commentary.phrases import Line, line
from engine.report.commentary.situation import LATE, NO_HITTER_NOTICED, Situation, retires_batter
from engine.text.prose import counted, ordinal

# How much it takes to be worth a word.
_HITS, _HITLESS_AT_BATS, _TIMES_STRUCK_OUT, _RUNS_BATTED_IN = 3, 4, 3, 4
_PITCHER_STRIKEOUTS, _RETIRED_IN_A_ROW, _BIG_INNING = 8, 8, 4
_REAL_AT_BATS, _FEW_HOMERS, _MANY_HOMERS, _HIGH_AVERAGE = 200, 3, 35, 0.330


class Asides:
    """Remembers the runs of play that the scorer does not keep."""

    def __init__(self) -> None:
        self._half: list[tuple[Player, Play]] = []  # This half inning's plays, with the pitcher.
        self._retired: dict[Player, int] = {}  # Each pitcher's batters in a row.

    def record(self, situation: Situation) -> None:
        before, play, _ = situation
        if not before.under_way:
            self._half = []
        pitcher = before.fielding.outing.player
        self._half.append((pitcher, play))
        if retires_batter(play):
            self._retired[pitcher] = self._retired.get(pitcher, 0) + 1
        elif play.batter:
            self._retired[pitcher] = 0

    def lines(self, situation: Situation) -> Iterator[Line]:
        """Whatever could be said of the play just recorded, the most notable first."""
        if situation.after.over:
            yield from _shutout(situation)
            return
        yield from _late_stakes(situation)
        yield from _good_day(situation)
        # The news of a no-hitter says all that is needed of the half inning.
        is_no_hitter = not situation.batting.hits and situation.before.inning >= NO_HITTER_NOTICED
        if situation.ends_half and not is_no_hitter:
            yield from self._half_inning(situation)
        yield from _strikeouts(situation)
        yield from _real_season(situation)
        yield from _running_score(situation)
        if not situation.ends_half and situation.after.bases == LOADED != situation.before.bases:
            yield line("bases_loaded")
        yield from _bad_day(situation)

    def _half_inning(self, situation: Situation) -> Iterator[Line]:
        before, play, _ = situation
        pitcher = before.fielding.outing.player
        turns = [each for _, each in self._half if each.batter]
        strikeouts = [
            each
            for who, each in self._half
            if who is pitcher and each.event is Event.STRIKEOUT and retires_batter(each)
        ]
        left = situation.batting.left_on_base - before.batting.left_on_base
        runs = situation.batting.line_score[-1]
        if len(strikeouts) == 3:
            yield line("strikes_out_side")
        if retires_batter(play) and self._retired[pitcher] >= _RETIRED_IN_A_ROW:
            yield line("retired_in_a_row", count=self._retired[pitcher])
        if runs >= _BIG_INNING:
            yield line("big_inning", count=runs)
        if left > 1:
            yield line(f"left_{left}")
        if len(turns) == 3 and all(map(retires_batter, turns)) and not (left or runs):
            yield line("in_order")


def _batters_day(situation: Situation) -> Stats:
    return situation.batting.order[situation.before.batting.due_up].stats


def _good_day(situation: Situation) -> Iterator[Line]:
    play = situation.play
    if not play.hit_bases:
        return
    earlier, today = situation.before.batter.stats, _batters_day(situation)
    missing = _missing_from_cycle(today)
    if missing != _missing_from_cycle(earlier):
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


def _missing_from_cycle(day: Stats) -> list[str]:
    singles = day.hits - day.doubles - day.triples - day.homers
    hits = {"single": singles, "double": day.doubles, "triple": day.triples, "homer": day.homers}
    return [name for name, count in hits.items() if not count]


def _bad_day(situation: Situation) -> Iterator[Line]:
    if retires_batter(situation.play):
        today = _batters_day(situation)
        was_at_bat = today.at_bats > situation.before.batter.stats.at_bats
        if was_at_bat and not today.hits and today.at_bats >= _HITLESS_AT_BATS:
            yield line("hitless", at_bats=today.at_bats)


def _strikeouts(situation: Situation) -> Iterator[Line]:
    if situation.play.event is not Event.STRIKEOUT:
        return
    times = _batters_day(situation).strikeouts
    if times >= _TIMES_STRUCK_OUT:
        yield line("struck_out_again", nth=ordinal(times), count=times)
    side = situation.fielding
    # A pitcher who goes to another position and comes back has two outings.
    count = sum(each.stats.strikeouts for each in side.outings if each.player is side.outing.player)
    if count >= _PITCHER_STRIKEOUTS:
        yield line("many_strikeouts", nth=ordinal(count), count=count)


def _real_season(situation: Situation) -> Iterator[Line]:
    """Said once a game at most, and never of a mean of seasons or a zero, which may be a gap."""
    before, play, _ = situation
    real = before.batter.player.real
    if not play.hit_bases or real.seasons or real.at_bats < _REAL_AT_BATS:
        return
    earlier = before.batter.stats
    if play.event is Event.HOME_RUN and not earlier.homers:
        if 0 < real.homers <= _FEW_HOMERS:
            yield line("rare_homer", homers=counted(real.homers, "homer"), at_bats=real.at_bats)
        elif real.homers >= _MANY_HOMERS:
            yield line("slugger", homers=counted(real.homers, "homer"))
    elif not earlier.hits and real.hits / real.at_bats >= _HIGH_AVERAGE:
        yield line("high_average", average=write_average(real.hits / real.at_bats))


def _running_score(situation: Situation) -> Iterator[Line]:
    if not situation.play.runs:
        return
    if situation.before.lead > 0:
        yield line("adds_to_lead", margin=situation.lead)
    elif situation.lead < 0:
        yield line("cuts_lead", margin=-situation.lead)


def _late_stakes(situation: Situation) -> Iterator[Line]:
    if situation.before.inning < LATE or situation.ends_half or not situation.play.batter:
        return
    stakes = _run_that_matters(situation.after)
    if stakes and stakes != _run_that_matters(situation.before):
        yield stakes


def _run_that_matters(game: Game) -> Line | None:
    """Where the run is that would tie the game or, in a tie, break it."""
    bases, behind = occupied(game.bases), -game.lead
    if behind == 0 and bases:
        would_win = game.batting.home and game.inning >= INNINGS
        return line(
            "key_run_on", run="winning" if would_win else "go-ahead", base=BASE_NAMES[bases[0]]
        )
    if 0 < behind <= len(bases):
        return line("key_run_on", run="tying", base=BASE_NAMES[bases[behind - 1]])
    if bases and behind == len(bases) + 1:
        return line("tying_run_up")
    return None


def _shutout(situation: Situation) -> Iterator[Line]:
    game = situation.after
    if not game.loser.runs and game.loser.hits and len(game.winner.outings) == 1:
        pitcher = game.winner.outing.player
        yield line("shutout", player=pitcher.short_name, hits=counted(game.loser.hits, "hit"))
