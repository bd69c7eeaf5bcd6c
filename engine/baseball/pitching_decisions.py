"""Wins, losses and saves (Rules 9.17 and 9.19)."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.baseball.side import Outing, Side
from engine.baseball.stats import tally

_WIN, _LOSS, _SAVE = tally(wins=1), tally(losses=1), tally(saves=1)
_COMPLETE_GAME, _SHUTOUT = tally(complete_games=1), tally(shutouts=1)
_STARTERS_MINIMUM_OUTS = 15


class Decisions(NamedTuple):
    win: Outing
    loss: Outing
    save: Outing | None


def award(winners: Side, losers: Side, of_record: Outing, loss: Outing) -> Decisions:
    """Credit the decisions, given each side's pitcher of record when the lead last changed."""
    win = _winning_pitcher(winners.outings, of_record)
    last = winners.outing
    save = last if last is not win and _saved(last) else None
    win.tally += _WIN
    loss.tally += _LOSS
    if save:
        save.tally += _SAVE
    for side, opponents in ((winners, losers), (losers, winners)):
        if len(side.outings) == 1:
            side.outing.tally += _COMPLETE_GAME
            if opponents.runs == 0:
                side.outing.tally += _SHUTOUT
    return Decisions(win, loss, save)


def reassign(old: Decisions, winners: Side, losers: Side, numbers: Mapping[str, int]) -> Decisions:
    """Move decisions to other pitchers, numbered from 1. The winner never has the save as well."""
    win = winners.outings[numbers["win"] - 1] if "win" in numbers else old.win
    loss = losers.outings[numbers["loss"] - 1] if "loss" in numbers else old.loss
    save = winners.outing if _saved(winners.outing) else None
    if "save" in numbers:
        save = winners.outings[numbers["save"] - 1] if numbers["save"] else None
    new = Decisions(win, loss, None if save is win else save)
    for credit, was, now in zip((_WIN, _LOSS, _SAVE), old, new, strict=True):
        if was:
            was.tally -= credit
        if now:
            now.tally += credit
    return new


def is_save_situation(lead: int, runners: int) -> bool:
    """Whether a reliever who comes in now, and finishes with an inning's work, earns a save."""
    return 0 < lead <= max(3, runners + 2)


def _winning_pitcher(outings: list[Outing], of_record: Outing) -> Outing:
    if of_record.number == 0:
        qualifies = of_record.outs >= _STARTERS_MINIMUM_OUTS  # 9.17(b)
    else:
        qualifies = of_record.outs >= 3 or of_record.runs < 2  # 9.17(c): brief and ineffective.
    later = outings[of_record.number + 1 :]
    if qualifies or not later:
        return of_record
    return max(later, key=lambda outing: outing.outs - 3 * outing.runs)


def _saved(outing: Outing) -> bool:
    if outing.lead <= 0 or outing.outs == 0:
        return False
    tying_run_on_deck = outing.lead <= outing.inherited + 2
    return tying_run_on_deck or (outing.lead <= 3 and outing.outs >= 3) or outing.outs >= 9
