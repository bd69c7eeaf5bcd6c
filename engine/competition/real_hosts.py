"""Where and when each real postseason series was played."""

import tomllib
from datetime import date
from functools import cache
from typing import NamedTuple

import assets
from rosters.records import RealSeries

_ORDERS = {1: "H", 3: "HHH", 5: "HHAAH", 7: "HHAAAHH"}  # By the series' length.
_TWO_THEN_THREE = "HHAAA"
_TWO_THEN_THREE_YEARS = (*range(1969, 1998), 2012)
_PLAYOFFS_BY_RECORD, _WORLD_SERIES_BY_RECORD = 1998, 2017  # From these years.


class RealHosts(NamedTuple):
    first_day: date
    home_field: str  # The code of the club that had the odd game.
    order: str  # For each game, `H` in that club's park and `A` in the other's.
    went_by_record: bool  # And not by turns.


def real_hosts(series: RealSeries, best_of: int) -> RealHosts | None:
    """None before 1903, in the Negro Leagues, and for a season newer than the table."""
    written = _table().get(str(series.year), {}).get(series.round)
    if written is None:
        return None
    host, day, *irregular = written.split()
    order = irregular[0] if irregular else _ORDERS.get(best_of, "")
    if best_of == len(_TWO_THEN_THREE) and series.year in _TWO_THEN_THREE_YEARS:
        order = _TWO_THEN_THREE
    # An imported database may have other teams or another length under the same name.
    if host not in (series.winner, series.loser) or len(order) != best_of:
        return None
    if order.count("A") > order.count("H"):
        host = series.loser if host == series.winner else series.winner
        order = order.translate(str.maketrans("HA", "AH"))
    since = _WORLD_SERIES_BY_RECORD if series.round == "WS" else _PLAYOFFS_BY_RECORD
    return RealHosts(date.fromisoformat(f"{series.year}-{day}"), host, order, series.year >= since)


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(assets.read("postseason_hosts.toml"))
