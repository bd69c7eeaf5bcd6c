"""The cards as they are printed."""

from collections.abc import Mapping

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.dice import NUMBERS
from engine.rulebooks.rulebook import Band, Box, Cell, Color, Row
from engine.rulebooks.si.boxes import ALL_WAYS, WAYS, Column, ways_of
from engine.rulebooks.si.cards import (
    BATTING_CODES,
    HIT_CODES,
    PITCHING_CODES,
    SWING,
    Code,
    card_of,
)
from engine.rulebooks.si.rules import SWINGS, WHEN_TIRED

_HANDS: dict[str, Color] = {"R": "green", "L": "red", "B": "yellow"}
_BATTERS_BOX = ("box_against_right", "box_against_left")
_BATTING_SHARES = {"Hit": HIT_CODES, "HR": {"HR"}, "BB": {"BB", "H"}, "SO": {"SO"}}
_PITCHING_SHARES = {"Swing": {*SWINGS, "D"}, "Out": {"SO", "G", "F"}, "On": {"BB", "H", "1+"}}


def band(player: Player) -> Band:
    words = (player.name, player.real.seasons, f"T{player.throws}/B{player.bats}")
    hand = player.throws if player.is_pitcher else player.bats
    return Band("  ".join(filter(None, words)), _HANDS[hand])


def face(player: Player) -> list[Row]:
    card = card_of(player)
    own = card.ratings
    cells = [Cell("$", str(own.salary)), Cell("Bunt", own.bunt), Cell("Run", str(own.run))]
    cells += [Cell(POSITION_LABELS[at], f"{number:+}") for at, number in card.defense.items()]
    right, left = card.batting
    if player.is_pitcher and right == left:
        columns = [Row("Bat", (), _boxes(right, BATTING_CODES, *_BATTERS_BOX))]
    else:
        columns = [_batting(player, lefty) for lefty in (True, False)]
    if player.workload:
        cells += _stamina(player)
        columns.append(_pitching(player, tired=False))
    return [Row("", tuple(cells)), *columns]


def team_face(team: Team) -> list[Row]:
    regulars = {at: max(team.players, key=lambda x: x.glove_at[at].starts) for at in DEFENSE}
    defense = sum(card_of(player).defense.get(at, 0) for at, player in regulars.items())
    payroll = sum(card_of(player).ratings.salary for player in team.players)
    return [Row("Team", (Cell("Regulars' defense", str(defense)), Cell("$", str(payroll))))]


def matchup(game: Game) -> tuple[Row, Row]:
    outing = game.fielding.outing
    batting = _batting(game.batter.player, outing.player.throws == "L")
    return batting, _pitching(outing.player, outing.tired)


def _batting(player: Player, lefty: bool) -> Row:
    column = card_of(player).batting[lefty]
    shares = (_share(label, column, *codes) for label, codes in _BATTING_SHARES.items())
    boxes = _boxes(column, BATTING_CODES, _BATTERS_BOX[lefty])
    return Row("vs L" if lefty else "vs R", tuple(shares), boxes)


def _pitching(player: Player, tired: bool) -> Row:
    column = card_of(player).pitching
    if tired:
        column = tuple(WHEN_TIRED.get(code, code) for code in column)
    shares = (_share(label, column, *codes) for label, codes in _PITCHING_SHARES.items())
    tire, second_wind = _stamina(player)
    cells = (*shares, Cell("Now", "tired") if tired else tire, second_wind)
    return Row("Tired" if tired else "Pitch", cells, _boxes(column, PITCHING_CODES, "pitchers_box"))


def _stamina(player: Player) -> tuple[Cell, Cell]:
    ratings = card_of(player).ratings
    return (
        Cell("Tire", str(ratings.tire), ("tires", "stays_fresh")),
        Cell("2 Wind", str(ratings.second_wind or "--"), ("second_wind", "stays_tired")),
    )


def _share(label: str, column: Column, *codes: str) -> Cell:
    return Cell(label, f"{ways_of(column, *codes) / ALL_WAYS:.0%}")


def _boxes(column: Column, codes: Mapping[str, Code], *readings: str) -> tuple[Box, ...]:
    def box(number: int, ways: int, code: str) -> Box:
        lit_by = tuple(f"{reading}={number}" for reading in readings)
        return Box(number, ways, "" if code == SWING else code, codes[code].color, lit_by)

    return tuple(map(box, NUMBERS, WAYS, column))
