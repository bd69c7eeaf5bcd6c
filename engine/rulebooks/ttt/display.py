"""The cards as they are printed."""

from collections.abc import Mapping

from engine.baseball.field import CATCHER, DEFENSE, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.rulebooks.card_rows import CardCell, CardRow
from engine.rulebooks.ttt import notation
from engine.rulebooks.ttt.cards import (
    SPLITS,
    BattingRatings,
    PitchingRatings,
    card_of,
    team_card_of,
)
from engine.rulebooks.ttt.rules import lines_in_play

_HITS = {"HR": "homer", "T": "triple", "D": "double", "S": "single", "BB": "walk"}
_LIGHTS = {
    "K": ("strikeout",),
    "HBP": ("hit_by_pitch",),
    "Go": ("go",),
    "SB": ("steal_safe", "steal_out"),
    "Extra": ("extra_base",),
    "Safe": ("runner_stops", "runner_thrown_out"),
}


def card_rows(player: Player) -> list[CardRow]:
    card = card_of(player)
    batting = [_batting_row(*each) for each in notation.distinct_splits(card.batting).items()]
    grades = {"BR": player.offense.speed, "Bunt": player.offense.bunting}
    rows = [_row("Running", notation.running_ratings(card.running) | grades)]
    if errors := notation.error_ratings(card.errors):
        for glove in player.gloves:
            if glove.position in DEFENSE and (label := POSITION_LABELS[glove.position]) in errors:
                errors[label] += "".join(f" {x}" for x in (glove.range, glove.arm) if x != "--")
        rows.append(_row("Fielding", errors))
    if player.plays(CATCHER):
        rows.append(_row("Catching", notation.catching_ratings(card.behind_the_plate)))
    if player.workload is None:
        return batting + rows
    pitching = [_pitching_row(*each) for each in notation.distinct_splits(card.pitching).items()]
    pitching.append(_row("On the mound", notation.mound_ratings(card.on_the_mound)))
    return pitching + batting + rows if player.is_pitcher else batting + rows + pitching


def team_rows(team: Team) -> list[CardRow]:
    return [_row("Defense", notation.team_ratings(team_card_of(team)))]


def matchup(game: Game) -> tuple[CardRow, CardRow]:
    lefty = game.bats_left
    batting, pitching = lines_in_play(game, lefty)
    batting_title = _line_title(game.batting.home, game.fielding.outing.player.throws == "L")
    pitching_title = _line_title(game.fielding.home, lefty)
    return (
        _batting_row("", batting)._replace(title=batting_title),
        _pitching_row("", pitching)._replace(title=pitching_title),
    )


def _line_title(at_home: bool, against_lefty: bool) -> str:
    return f"{'home' if at_home else 'road'} vs {'L' if against_lefty else 'R'}"


def _lines_covered(split: str) -> tuple[str, ...]:
    """The titles of the lines that are printed as one, because they are alike.

    >>> _lines_covered("vs_left")
    ('road vs L', 'home vs L')
    """
    words = set(split.split("_")) - {"", "vs"}
    return tuple(
        _line_title(park == "home", hand == "left")
        for park, hand in SPLITS
        if words <= {park, hand}
    )


def _batting_row(split: str, line: BattingRatings) -> CardRow:
    lights = {label: (f"{name}_range",) for label, name in _HITS.items()}
    row = _row(f"Batting {split}", notation.batting_ratings(line), lights)
    return row._replace(bats_as=_lines_covered(split))


def _pitching_row(split: str, line: PitchingRatings) -> CardRow:
    lights = {label: (f"{name}_allowed", f"{name}_denied") for label, name in _HITS.items()}
    row = _row(f"Pitching {split}", notation.pitching_ratings(line), lights)
    return row._replace(pitches_as=_lines_covered(split))


def _row(
    title: str, values: Mapping[str, object], lights: Mapping[str, tuple[str, ...]] = _LIGHTS
) -> CardRow:
    cells = (
        CardCell(label, str(value), lights.get(label) or _LIGHTS.get(label, ()))
        for label, value in values.items()
    )
    return CardRow(title.replace("_", " ").strip(), tuple(cells))
