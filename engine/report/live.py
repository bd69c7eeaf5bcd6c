"""Everything that a live screen tells about a match, gathered once after each step."""

from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Turn
from engine.baseball.team import Player
from engine.match.match import Match
from engine.match.recorder import Pending
from engine.report.box_score import BoxScore, box_score
from engine.report.commentary import Commentary, Remark
from engine.report.explanation import Throw, explain
from engine.report.scorecard import Scorecard, scorecards
from engine.rulebooks.card_rows import CardCell, CardRow
from engine.text.prose import paragraphs


class PlayView(NamedTuple):
    """A play's dice, with the batter's and the pitcher's cards."""

    cards: tuple[tuple[Player, CardRow], tuple[Player, CardRow]]  # The batter's, and the pitcher's.
    throws: list[Throw]
    readings: frozenset[str]  # A cell is lit if one of these is in its `lit_by`.


class LiveReport(NamedTuple):
    game: Game
    box: BoxScore
    scorecards: tuple[Scorecard, Scorecard]
    remarks: list[Remark]
    coming: PlayView  # Not yet thrown.
    last: PlayView | None  # The play just made, or the one that has stopped for a decision.
    latest: list[Remark]  # On that play, and on the changes made since.
    welcome: list[str]  # Paragraphs, for before the first play.
    voice: Commentary


def live_report(match: Match, earlier: LiveReport | None = None) -> LiveReport:
    """An `earlier` report of the same match saves writing its commentary again."""
    game, readings = match.game, match.setup.rules.charts.readings
    # An undo makes a new game, and until then the log only grows.
    if earlier and earlier.game is game and len(earlier.remarks) == earlier.voice.steps:
        voice, remarks = earlier.voice, earlier.remarks[:]
    else:
        voice, remarks = Commentary(readings), []
    plays = [place for place, step in enumerate(game.log) if isinstance(step, Turn)]
    last_place = plays[-1] if plays else 0
    last = None
    for place, (before, step) in enumerate(game.history()):
        if place == len(remarks):
            remarks.append(voice.remark(before, step))
        if place == last_place and isinstance(step, Turn):
            last = _play_view(match, before, step)
    latest = remarks[last_place:]
    if match.pending and (match.pending.answers or match.decision):
        last, latest = _play_view(match, game, match.pending), []
    coming = _play_view(match, game, None)
    return LiveReport(
        game,
        box_score(game),
        scorecards(game),
        remarks,
        coming,
        last,
        latest,
        _welcome(match),
        voice,
    )


def _welcome(match: Match) -> list[str]:
    how = "Throw your dice, and type them." if match.real_dice else "Space throws the dice."
    charts = match.setup.rules.charts.charts.values()
    own = ", ".join(chart.title for chart in charts if chart.origin == "player")
    how += " ? has every rating and chart."
    if own:
        how += f" Your own charts: {own}."
    return [how, *paragraphs(match.setup.book.primer)]


def _play_view(match: Match, game: Game, play: Turn | Pending | None) -> PlayView:
    answers = play.answers if play else ()
    readings = frozenset(
        name
        for answer in answers
        for key, figure in answer.readings
        for name in (key, f"{key}={figure}")
    )
    batting, pitching = (
        _with_rolled_box(row, readings) for row in match.setup.book.display.matchup(game)
    )
    return PlayView(
        ((game.batter.player, batting), (game.fielding.outing.player, pitching)),
        explain(match.setup.rules, game, play).throws if play else [],
        readings,
    )


def _with_rolled_box(row: CardRow, readings: frozenset[str]) -> CardRow:
    """For a card that is a chart, put the box that was rolled before the other cells."""
    rolled = (box for box in row.boxes if not readings.isdisjoint(box.lit_by))
    cells = (CardCell(str(box.number), box.text, box.lit_by) for box in rolled)
    return row._replace(cells=(*cells, *row.cells))
