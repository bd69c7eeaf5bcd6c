"""Wins, losses and saves (Rules 9.17 and 9.19), and the unofficial holds and blown saves."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.baseball.side import Outing, Side
from engine.baseball.stats import tally

_WIN, _LOSS, _SAVE = tally(wins=1), tally(losses=1), tally(saves=1)
_HOLD, _BLOWN_SAVE = tally(holds=1), tally(blown_saves=1)
_COMPLETE_GAME, _SHUTOUT = tally(complete_games=1), tally(shutouts=1)
STARTERS_MINIMUM_OUTS = 15  # For a win.


class Decisions(NamedTuple):
    win: Outing
    loss: Outing
    save: Outing | None


def award(winners: Side, losers: Side, of_record: Outing, loss: Outing) -> Decisions:
    """Credit the decisions, given each side's pitcher of record when the lead last changed."""
    win = _winning_pitcher(winners.turns_on_mound, of_record)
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
    decisions = Decisions(win, loss, save)
    for outing in _holders(winners, losers, decisions):
        outing.tally += _HOLD
    return decisions


def charge_blown_save(side: Side) -> None:
    """The tying run has scored. It is the failure of the man on the mound, whoever put it on."""
    outing = side.outing
    if _had_save_chance(side, outing) and not outing.stats.blown_saves:
        outing.tally += _BLOWN_SAVE


def reassign(old: Decisions, winners: Side, losers: Side, numbers: Mapping[str, int]) -> Decisions:
    """Move decisions to other pitchers, numbered from 1. The winner never has the save as well."""
    win = winners.turns_on_mound[numbers["win"] - 1] if "win" in numbers else old.win
    loss = losers.turns_on_mound[numbers["loss"] - 1] if "loss" in numbers else old.loss
    save = winners.outing if _saved(winners.outing) else None
    if "save" in numbers:
        save = winners.turns_on_mound[numbers["save"] - 1] if numbers["save"] else None
    new = Decisions(win, loss, None if save is win else save)
    for credit, was, now in zip((_WIN, _LOSS, _SAVE), old, new, strict=True):
        if was:
            was.tally -= credit
        if now:
            now.tally += credit
    for outing in _holders(winners, losers, old):
        outing.tally -= _HOLD
    for outing in _holders(winners, losers, new):
        outing.tally += _HOLD
    return new


def is_save_situation(lead: int, runners: int) -> bool:
    """Whether a reliever who comes in now, and finishes with an inning's work, earns a save."""
    return 0 < lead <= max(3, runners + 2)


def _had_save_chance(side: Side, outing: Outing) -> bool:
    """A man who takes over a lead from a starter short of five innings stands to win instead."""
    if outing.number == 0 or not is_save_situation(outing.lead, outing.inherited):
        return False
    return outing.number > 1 or side.outings[0].outs >= STARTERS_MINIMUM_OUTS


def _holders(winners: Side, losers: Side, decisions: Decisions) -> list[Outing]:
    """Those who came in with a chance of a save, got an out, and handed on the lead."""
    return [
        outing
        for side in (winners, losers)
        for outing in side.outings
        if outing is not side.outing
        and _had_save_chance(side, outing)
        and outing.outs > 0
        and outing is not decisions.win
        and outing is not decisions.save
        and not outing.stats.blown_saves
    ]


def _winning_pitcher(turns_on_mound: list[Outing], of_record: Outing) -> Outing:
    if of_record.number == 0:
        qualifies = of_record.outs >= STARTERS_MINIMUM_OUTS  # 9.17(b)
    else:
        qualifies = of_record.outs >= 3 or of_record.runs < 2  # 9.17(c): brief and ineffective.
    after = turns_on_mound[of_record.number + 1 :]
    later = [outing for outing in after if outing.number and outing is not of_record]
    if qualifies or not later:
        return of_record
    # 9.17(b) Comment: of two relievers who did about as well, the earlier has the presumption.
    return max(later, key=lambda outing: outing.outs - 3 * outing.runs - outing.number)


def _saved(outing: Outing) -> bool:
    outs = outing.outs - outing.outs_before
    if outing.number == 0 or outing.lead <= 0 or outs == 0:
        return False
    tying_run_on_deck = outing.lead <= outing.inherited + 2
    return tying_run_on_deck or (outing.lead <= 3 and outs >= 3) or outs >= 9
