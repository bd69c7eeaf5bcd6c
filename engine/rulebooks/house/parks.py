"""A park's surface and fences. The `parks` chart lists those that are known, or were edited."""

import re
from functools import lru_cache

from engine.rulebooks.card_rows import CardRow, plain_row
from engine.rulebooks.charts import Charts, Park

USUAL_FENCES = (8, 8, 8)

_SEASONS = re.compile(r"([0-9]{4})(?:\.\.([0-9]{4}))?-(.+)")


@lru_cache(maxsize=256)
def park_of(charts: Charts, team_id: str) -> Park:
    """A club's home park. The last line of the chart that covers it wins, an exact one first."""
    parks = charts.charts["parks"].parks
    covering = (parks[key] for key in reversed(parks) if _covers(key, team_id))
    return parks.get(team_id) or next(covering, Park())


def park_row(charts: Charts, team_id: str) -> CardRow:
    park = park_of(charts, team_id)
    fences = zip(("LF", "CF", "RF"), park.fences or USUAL_FENCES, strict=True)
    heights = {f"{field} fence": f"{feet} ft" for field, feet in fences}
    return plain_row("Home park", {"Surface": park.surface} | heights)


def _covers(key: str, team_id: str) -> bool:
    """
    >>> _covers("1970..1995-SLN", "1995-SLN"), _covers("1970..1995-SLN", "1996-SLN")
    (True, False)
    """
    span, team = _SEASONS.fullmatch(key), _SEASONS.fullmatch(team_id)
    return bool(span and team and span[3] == team[3] and span[1] <= team[1] <= (span[2] or span[1]))
