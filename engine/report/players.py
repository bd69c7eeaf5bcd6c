"""A player's name and real season, as lists and cards show them."""

from collections.abc import Iterable

from engine.baseball.field import POSITION_LABELS
from engine.baseball.profile import is_mainly_pitcher
from engine.baseball.stats import Stats, write_average, write_era, write_innings
from engine.baseball.team import Player, RealLine
from engine.scouting.custom_club import NO_BATTING
from engine.scouting.teams import real_line
from engine.teams.custom.players import is_on_staff, is_starter
from rosters.records import PlayerSeason

_AT_BATS_FOR_AN_AVERAGE = 10


def heading(player: Player) -> str:
    return f"{player.name}  {player.positions}  bats {player.bats}, throws {player.throws}"


def batting_figures(player: Player, real: RealLine | None = None) -> tuple[str, str]:
    """How well he really hit, and how often. `real` may have his other teams too."""
    real = real or player.real
    if NO_BATTING in player.estimated:
        return f"{'--':>4} -- HR", " -- AB"
    average = write_average(real.average)
    return f"{average} {real.homers:2} HR", f"{real.at_bats:3} AB"


def pitching_figures(player: Player, real: RealLine | None = None) -> tuple[str, str]:
    real = real or player.real
    era = era_or_dashes(real).rjust(5)
    return f"{real.wins:2}-{real.losses:<2} {era}", f"{write_innings(real.outs):>5} IP"


def batting_to_date(line: Stats) -> str:
    """A few at-bats say more as they are than as an average.

    >>> batting_to_date(Stats(at_bats=6, hits=2)), batting_to_date(Stats(at_bats=40, hits=12))
    ('2 for 6', '.300 0 HR')
    """
    if line.at_bats >= _AT_BATS_FOR_AN_AVERAGE:
        return f"{write_average(line.average)} {line.homers} HR"
    return f"{line.hits} for {line.at_bats}" + (f" {line.homers} HR" if line.homers else "")


def pitching_to_date(line: Stats) -> str:
    return f"{line.wins}-{line.losses} {era_or_dashes(line)}"


def era_or_dashes(line: Stats | RealLine) -> str:
    """
    >>> [era_or_dashes(Stats(outs=outs, earned_runs=3)) for outs in (27, 0)]
    ['3.00', '--']
    """
    return write_era(line.earned_run_average) if line.outs else "--"


def record_and_era(line: Stats | RealLine) -> str:
    return f"{line.wins}-{line.losses}, {era_or_dashes(line)}"


def real_caption(player: Player) -> str:
    """What he really did at his main job, without the padding that lines up a list."""
    if not player.is_pitcher and NO_BATTING in player.estimated:
        return "no batting statistics"
    figures = pitching_figures(player) if player.is_pitcher else batting_figures(player)
    return "  ".join(" ".join(each.split()) for each in figures)


def unrated(season: PlayerSeason) -> Player:
    """Enough of a man to list him. He has no card."""
    return Player(season.id, season.name, season.last_name, "R", "R", real=real_line(season))


def season_in_brief(season: PlayerSeason) -> tuple[str, str]:
    """His main position, and what he did there, before he has been rated."""
    man = unrated(season)
    if is_mainly_pitcher(season.pitching.games if season.pitching else None, season.fielding):
        return "SP" if is_starter(season) else "RP", " ".join(pitching_figures(man))
    busiest = max(season.fielding, key=lambda line: line.games, default=None)
    position = POSITION_LABELS[busiest.position] if busiest else "PH"
    rates, at_bats = batting_figures(man)
    if is_on_staff(season):
        return position, f"{rates} {pitching_figures(man)[0]}"
    return position, f"{rates}   {at_bats}"


def roster_order(players: Iterable[Player]) -> list[Player]:
    """Batters and then pitchers, the busiest first."""

    def place(player: Player) -> tuple[bool, int]:
        return player.is_pitcher, -(player.real.outs if player.is_pitcher else player.real.at_bats)

    return sorted(players, key=place)
