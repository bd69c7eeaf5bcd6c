"""The cards as they are printed."""

from engine.baseball.field import DEFENSE, LEFT_FIELDER, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.profile import Glove
from engine.baseball.team import Player, Team
from engine.rulebooks.ei import notation
from engine.rulebooks.ei.cards import Batting, Card, Pitching
from engine.rulebooks.ei.rules import HIT_READINGS
from engine.rulebooks.rulebook import Cell, Row

_LIGHTS = {
    "BB": ("walk_range",),
    "K": ("strikeout",),
    "ERA": ("era_tells",),
    "PW": ("plus_walks",),
    "MW": ("minus_walks",),
    "PK": ("plus_strikeouts",),
    "MK": ("minus_strikeouts",),
}


def face(player: Player) -> list[Row]:
    card: Card = player.card
    hits = Cell("Hits", notation.write_hits(card.batting), HIT_READINGS)
    grades = (Cell("BR", player.offense.speed), Cell("Bunt", player.offense.bunting))
    rows = [Row("Batting", (hits, *_marks(card.batting))), Row("Running", grades)]
    if gloves := [_glove(each) for each in player.gloves if each.position in DEFENSE]:
        rows.append(Row("Fielding", tuple(gloves)))
    if player.workload is None:
        return rows
    pitching = _pitching_row(card.pitching)
    return [pitching, *rows] if player.is_pitcher else [*rows, pitching]


def team_face(team: Team) -> list[Row]:
    return [Row("Defense", tuple(Cell(*x) for x in notation.team_ratings(team.card).items()))]


def matchup(game: Game) -> tuple[Row, Row]:
    batting, pitcher = game.batter.player.card.batting, game.fielding.outing.player
    ends = notation.hit_ratings(batting.hits[pitcher.throws == "L"])
    hits = (
        Cell(label, end, (reading,))
        for label, end, reading in zip(("HR", "T", "D", "S"), ends, HIT_READINGS, strict=True)
    )
    return Row("Batting", (*hits, *_marks(batting))), _pitching_row(pitcher.card.pitching)


def _marks(batting: Batting) -> list[Cell]:
    marks = {"BB": batting.walks, "K": batting.strikeouts}
    return [Cell(label, mark, _LIGHTS[mark]) for label, mark in marks.items() if mark != "--"]


def _pitching_row(pitching: Pitching) -> Row:
    written = notation.pitching_ratings(pitching).items()
    return Row("Pitching", tuple(Cell(label, value, _LIGHTS[label]) for label, value in written))


def _glove(glove: Glove) -> Cell:
    grades = (glove.range, glove.arm if glove.position >= LEFT_FIELDER else "--")
    return Cell(POSITION_LABELS[glove.position], " ".join(x for x in grades if x != "--") or "--")
