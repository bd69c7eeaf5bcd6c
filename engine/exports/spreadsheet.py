"""Tables as CSV that a spreadsheet opens as it stands."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.baseball.field import POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.log import NOT_BATTING
from engine.baseball.side import Side
from engine.baseball.stats import Stats
from engine.baseball.totals import TeamTotals
from engine.report.box_score import overruled

CsvValue = str | int | float

# Lahman's column names. Pitching columns have `P_` before them where batting has the same name.
_BATTING_AND_FIELDING = {
    "PA": "plate_appearances", "AB": "at_bats", "R": "runs", "H": "hits", "2B": "doubles",
    "3B": "triples", "HR": "homers", "RBI": "runs_batted_in", "BB": "walks",
    "IBB": "intentional_walks", "HBP": "hit_by_pitch", "SO": "strikeouts", "SH": "sacrifices",
    "SF": "sacrifice_flies", "GIDP": "grounded_into_double_plays", "SB": "steals",
    "CS": "caught_stealing", "PO": "putouts", "A": "assists", "E": "errors", "PB": "passed_balls",
}  # fmt: skip
_PITCHING = {
    "W": "wins", "L": "losses", "SV": "saves", "GS": "starts", "CG": "complete_games",
    "SHO": "shutouts", "IPouts": "outs", "BFP": "plate_appearances", "P_H": "hits", "P_R": "runs",
    "ER": "earned_runs", "P_HR": "homers", "P_BB": "walks", "P_HBP": "hit_by_pitch",
    "P_SO": "strikeouts", "WP": "wild_pitches", "BK": "balks",
}  # fmt: skip
STAT_HEADINGS = (*_BATTING_AND_FIELDING, *_PITCHING)

_GAME_HEADINGS = ("side", "team", "id", "name", "order", "positions", *STAT_HEADINGS, "overruled")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Without it, Excel reads UTF-8 as the local code page.
_BYTE_ORDER_MARK = "\ufeff"


def game_csv(game: Game) -> str:
    """One row for each player who took part."""
    rows = (row for side in game.sides for row in _player_rows(game, side))
    return table_csv(_GAME_HEADINGS, rows)


def table_csv(headings: Sequence[str], rows: Iterable[Sequence[CsvValue]]) -> str:
    """Any table. Save it as UTF-8, with its line endings as they are."""
    stream = io.StringIO()
    csv.writer(stream).writerows(map(_inert, row) for row in (headings, *rows))
    return _BYTE_ORDER_MARK + stream.getvalue()


def stat_cells(batting: Stats, pitching: Stats | None) -> list[CsvValue]:
    """A player's cells under `STAT_HEADINGS`, for a game or for any number of them."""
    return [
        *(getattr(batting, field) for field in _BATTING_AND_FIELDING.values()),
        *(getattr(pitching, field) if pitching else "" for field in _PITCHING.values()),
    ]


def _player_rows(game: Game, side: Side) -> Iterator[list[CsvValue]]:
    overrule_counts = Counter(batter for batter, _ in overruled(game, side))
    totals = TeamTotals.of_game(side)
    in_order = sorted(side.appearances, key=lambda man: man.slot)
    for player in dict.fromkeys(man.player for man in in_order):
        own = [man for man in in_order if man.player is player]  # A two-way starter has two.
        place = side.team.players.index(player)
        pitching = totals.pitcher(place) if place in totals.pitching else None
        yield [
            "home" if side.home else "away",
            side.team.title,
            player.id,
            player.name,
            "" if own[0].slot == NOT_BATTING else own[0].slot + 1,
            "-".join(POSITION_LABELS[position] for man in own for position in man.positions),
            *stat_cells(totals.batter(place), pitching),
            overrule_counts[player],
        ]


def _inert(cell: CsvValue) -> CsvValue:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it.

    >>> _inert("=1+1"), _inert(-2)
    ("'=1+1", -2)
    """
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
    )
