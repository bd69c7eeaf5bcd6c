"""How long a pitcher rests, for the computer's choices and for a warning to the player."""

_SHORT_START = 12  # Judged: batters. After no more than these, one day off is enough.
_RELIEF_BATTERS_FOR_A_DAY = 8  # Judged: about two innings.


def days_off_needed(batters: int, was_start: bool, starters_days_off: int) -> int:
    """After one outing. `starters_days_off` are what his team gives after a full start.

    >>> [days_off_needed(batters, True, 3) for batters in (12, 13)]
    [1, 3]
    >>> [days_off_needed(batters, False, 3) for batters in (7, 8, 16)]
    [0, 1, 2]
    """
    if not was_start:
        return batters // _RELIEF_BATTERS_FOR_A_DAY
    return starters_days_off if batters > _SHORT_START else 1
