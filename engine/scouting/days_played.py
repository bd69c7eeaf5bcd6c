"""The days on which each man played for each of his clubs, as a stored season shows them."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from engine.scouting.stored_seasons import listed_games, play_by_play, real_players, regular_games
from rosters import imports

Member = tuple[str, str]  # Retrosheet's ids for a player and his club.


@imports.cached(2)
def days_played(year: int, *, with_postseason: bool) -> Mapping[Member, list[date]]:
    """A day for each game that he is known to have played, in order."""
    listed = listed_games(year) if with_postseason else regular_games(year)
    days_of_games = {game.id: game.day for game in listed}
    games: dict[Member, dict[str, date]] = defaultdict(dict)
    for game in listed:
        for side in game.sides:
            for player in (side.pitcher, *(batter for batter, _ in side.order)):
                games[player, side.club][game.id] = game.day
    for player, real in real_players(year).items():
        for club, ids in real.games.items():
            games[player, club] |= {x: days_of_games[x] for x in ids if x in days_of_games}
    days = {member: sorted(own.values()) for member, own in games.items()}
    # Of a man's games off the bench, an import of format 1 kept only the first.
    season = play_by_play(year)
    tallies_by_club = season.tallies if season else {}
    for club, tallies in tallies_by_club.items():
        for player, tally in tallies.items():
            if tally.joined not in days.setdefault((player, club), []):
                days[player, club].insert(0, tally.joined)
    return days
