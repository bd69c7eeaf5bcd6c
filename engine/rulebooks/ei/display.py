"""The cards as they are printed."""

from engine.baseball.field import DEFENSE, LEFT_FIELDER, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.profile import Glove
from engine.baseball.team import Player, Team
from engine.rulebooks.card_rows import CardCell, CardRow
from engine.rulebooks.ei import notation
from engine.rulebooks.ei.cards import BattingRatings, PitchingRatings, card_of, team_card_of
from engine.rulebooks.ei.rules import HIT_READINGS

_ANY_BATTER = "vs all"  # A pitcher has only one line.
_LIGHTS = {
    "BB": ("walk_range",),
    "K": ("strikeout",),
    "ERA": ("era_tells",),
    "PW": ("plus_walks",),
    "MW": ("minus_walks",),
    "PK": ("plus_strikeouts",),
    "MK": ("minus_strikeouts",),
}


def card_rows(player: Player) -> list[CardRow]:
    card = card_of(player)
    hits = CardCell("Hits", notation.write_hits(card.batting), HIT_READINGS)
    grades = (CardCell("BR", player.offense.speed), CardCell("Bunt", player.offense.bunting))
    rows = [CardRow("Batting", (hits, *_marks(card.batting))), CardRow("Running", grades)]
    if gloves := [_glove(each) for each in player.gloves if each.position in DEFENSE]:
        rows.append(CardRow("Fielding", tuple(gloves)))
    if player.workload is None:
        return rows
    pitching = _pitching_row(card.pitching)
    return [pitching, *rows] if player.is_pitcher else [*rows, pitching]


def team_rows(team: Team) -> list[CardRow]:
    return [
        CardRow(
            "Defense",
            tuple(CardCell(*x) for x in notation.team_ratings(team_card_of(team)).items()),
        )
    ]


def matchup(game: Game) -> tuple[CardRow, CardRow]:
    batting, pitcher = card_of(game.batter.player).batting, game.fielding.outing.player
    ends = notation.hit_ratings(batting.hits_against(pitcher))
    hits = (
        CardCell(label, end, (reading,))
        for label, end, reading in zip(("HR", "T", "D", "S"), ends, HIT_READINGS, strict=True)
    )
    return (
        CardRow(f"vs {pitcher.throws}", (*hits, *_marks(batting))),
        _pitching_row(card_of(pitcher).pitching)._replace(title=_ANY_BATTER),
    )


def _marks(batting: BattingRatings) -> list[CardCell]:
    marks = {"BB": batting.walks, "K": batting.strikeouts}
    return [CardCell(label, mark, _LIGHTS[mark]) for label, mark in marks.items() if mark != "--"]


def _pitching_row(pitching: PitchingRatings) -> CardRow:
    written = notation.pitching_ratings(pitching).items()
    cells = tuple(CardCell(label, value, _LIGHTS[label]) for label, value in written)
    return CardRow("Pitching", cells, pitches_as=(_ANY_BATTER,))


def _glove(glove: Glove) -> CardCell:
    grades = (glove.range, glove.arm if glove.position >= LEFT_FIELDER else "--")
    return CardCell(
        POSITION_LABELS[glove.position], " ".join(x for x in grades if x != "--") or "--"
    )
