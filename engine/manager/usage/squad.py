"""Who is on hand in a series of games that has no calendar and no roster limit."""

from collections.abc import Iterable

from engine.manager.usage.player_usage import PlayerUsage

GAMES_BETWEEN_CALL_UPS = 6
# Judged: an active roster, and the next few who would be called up.
_FIELDERS, _PITCHERS = 16, 15
# Judged: a regular keeps his place until he is this much of his season ahead of his pace.
_HOLD_ON_A_PLACE = 0.1
_AN_INSTANT = 1e-9  # Judged: so that a season's last game falls in it, and not in the next.


def call_up(
    players: Iterable[PlayerUsage], games_played: int, season_games: int, scale: float
) -> list[PlayerUsage]:
    """The men with the most work due over the next few games."""
    window = GAMES_BETWEEN_CALL_UPS / season_games
    games = games_played + GAMES_BETWEEN_CALL_UPS
    seasons, part = divmod(games / season_games - _AN_INSTANT, 1)
    fielders: dict[PlayerUsage, float] = {}  # With the batters that each is owed.
    pitchers: dict[PlayerUsage, float] = {}
    for each in players:
        player, load, real = each.player, each.load, each.player.usage
        if not real.joined <= part <= real.left + window:
            continue
        due = (seasons + min(1.0, real.share_of_stay(part))) * scale
        batters = load.starts * load.batters_per_start + each.relief_due
        owed = batters * due - each.start_batters - each.relief_batters
        if not player.is_pitcher:
            owed += real.plate_appearances * due - each.trips
        owed += _HOLD_ON_A_PLACE * (batters + real.plate_appearances)
        (pitchers if player.is_pitcher else fielders)[each] = owed
    return [
        *sorted(fielders, key=fielders.__getitem__, reverse=True)[:_FIELDERS],
        *sorted(pitchers, key=pitchers.__getitem__, reverse=True)[:_PITCHERS],
    ]
