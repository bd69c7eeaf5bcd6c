"""A club's usual real lineup, from a downloaded season, for a single game."""

from collections import Counter
from collections.abc import Sequence

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.baseball.lineup import Lineup, is_whole_order
from engine.baseball.team import Player, Team
from engine.manager.lineup_edits import with_designated_hitter
from engine.manager.lineups import regular_lineup
from engine.manager.named_lineups import named_order
from engine.scouting.stored_seasons import regular_games
from rosters import bundle

Order = tuple[tuple[Player, int], ...]  # Each batter with his position.

_FEWEST_GAMES = 15  # To show what is usual.
_FOR_THE_WHOLE_ORDER = 3  # A game with this very order counts as much as three men in their places.


def usual_lineup(team: Team, pitcher: Player, opponent: Player, uses_dh: bool) -> Lineup:
    """The one that its roster names, its most typical against that hand, or the manager's own."""
    if team.order:
        return Lineup.of(team, named_order(team, pitcher, uses_dh), pitcher)
    games = _real_orders(team, pitcher)
    same_rule = [game for game in games if _has_hitter(game[0]) == uses_dh]
    same_hand = [game for game in same_rule if game[1] == opponent.throws]
    for like_games in (same_hand, same_rule, games):
        if len(like_games) >= _FEWEST_GAMES:
            order = _most_typical([order for order, _ in like_games])
            return with_designated_hitter(Lineup.of(team, order, pitcher), uses_dh)
    return regular_lineup(team, pitcher, opponent, uses_dh)


def _real_orders(team: Team, pitcher: Player) -> list[tuple[Order, str]]:
    """Each real order that this pitcher could play behind, with the opposing starter's hand."""
    if team.id not in bundle.clubs() or not (games := regular_games(team.year)):
        return []
    hands = {x.retro_id: x.throws for roster in bundle.season(team.year) for x in roster.players}
    players = team.by_retro_id()
    orders = []
    for game in games:
        for own, theirs in (game.sides, game.sides[::-1]):
            if own.club != team.retro_code or not all(man in players for man, _ in own.order):
                continue
            order = tuple((pitcher if at == PITCHER else players[man], at) for man, at in own.order)
            if _is_playable(order, pitcher):
                orders.append((order, hands.get(theirs.pitcher, "")))
    return orders


def _is_playable(order: Order, pitcher: Player) -> bool:
    in_the_field = dict(order).get(pitcher, PITCHER) not in (PITCHER, DESIGNATED_HITTER)
    return is_whole_order(order) and not in_the_field


def _has_hitter(order: Order) -> bool:
    return any(position == DESIGNATED_HITTER for _, position in order)


def _most_typical(orders: Sequence[Order]) -> Order:
    """The order whose men most often batted in those places, and played those positions."""
    whole = Counter(orders)
    places = Counter((man, place) for order in orders for place, (man, _) in enumerate(order))
    positions = Counter(spot for order in orders for spot in order)

    def typicality(order: Order) -> int:
        men = sum(places[man, place] + positions[man, at] for place, (man, at) in enumerate(order))
        return men + _FOR_THE_WHOLE_ORDER * whole[order]

    return max(whole, key=typicality)
