"""What a play did to the game: the score, a no-hitter, and the banner for the screen."""

from collections.abc import Iterator

from engine.baseball.no_hitters import is_perfect, no_hitter
from engine.baseball.play import Event
from engine.baseball.regulations import INNINGS
from engine.report.commentary.phrases import PhraseRequest, line
from engine.report.commentary.play_context import NO_HITTER_NOTICED, PlayContext
from engine.report.team_names import distinct_nickname


def score_lines(context: PlayContext) -> Iterator[PhraseRequest]:
    """The news that must be told: a tie, a new leader, the end, and the state of a no-hitter."""
    before, play, after = context
    yield from _no_hitter_broken(context)
    if after.is_called:
        topic = "called_tied" if after.is_tied else "called"
        yield line(topic, winners=distinct_nickname(after, after.winner))
        return
    if after.over:
        topic = "walk_off" if before.is_walk_off(play) else "final"
        yield line(topic, winners=distinct_nickname(after, after.winner))
        yield from _no_hitter_finished(context)
        return
    if play.runs and context.lead == 0:
        yield line("ties")
    elif before.lead <= 0 < context.lead:
        yield line("takes_lead")
    if context.ends_half and not context.batting.hits and before.inning >= NO_HITTER_NOTICED:
        perfect = is_perfect(context.fielding, context.batting)
        yield line(
            "perfect_so_far" if perfect else "no_hits_so_far",
            when=["alone" if len(context.fielding.outings) == 1 else "combined"],
            innings=before.inning,
            count=context.batting.stats.plate_appearances,
        )


def moment(context: PlayContext) -> str:
    """A banner for a home run, a tie, a new leader or the end of the game."""
    before, play, after = context
    if after.is_called:
        return "CALLED: A TIE" if after.is_tied else "GAME CALLED"
    if after.over:
        for pitching, batting in (after.sides, after.sides[::-1]):
            if feat := no_hitter(pitching, batting):
                return feat.name.upper()
        ending = "WALK-OFF" if before.is_walk_off(play) else "FINAL"
        return f"{ending}: {distinct_nickname(after, after.winner).upper()} WIN"
    if play.event is Event.HOME_RUN:
        return "GRAND SLAM" if play.runs == 4 else "HOME RUN"
    if play.runs and context.lead == 0:
        return "TIE GAME"
    if before.lead <= 0 < context.lead:
        return f"{distinct_nickname(before, before.batting).upper()} LEAD"
    return ""


def _no_hitter_broken(context: PlayContext) -> Iterator[PhraseRequest]:
    before, play, _ = context
    if before.batting.hits or before.inning <= NO_HITTER_NOTICED:
        return
    was_perfect = is_perfect(before.fielding, before.batting)
    if play.hit_bases:
        yield line("perfect_game_ends_on_hit" if was_perfect else "no_hitter_ends")
    elif was_perfect and play.batter and not play.retires_batter:
        yield line("perfect_game_ends")


def _no_hitter_finished(context: PlayContext) -> Iterator[PhraseRequest]:
    game = context.after
    for pitching, batting in (game.sides, game.sides[::-1]):
        if batting.hits:
            continue
        feat = no_hitter(pitching, batting)
        if feat is None and game.last_inning < INNINGS:
            continue
        if feat is None:
            yield line("no_hits_in_eight", hitless=distinct_nickname(game, batting))
        elif feat.is_combined:
            yield line(
                "combined_no_hitter", feat=feat.name, staff=distinct_nickname(game, pitching)
            )
        else:
            yield line("no_hitter", feat=feat.name, player=feat.pitchers[0].name)
