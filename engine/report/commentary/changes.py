"""What there is to tell of a substitution."""

from collections.abc import Iterator

from engine.baseball.field import PINCH_HITTER, PINCH_RUNNER, PITCHER
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING, Change, OutOfTurn
from engine.baseball.team import Player
from engine.report.commentary.phrases import PhraseRequest, line, plainest
from engine.report.commentary.play_context import has_real_season
from engine.text.prose import ordinal

_POSITIONS = (
    "", "pitcher", "catcher", "first base", "second base", "third base", "shortstop",
    "left field", "center field", "right field", "designated hitter",
)  # fmt: skip
_MANY_SAVES = 20


def describe_change(game: Game, change: Change) -> str:
    """A change that has not been made yet, in the plainest words."""
    return " ".join(map(plainest, change_lines(game, change)))


def change_lines(game: Game, change: Change) -> Iterator[PhraseRequest]:
    side = game.side(change.home)
    positions = {man.player: man.position for man in side.playing}
    for each in change.assignments:
        name, position = each.player.name, each.position
        is_new = each.player not in positions
        if position >= PINCH_HITTER:
            yield line(
                "pinch_runner" if position == PINCH_RUNNER else "pinch_hitter",
                when=["from_bench"] if is_new else [],
                player=name,
                replaced=side.order[each.slot].player.short_name,
            )
        elif position == PITCHER and each.player is not side.outing.player:
            yield _relief(each.player, side.outing.player, is_new)
        else:
            topic = _kind_of_move(positions.get(each.player), position)
            yield line(topic, player=name, position=_POSITIONS[position])
        joins_order = is_new and each.slot != NOT_BATTING and position < PINCH_HITTER
        if joins_order and len(change.assignments) > 1:
            yield line("bats_in", slot=ordinal(each.slot + 1))


def out_of_turn_line(game: Game, step: OutOfTurn) -> PhraseRequest:
    return line(
        "courtesy_runner" if step.base else "out_of_turn",
        player=game.batting.order[step.slot].player.name,
        replaced=game.runner(step.base).player.short_name,
    )


def _relief(pitcher: Player, replaced: Player, is_new: bool) -> PhraseRequest:
    words: dict[str, object] = {"player": pitcher.name, "replaced": replaced.short_name}
    if pitcher.real.saves >= _MANY_SAVES and has_real_season(pitcher):
        words["saves"] = pitcher.real.saves
    from_bullpen = is_new and pitcher.is_pitcher
    return PhraseRequest(("reliever",), words, frozenset({"from_bullpen"} if from_bullpen else ()))


def _kind_of_move(was: int | None, position: int) -> str:
    if was is None:
        return "enters"
    return "stays" if was >= PINCH_HITTER or was == position else "moves"
