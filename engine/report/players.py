"""A player's name and real season, as lists and cards show them."""

from collections.abc import Iterable

from engine.baseball.stats import write_average, write_innings
from engine.baseball.team import Player
from engine.scouting.custom_club import NO_BATTING


def heading(player: Player) -> str:
    return f"{player.name}  {player.positions}  bats {player.bats}, throws {player.throws}"


def batting_figures(player: Player) -> tuple[str, str]:
    """How well he really hit, and how often."""
    real = player.real
    if NO_BATTING in player.estimated:
        return f"{'--':>4} -- HR", " -- AB"
    average = write_average(real.average)
    return f"{average} {real.homers:2} HR", f"{real.at_bats:3} AB"


def pitching_figures(player: Player) -> tuple[str, str]:
    real = player.real
    era = f"{real.earned_run_average:5.2f}"[:5] if real.outs else "   --"
    return f"{real.wins:2}-{real.losses:<2} {era}", f"{write_innings(real.outs):>5} IP"


def real_caption(player: Player) -> str:
    """What he really did at his main job, without the padding that lines up a list."""
    figures = pitching_figures(player) if player.is_pitcher else batting_figures(player)
    return "  ".join(" ".join(each.split()) for each in figures)


def roster_order(players: Iterable[Player]) -> list[Player]:
    """Batters and then pitchers, the busiest first."""

    def place(player: Player) -> tuple[bool, int]:
        return player.is_pitcher, -(player.real.outs if player.is_pitcher else player.real.at_bats)

    return sorted(players, key=place)
