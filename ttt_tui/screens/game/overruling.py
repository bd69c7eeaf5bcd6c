"""The menus by which a person overrules the dice or the official scorer."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.baseball.field import BATTER, occupied
from engine.baseball.game import Game
from engine.baseball.log import Turn
from engine.baseball.overrules import rescorings
from engine.match.appeals import Appeal, last_play, plays_of
from engine.match.match import Match
from engine.report.numerals import ordinal
from engine.report.rulings import write_fate, write_result, write_ruling
from ttt_tui.screens.game.menu import Menu, Pick

Overrule = tuple[int, Turn]  # A place in the log, and what is to go there.


def overrules(match: Match) -> Menu[Overrule]:
    """Those for the last play, with a way to the earlier ones."""
    menu, earlier = _play_menu(match.game, last_play(match.game)), _earlier(match)
    way = Pick("An earlier play", "hit or error, RBI, earned runs ▸", further=lambda: earlier)
    return Menu(menu.title, [*menu.picks, way] if earlier.picks else menu.picks, menu.note)


def _earlier(match: Match) -> Menu[Overrule]:
    last = last_play(match.game)
    picks = [
        Pick(_when(before), _what(turn), further=partial(_play_menu, match.game, place))
        for place, before, turn in plays_of(match.game)
        if place < last and (turn.ruling or turn.play.runs or any(rescorings(turn.play)))
    ]
    return Menu("Which play?", picks[::-1])


def _play_menu(game: Game, place: int) -> Menu[Overrule]:
    appeal = Appeal(game, place)
    before, turn = appeal.before, appeal.turn
    note = f"{_when(before)}: {write_result(turn.play)}."
    if turn.ruling:
        note += f" Overruled: {write_ruling(before, turn)}."
    return Menu("Overrule", list(_picks(appeal)), note)


def _picks(appeal: Appeal) -> Iterator[Pick[Overrule]]:
    before, place = appeal.before, appeal.place

    def pick(label: str, detail: str, turn: Turn) -> Pick[Overrule]:
        return Pick(label[0].upper() + label[1:], detail, (place, turn))

    def more(label: str, detail: str, choices: Iterable[tuple[str, Turn]]) -> list[Pick[Overrule]]:
        menu = Menu(label, [pick(text, "", turn) for text, turn in choices])
        return [Pick(label, f"{detail} ▸".lstrip(), further=lambda: menu)] * bool(menu.picks)

    for turn in appeal.rescorings():
        yield pick(f"Score it: {write_result(turn.play)}", "nobody moves", turn)
    for start in (*occupied(before.bases), BATTER):
        fates = [
            (write_fate(before, start, x.play.move_from(start)), x) for x in appeal.moves(start)
        ]
        now = write_fate(before, start, appeal.turn.play.move_from(start))
        yield from more(now, "another base, or out", fates)
    for start, batted_in, turn in appeal.runs_batted_in():
        name = before.runner(start).player.short_name
        yield pick(f"{name}'s run: {'an' if batted_in else 'no'} RBI", "", turn)
    for start, earned, turn in appeal.earned_runs():
        name = before.runner(start).player.short_name
        yield pick(f"{name}'s run: {'earned' if earned else 'unearned'}", "", turn)
    for decision, holder, others in appeal.decisions():
        names = [(who.name if who else "nobody", turn) for who, turn in others]
        yield from more(f"The {decision}", holder.name if holder else "nobody", names)
    yield from more("Another result", "", ((write_result(x.play), x) for x in appeal.results()))
    if turn_as_thrown := appeal.withdrawn():
        yield pick("Withdraw the ruling", write_result(turn_as_thrown.play), turn_as_thrown)


def _when(before: Game) -> str:
    half = "Bottom" if before.batting.home else "Top"
    return f"{half} {ordinal(before.inning)}, {before.batter.player.short_name}"


def _what(turn: Turn) -> str:
    runs = {0: "", 1: ", 1 run"}.get(turn.play.runs, f", {turn.play.runs} runs")
    return write_result(turn.play) + runs + " *" * bool(turn.ruling)
