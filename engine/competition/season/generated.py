"""Generates the full schedule of a real season, for the leagues whose real one is not stored."""

from collections.abc import Collection, Iterator, Sequence

from engine.competition.config import ClubEntry
from engine.competition.formats import opponents
from engine.competition.formats.calendars import Calendar, real_calendar
from engine.competition.formats.fitted_schedule import fitted_season
from engine.competition.formats.fixtures import DatedGame
from engine.scouting.league_season import interleague_share
from rosters.records import Club


def generated_games(
    clubs: Sequence[Club],
    entries: Sequence[ClubEntry],
    games: Sequence[int],
    among: Collection[int],
    usual: Calendar,
    seed: int,
) -> Iterator[DatedGame]:
    """The games of the clubs `among` these. A league has its own dates, or else the `usual`."""
    year = clubs[0].year
    leagues: dict[str, list[int]] = {}
    for club in sorted(among):
        leagues.setdefault("" if interleague_share(year) else entries[club].league, []).append(club)
    for numbers in leagues.values():
        own_games = [games[club] for club in numbers]
        shares = opponents.as_in_year([entries[club] for club in numbers], own_games, year)
        calendar = real_calendar([clubs[club] for club in numbers]) or usual
        for day, away, home in fitted_season(shares, own_games, calendar, seed):
            yield DatedGame(day, numbers[away], numbers[home])
