"""The cards as they are printed."""

from collections.abc import Mapping

from engine.baseball.field import DEFENSE, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.dice import NUMBERS
from engine.rulebooks.card_rows import Band, CardBox, CardCell, CardRow, Color, plain_row
from engine.rulebooks.si.boxes import ALL_WAYS, WAYS, BoxColumn, ways_of
from engine.rulebooks.si.cards import (
    BATTING_CODES,
    HIT_CODES,
    PITCHING_CODES,
    SWING,
    Code,
    card_of,
)
from engine.rulebooks.si.rules import SWINGS, WHEN_TIRED

TEAM_LABELS = ("Regulars' defense", "$")

_HANDS: dict[str, Color] = {"R": "green", "L": "red", "B": "yellow"}
_AGAINST_RIGHT, _AGAINST_LEFT = "box_against_right", "box_against_left"
_BATTING_SHARES = {"Hit": HIT_CODES, "HR": {"HR"}, "BB": {"BB", "H"}, "SO": {"SO"}}
_PITCHING_SHARES = {"Swing": {*SWINGS, "D"}, "Out": {"SO", "G", "F"}, "On": {"BB", "H", "1+"}}


def band(player: Player) -> Band:
    words = (player.name, player.real.seasons, f"T{player.throws}/B{player.bats}")
    hand = player.throws if player.is_pitcher else player.bats
    return Band("  ".join(filter(None, words)), _HANDS[hand])


def card_rows(player: Player) -> list[CardRow]:
    card = card_of(player)
    own = card.ratings
    cells = [
        CardCell("$", str(own.salary)),
        CardCell("Bunt", own.bunt),
        CardCell("Run", str(own.run)),
    ]
    cells += [CardCell(POSITION_LABELS[at], f"{card.defense[at]:+}") for at in sorted(card.defense)]
    right, left = card.batting
    if player.is_pitcher and right == left:
        boxes = _boxes(right, BATTING_CODES, _AGAINST_RIGHT, _AGAINST_LEFT)
        columns = [CardRow("Bat", (), boxes, bats_as=("vs L", "vs R"))]
    else:
        columns = [_batting(player, lefty) for lefty in (True, False)]
    if player.workload:
        cells += _stamina(player)
        columns.append(_pitching(player, tired=False))
    return [CardRow("", tuple(cells)), *columns]


def team_rows(team: Team) -> list[CardRow]:
    regulars = {at: max(team.players, key=lambda x: x.glove_at[at].starts) for at in DEFENSE}
    defense = sum(card_of(player).defense.get(at, 0) for at, player in regulars.items())
    payroll = sum(card_of(player).ratings.salary for player in team.players)
    return [plain_row("Team", dict(zip(TEAM_LABELS, (defense, payroll), strict=True)))]


def matchup(game: Game) -> tuple[CardRow, CardRow]:
    outing = game.fielding.outing
    batting = _batting(game.batter.player, outing.player.throws == "L")
    return batting, _pitching(outing.player, outing.tired)


def _batting(player: Player, lefty: bool) -> CardRow:
    column = card_of(player).batting_column(lefty)
    shares = (_share(label, column, *codes) for label, codes in _BATTING_SHARES.items())
    boxes = _boxes(column, BATTING_CODES, _AGAINST_LEFT if lefty else _AGAINST_RIGHT)
    title = "vs L" if lefty else "vs R"
    return CardRow(title, tuple(shares), boxes, bats_as=(title,))


def _pitching(player: Player, tired: bool) -> CardRow:
    column = card_of(player).pitching
    if tired:
        column = tuple(WHEN_TIRED.get(code, code) for code in column)
    shares = (_share(label, column, *codes) for label, codes in _PITCHING_SHARES.items())
    tire, second_wind = _stamina(player)
    cells = (*shares, CardCell("Now", "tired") if tired else tire, second_wind)
    boxes = _boxes(column, PITCHING_CODES, "pitchers_box")
    return CardRow("Tired" if tired else "Pitch", cells, boxes, pitches_as=("Pitch", "Tired"))


def _stamina(player: Player) -> tuple[CardCell, CardCell]:
    ratings = card_of(player).ratings
    return (
        CardCell("Tire", str(ratings.tire), ("tires", "stays_fresh")),
        CardCell("2 Wind", str(ratings.second_wind or "--"), ("second_wind", "stays_tired")),
    )


def _share(label: str, column: BoxColumn, *codes: str) -> CardCell:
    return CardCell(label, f"{ways_of(column, *codes) / ALL_WAYS:.0%}")


def _boxes(column: BoxColumn, codes: Mapping[str, Code], *readings: str) -> tuple[CardBox, ...]:
    def box(number: int, ways: int, code: str) -> CardBox:
        lit_by = tuple(f"{reading}={number}" for reading in readings)
        return CardBox(number, ways, "" if code == SWING else code, codes[code].color, lit_by)

    return tuple(map(box, NUMBERS, WAYS, column))
