"""What there is to tell of a play itself: the batter, the runners, errors and injuries."""

from collections.abc import Iterator

from engine.baseball.field import BASE_NAMES, BATTER, FIRST, LEFT_FIELDER
from engine.baseball.log import Call
from engine.baseball.play import CALLED_OFF, LEADS, ON_THE_GROUND, Event, Move, MoveKind, Play
from engine.report.commentary.phrases import PhraseRequest, line
from engine.report.commentary.play_context import PlayContext
from engine.report.play_names import OutKind, kind_of_out
from engine.report.scorecard import write_throws
from engine.text.prose import listed

_HOMERS = {1: "home run", 2: "two-run homer", 3: "three-run homer"}
_TELL_THE_ERROR = ("error", "sacrifice_muffed", "foul_dropped", "interference")


def fatigue_lines(context: PlayContext) -> Iterator[PhraseRequest]:
    """Only a change in the pitcher is worth telling."""
    before, play, _ = context
    if play.form and play.form.is_tired != before.fielding.outing.tired:
        if not play.form.is_tired:
            yield line("pitcher_fresh")
        elif before.fielding.outing.stats.plate_appearances:
            yield line("pitcher_tired")
        else:
            yield line("pitcher_tired_early", "pitcher_tired")


def play_lines(context: PlayContext, call: Call) -> Iterator[PhraseRequest]:
    play = context.play
    yield from fatigue_lines(context)
    if call in (Call.HIT_AND_RUN, Call.SQUEEZE) and play.note != CALLED_OFF:
        yield line(f"call_{call}")
    topic = _headline(context)
    if topic == "home_run":
        yield line(topic, homer=_HOMERS.get(play.runs, "home run"))
    elif topic:
        yield line(f"{topic}_{play.ball}", *_with_or_without_throws(topic, *play.moves))
    if play.event is not Event.HOME_RUN:
        yield from _running(context, topic)
    if play.error and topic not in _TELL_THE_ERROR:
        yield line("extra_error")
    if injury := play.injury:
        name = context.fielder(injury.position) if injury.position else context.runner(injury.base)
        hurt = {0: "hurt", 1: "hurt_for_a_game"}.get(injury.games, "hurt_for_games")
        yield line(hurt if injury.leaves else "shaken_up", player=name, games=injury.games)


def _with_or_without_throws(topic: str, *moves: Move) -> tuple[str, ...]:
    return (topic,) if write_throws(*moves) else (topic, f"{topic}_unrecorded")


def _headline(context: PlayContext) -> str:
    """The topic for what the batter or the battery did; none if only runners did anything."""
    play = context.play
    match play.event:
        case Event.PICKOFF if play.error and not play.outs:
            return "wild_pickoff"
        case Event.STEAL | Event.PICKOFF:
            return ""
        case Event.HOME_RUN if play.runs == 4:
            return "grand_slam"
        case Event.SINGLE if 0 < play.fielder < LEFT_FIELDER:
            return "infield_single"
        case Event.STRIKEOUT if not play.retires_batter:
            return "strikeout_but_safe"
        case Event.SACRIFICE if play.error and play.saved_by_error == BATTER:
            return "sacrifice_muffed"
        case Event.SACRIFICE if not play.outs:
            return "sacrifice_all_safe"
        case Event.NO_PLAY if play.injury or play.moves or play.note in LEADS:
            return ""
        case Event.FOUL if play.error:
            return "foul_dropped"
        case Event.OUT:
            return _topic_of_out(context)
    return play.event


def _topic_of_out(context: PlayContext) -> str:
    """A catch and a second out is told as the catch, and then as the runner's own line."""
    play, regulations = context.play, context.before.regulations
    kind = kind_of_out(play, regulations.sacrifice_flies)
    if kind is OutKind.DOUBLE_PLAY and play.ball not in ON_THE_GROUND:
        return OutKind.PLAIN
    return kind


def _running(context: PlayContext, topic: str) -> Iterator[PhraseRequest]:
    """Runs first, then outs and steals, and last the men who only moved up."""
    play = context.play
    moves = [
        move
        for move in sorted(play.moves, key=lambda move: -move.start)
        if move.start != BATTER or move.end > max(FIRST, play.hit_bases)
    ]
    running = [move for move in moves if move.how is not MoveKind.STEALING and not move.out]
    yield from _runs(context, [move for move in running if move.scores])
    for move in moves:
        if move.how is MoveKind.STEALING:
            yield from _steal(context, move)
        elif move.out and not _is_told_by(topic, move, play):
            yield _about(context, f"runner_out_{move.how or 'running'}", move, move.end)
    if not context.ends_half:
        yield from _advances(context, [move for move in running if not move.scores])


def _is_told_by(topic: str, out: Move, play: Play) -> bool:
    """A double play is taken to be the batter and the man from first, unless more is said."""
    if topic == "double_play":
        return out.start == FIRST and play.retires_batter
    return topic == "triple_play"


def _runs(context: PlayContext, moves: list[Move]) -> Iterator[PhraseRequest]:
    names = [context.runner(move.start) for move in moves]
    if len(moves) > 1:
        yield line("score_together", runners=listed(names))
    elif moves:
        yield _about(context, "scores", moves[0], moves[0].end)


def _steal(context: PlayContext, move: Move) -> Iterator[PhraseRequest]:
    if move.is_caught_stealing:
        yield _about(context, "caught_stealing", move, move.end)
    elif move.scores or move.out or not context.ends_half:
        if move.start != context.play.saved_by_error:
            yield _about(context, "steals", move, move.start + 1)
        elif move.end == move.start:
            yield _about(context, "back_on_muff", move, move.start)
        else:
            yield _about(context, "safe_on_muff", move, move.start + 1)
        if move.end > move.start + 1:
            onward = "out_going_on" if move.out else "scores_going_on" if move.scores else "goes_on"
            yield line(onward, base=BASE_NAMES[move.end])


def _advances(context: PlayContext, moves: list[Move]) -> Iterator[PhraseRequest]:
    runners = [move for move in moves if BATTER < move.start <= move.end]
    if len(runners) == 2:
        ahead, behind = runners
        yield line(
            "two_advance",
            runner=context.runner(ahead.start),
            base=BASE_NAMES[ahead.end],
            other=context.runner(behind.start),
            other_base=BASE_NAMES[behind.end],
        )
    else:
        yield from (_about(context, "advances", move, move.end) for move in runners)
    for move in moves:
        if move.start == BATTER:
            yield _about(context, "batter_advances", move, move.end)
        elif move.end < move.start:
            yield _about(context, "goes_back", move, move.end)


def _about(context: PlayContext, topic: str, move: Move, base: int) -> PhraseRequest:
    words = {"runner": context.runner(move.start), "base": BASE_NAMES[base]}
    if move.start != BATTER:
        words["start"] = BASE_NAMES[move.start]
    if move.out and move.fielders:
        words["throws"] = write_throws(move)
    distance = "one_base" if base == move.start + 1 else "extra_bases"
    return PhraseRequest(_with_or_without_throws(topic, move), words, frozenset({distance}))
