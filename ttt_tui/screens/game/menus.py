"""The game's other menus: everyone's cards, who manages, and what each call is worth."""

from functools import partial

from engine.baseball.field import POSITION_LABELS
from engine.baseball.log import Call, Order
from engine.baseball.side import Side
from engine.baseball.team import Player
from engine.manager.odds.win_expectancy import call_values, depth_values
from engine.match.match import Humans, Match
from engine.report.background import Background
from engine.report.card_chances import GameOpposition
from engine.report.play_names import ORDER_NAMES
from engine.report.player_lists import ListedPlayer
from engine.report.situation import situation_line
from ttt_tui.screens.game.menu_screen import Menu, Pick
from ttt_tui.screens.game.offers import CALLS, write_odds


def cards(match: Match, background: Background | None = None) -> Menu[None]:
    """The men in the play, and then each team's whole roster."""
    game = match.game
    pitchers = GameOpposition(match.setup, game, game.batting.home)
    batters = GameOpposition(match.setup, game, game.fielding.home)

    def listed(player: Player, pitching: bool = False) -> ListedPlayer:
        to_date = background.so_far(game, player) if background else None
        return ListedPlayer(player, pitching, batters if pitching else pitchers, to_date=to_date)

    in_play = {
        "At bat": listed(game.batter.player),
        "Pitching": listed(game.fielding.outing.player, pitching=True),
    }
    for base in sorted(game.runners):
        in_play[f"On {base}B"] = listed(game.runner(base).player)
    picks: list[Pick[None]] = [
        Pick(f"{role:9}{man.player.name}", man=man) for role, man in in_play.items()
    ]
    picks += [
        Pick(side.team.title, "every player ▸", further=partial(_roster, match, side, background))
        for side in game.sides
    ]
    return Menu("Cards", picks, situation=situation_line(game), opens_pages=True)


def managers(match: Match) -> Menu[Humans]:
    away, home = (side.team.title for side in match.game.sides)
    choices = {
        (True, False): Pick("The visitors", away, (True, False)),
        (False, True): Pick("The home side", home, (False, True)),
        (True, True): Pick("Both", "", (True, True)),
        (False, False): Pick("Neither", "watch the computer", (False, False)),
    }
    return Menu(
        "Who do you manage?",
        list(choices.values()),
        start=[*choices].index(match.humans),
        situation=situation_line(match.game),
    )


def win_chances(match: Match) -> Menu[Call | Order]:
    """Every legal call and depth, for either side. Those open to the player can be chosen."""
    game, rules = match.game, match.setup.rules
    values = call_values(rules, game, rules.calls(game))
    open_to_player = [*match.calls(), *match.orders()]

    def pick(label: str, chance: float, move: Call | Order, remark: str) -> Pick[Call | Order]:
        gain = 100 * (chance - values[Call.SWING])
        figures = f"{chance:6.1%} to win  {gain:+5.1f} points   "
        if move in open_to_player:
            return Pick(label, figures + remark, move)
        if isinstance(move, Order) and move.order is game.depth:
            return Pick(label, figures + remark, refusal="The infield is there now.")
        remark = f"{remark}; not your call" if remark else "not your call"
        return Pick(label, figures + remark, refusal="That is not your call to make.")

    picks = [
        pick(CALLS[call].label, chance, call, write_odds(match, call))
        for call, chance in values.items()
    ]
    picks += [
        pick(
            ORDER_NAMES[depth],
            chance,
            Order(game.fielding.home, depth),
            "as it is now" if depth is game.depth else "",
        )
        for depth, chance in depth_values(rules, game).items()
    ]
    note = (
        f"The chance that the {game.batting.team.short_title} win the game after each call. "
        "The side in the field wants it low."
    )
    return Menu(
        "What each call is worth",
        picks,
        note,
        situation=situation_line(game),
        headings=f"{'The game':>13}  {'vs swinging':>12}   This play",
    )


def leaving_unsaved() -> Menu[bool]:
    picks = [Pick("Stay", "and keep playing", False), Pick("Leave", "and lose those plays", True)]
    return Menu("The latest plays could not be saved", picks)


def _roster(match: Match, side: Side, background: Background | None) -> Menu[None]:
    roles = {man.player: POSITION_LABELS[man.position] for man in side.playing}
    roles |= dict.fromkeys(sorted(side.reserves, key=lambda player: player.is_pitcher), "")
    roles |= {player: "out" for player in side.team.players if player not in roles}
    opposition = GameOpposition(match.setup, match.game, side.home)
    picks: list[Pick[None]] = []
    for player, role in roles.items():
        to_date = background.so_far(match.game, player) if background else None
        man = ListedPlayer(player, player.is_pitcher, opposition, role, to_date=to_date)
        picks.append(Pick(player.name, man=man))
    return Menu(side.team.title, picks)
