"""Who else could have played in a real game, and how rested the pitchers were.

The files name only the men who played, so the day's roster is inferred from the games around it.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import date

from engine.baseball.lineup import Lineup
from engine.baseball.profile import MOST_DAYS_OFF
from engine.baseball.side import Side
from engine.baseball.team import Player, Team
from engine.competition.config import ClubEntry
from engine.competition.season.daily_roster import roster_limits
from engine.errors import TttError
from engine.history.listings import Listing, listings_of
from engine.history.teams import game_without_cards
from engine.imports.retrosheet.event_file import stored_game
from engine.manager.usage.tracker import UsageTracker
from engine.scouting.stored_seasons import real_players
from rosters.real_games import RealPlayer

_SEPTEMBER, _LAST_YEAR_OF_CALL_UPS = 9, 2019
_CALLED_UP = 7  # Days. In September, anyone who played this near the game is on the bench.
_LONGEST_GAP = 30  # Days. A man who did not play this near the game was elsewhere, or hurt.
_OUTSIDE_HIS_STAY = 3  # Days before his first game or after his last count this many times.


def with_real_bench(lineup: Lineup, listing: Listing, played: Collection[str]) -> Lineup:
    """`played` has the ids of those who appeared in the game. They are always on the roster."""
    team = lineup.team
    roster = _days_roster(team, listing, played)
    reserves = [each for each in lineup.reserves if each in roster]
    tracker = _recent_work(team, listing)
    resting = [
        each
        for each in reserves
        if each.is_pitcher and each.retro_id not in played and not tracker.is_rested(each)
    ]
    return replace(
        lineup,
        reserves=reserves,
        needs_work=dict.fromkeys(resting, 0.0),
        worked=tracker.worked,
        rest=tracker.rest,
    )


def _days_roster(team: Team, listing: Listing, played: Collection[str]) -> list[Player]:
    """Those who played nearest to the day, up to the size of that year's rosters."""
    day = listing.game.day
    listings, people = listings_of(day.year), real_players(day.year)
    away = {}
    for player in team.players:
        if player.retro_id in played:
            away[player] = -1
        elif player.retro_id in people:
            away[player] = _days_away(people[player.retro_id], team, listing, listings)
    near = sorted((x for x in away if away[x] <= _LONGEST_GAP), key=away.__getitem__)
    size, _ = roster_limits(team, ClubEntry(team.id, team.title, team.short_title))
    has_call_ups = day.month >= _SEPTEMBER and day.year <= _LAST_YEAR_OF_CALL_UPS
    always = _CALLED_UP if has_call_ups and listing.game.is_regular else -1
    return [each for rank, each in enumerate(near) if rank < size or away[each] <= always]


def _days_away(man: RealPlayer, team: Team, game: Listing, listings: Mapping[str, Listing]) -> int:
    """From the game to his nearest for this team, with no game for another team in between."""
    day, never = game.game.day, _LONGEST_GAP + 1
    career = sorted(
        (listings[each].game.day, club, listings[each].game.kind)
        for club, ids in man.games.items()
        for each in ids
        if each in listings
    )
    if not game.game.is_regular:
        rounds = {kind for _, club, kind in career if club == team.retro_code}
        if game.game.kind in rounds:
            return 0
        if _is_regular_player(team, career) and len(rounds) == 1:
            return never  # He would have played if he could.
    before = [each for each in career if each[0] <= day][-1:]
    after = [each for each in career if each[0] > day][:1]
    gaps = [abs((when - day).days) for when, club, _ in before + after if club == team.retro_code]
    if len(gaps) == 1 and game.game.is_regular:
        return gaps[0] * _OUTSIDE_HIS_STAY
    return min(gaps, default=never)


def _is_regular_player(team: Team, career: Collection[object]) -> bool:
    return 3 * len(career) >= 2 * team.habits.games


def _recent_work(team: Team, listing: Listing) -> UsageTracker:
    """The team's pitching in the days before, as a season would have counted it."""
    tracker, players = UsageTracker(team), {each.retro_id: each for each in team.players}
    today = listing.game.day
    for day, side in _recent_sides(team, listing):
        outings = [each for each in side.outings if each.player.retro_id in players]
        for outing in outings:
            outing.player = players[outing.player.retro_id]  # The same man, with his card.
        tracker.record_pitching(MOST_DAYS_OFF + 1 - (today - day).days, outings)
    tracker.start_day(MOST_DAYS_OFF + 1, team.players)
    return tracker


def _recent_sides(team: Team, listing: Listing) -> Iterator[tuple[date, Side]]:
    today = listing.game.day
    for each in listings_of(today.year).values():
        game = each.game
        if game.id == listing.game.id:
            return
        is_ours = team.retro_code in (game.away.club, game.home.club)
        if (
            is_ours
            and (today - game.day).days <= MOST_DAYS_OFF
            and (records := stored_game(game.id))
        ):
            try:
                sides = game_without_cards(records).sides
            except TttError:
                continue  # Its pitchers pass for rested.
            yield game.day, next(side for side in sides if side.team.id == team.id)
