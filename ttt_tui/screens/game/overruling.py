"""The menus by which a person overrules the dice or the official scorer."""

from collections.abc import Iterable, Iterator
from functools import partial

import assets
from engine.baseball.field import BATTER, occupied
from engine.baseball.game import Game
from engine.baseball.log import Turn
from engine.baseball.other_outcomes import rescorings
from engine.match.match import Match
from engine.match.overrule_options import OverruleOptions, last_play, plays_of
from engine.report.overrules import describe_overrule, write_fate, write_result
from engine.report.situation import half_inning, situation_line
from engine.text.prose import counted
from ttt_tui.screens.game.menu_screen import Menu, Pick

Replacement = tuple[int, Turn]  # A place in the log, and what is to go there.


def overrules(match: Match) -> Menu[Replacement]:
    """Those for the last play, with a way to the earlier ones."""
    menu, earlier = _play_menu(match.game, last_play(match.game)), _earlier(match)
    way = Pick("An earlier play", "hit or error, RBI, earned runs ▸", further=lambda: earlier)
    picks = [*menu.picks, way] if earlier.picks else menu.picks
    about = assets.read("help/overrule.txt")
    return Menu(menu.title, picks, menu.note, situation=situation_line(match.game), about=about)


def _earlier(match: Match) -> Menu[Replacement]:
    last = last_play(match.game)
    picks = [
        Pick(_when(before), _what(turn), further=partial(_play_menu, match.game, place))
        for place, before, turn in plays_of(match.game)
        if place < last and (turn.overrule or turn.play.runs or any(rescorings(turn.play)))
    ]
    return Menu("Which play?", picks[::-1])


def _play_menu(game: Game, place: int) -> Menu[Replacement]:
    overrule_options = OverruleOptions(game, place)
    before, turn = overrule_options.before, overrule_options.turn
    note = f"{_when(before)}: {write_result(turn.play)}."
    if turn.overrule:
        note += f" Overruled: {describe_overrule(before, turn)}."
    return Menu("Overrule", list(_picks(overrule_options)), note)


def _picks(overrule_options: OverruleOptions) -> Iterator[Pick[Replacement]]:
    before, place = overrule_options.before, overrule_options.place

    def pick(label: str, detail: str, turn: Turn) -> Pick[Replacement]:
        return Pick(label[0].upper() + label[1:], detail, (place, turn))

    def more(
        label: str, detail: str, choices: Iterable[tuple[str, Turn]]
    ) -> list[Pick[Replacement]]:
        menu = Menu(label, [pick(text, "", turn) for text, turn in choices])
        return [Pick(label, f"{detail} ▸".lstrip(), further=lambda: menu)] if menu.picks else []

    for turn in overrule_options.rescorings():
        yield pick(f"Score it: {write_result(turn.play)}", "scoring only", turn)
    for start in (*occupied(before.bases), BATTER):
        fates = [
            (write_fate(before, start, x.play.move_from(start)), x)
            for x in overrule_options.moves(start)
        ]
        now = write_fate(before, start, overrule_options.turn.play.move_from(start))
        yield from more(now, "another base, or out", fates)
    for start, batted_in, turn in overrule_options.runs_batted_in():
        name = before.runner(start).player.short_name
        yield pick(f"{name}'s run: {'an' if batted_in else 'no'} RBI", "", turn)
    for start, earned, turn in overrule_options.earned_runs():
        name = before.runner(start).player.short_name
        yield pick(f"{name}'s run: {'earned' if earned else 'unearned'}", "", turn)
    for decision, holder, others in overrule_options.decisions():
        names = [(who.name if who else "nobody", turn) for who, turn in others]
        yield from more(f"The {decision}", holder.name if holder else "nobody", names)
    yield from more(
        "Another result", "", ((write_result(x.play), x) for x in overrule_options.results())
    )
    if turn_as_thrown := overrule_options.withdrawn():
        yield pick("Withdraw the overrule", write_result(turn_as_thrown.play), turn_as_thrown)


def _when(before: Game) -> str:
    return f"{half_inning(before.inning, before.batting.home)}, {before.batter.player.short_name}"


def _what(turn: Turn) -> str:
    text = write_result(turn.play)
    if turn.play.runs:
        text += f", {counted(turn.play.runs, 'run')}"
    return f"{text} *" if turn.overrule else text
