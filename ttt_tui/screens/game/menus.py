"""The game's other menus: everyone's cards, who manages, and what each call is worth."""

from functools import partial

from engine.baseball.field import POSITION_LABELS
from engine.baseball.log import Call, Order
from engine.baseball.side import Side
from engine.manager.odds.win_expectancy import call_values, depth_values
from engine.match.match import Humans, Match
from ttt_tui.screens.game.menu_screen import Menu, Pick
from ttt_tui.screens.game.offers import CALLS, ORDERS, write_odds
from ttt_tui.screens.game.substitutions import describe


def cards(match: Match) -> Menu[None]:
    """The men in the play, and then each club's whole roster."""
    game = match.game
    in_play = [("At bat", game.batter.player), ("Pitching", game.fielding.outing.player)]
    in_play += [(f"On {base}B", game.runner(base).player) for base in sorted(game.runners)]
    picks: list[Pick[None]] = [Pick(f"{role:9}{who.name}", player=who) for role, who in in_play]
    picks += [
        Pick(side.team.title, "every player ▸", further=partial(_roster, side))
        for side in game.sides
    ]
    return Menu("Cards", picks)


def managers(match: Match) -> Menu[Humans]:
    away, home = (side.team.title for side in match.game.sides)
    choices = {
        (True, False): Pick("The visitors", away, (True, False)),
        (False, True): Pick("The home side", home, (False, True)),
        (True, True): Pick("Both", "", (True, True)),
        (False, False): Pick("Neither", "watch the computer", (False, False)),
    }
    return Menu("Who do you manage?", list(choices.values()), start=[*choices].index(match.humans))


def win_chances(match: Match) -> Menu[Call | Order]:
    """Every legal call and depth, for either side. Those open to the player can be chosen."""
    game, rules = match.game, match.setup.rules
    values = call_values(rules, game, rules.calls(game))
    open_to_player = [*match.calls(), *match.orders()]

    def pick(label: str, chance: float, move: Call | Order, remark: str) -> Pick[Call | Order]:
        gain = 100 * (chance - values[Call.SWING])
        detail = f"{chance:6.1%}  {gain:+5.1f}   {remark}"
        return Pick(label, detail, move if move in open_to_player else None)

    picks = [
        pick(CALLS[call].label, chance, call, write_odds(match, call))
        for call, chance in values.items()
    ]
    picks += [
        pick(
            ORDERS[depth],
            chance,
            Order(game.fielding.home, depth),
            "now" if depth is game.depth else "",
        )
        for depth, chance in depth_values(rules, game).items()
    ]
    note = (
        f"The chance that the {game.batting.team.short_title} win after each call, and the points "
        "that it gains on swinging away. The side in the field wants it low."
    )
    return Menu("What each call is worth", picks, note)


def leaving_unsaved() -> Menu[bool]:
    picks = [Pick("Stay", "and keep playing", False), Pick("Leave", "and lose those plays", True)]
    return Menu("The latest plays could not be saved", picks)


def _roster(side: Side) -> Menu[None]:
    roles = {man.player: POSITION_LABELS[man.position] for man in side.playing}
    roles |= dict.fromkeys(sorted(side.reserves, key=lambda player: player.is_pitcher), "")
    roles |= {player: "out" for player in side.team.players if player not in roles}
    picks: list[Pick[None]] = [
        Pick(f"{role:4}{player.name}", describe(player, player.is_pitcher), player=player)
        for player, role in roles.items()
    ]
    return Menu(side.team.title, picks)
