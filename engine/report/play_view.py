"""One play as the screen shows it: the two cards, the dice on them, and why it came out so."""

from typing import NamedTuple

from engine.baseball.game import Game
from engine.baseball.log import Answer, Call, Turn
from engine.baseball.play import Event
from engine.baseball.team import Player
from engine.match.recorder import Pending
from engine.match.setup import Setup
from engine.report.explanation import Explanation, explain
from engine.report.play_names import name_out
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.strips import Strip
from engine.text.prose import in_words


class CardInPlay(NamedTuple):
    player: Player
    row: CardRow
    strip: Strip | None = None

    @property
    def drawn_row(self) -> CardRow:
        """The ratings that the strip is drawn from; or with no strip, all of them."""
        labels = self.strip.ratings if self.strip else [cell.label for cell in self.row.cells]
        return CardRow("", tuple(cell for cell in self.row.cells if cell.label in labels))


class PlayView(NamedTuple):
    headline: str  # Such as `Ruth: home run`.
    batter: CardInPlay
    pitcher: CardInPlay
    explanation: Explanation
    readings: frozenset[str]  # A cell is lit if one of these is in its `lit_by`.


def coming_cards(setup: Setup, game: Game) -> tuple[CardInPlay, CardInPlay]:
    """The batter's and the pitcher's, for the next pitch."""
    batter, pitcher = _cards(setup, game)
    if strips := setup.book.strips:
        batter = batter._replace(strip=strips.swing_strip(setup.rules, game))
    return batter, pitcher


def play_view(setup: Setup, before: Game, play: Turn | Pending) -> PlayView:
    batter, pitcher = _cards(setup, before)
    strips = setup.book.strips
    for strip in strips.play_strips(setup.rules, before, play.answers) if strips else ():
        if strip.is_pitchers:
            pitcher = pitcher._replace(strip=strip)
        else:
            batter = batter._replace(strip=strip)
    readings = frozenset().union(*map(readings_of, play.answers))
    explanation = explain(setup.rules, before, play)
    return PlayView(headline(before, play), batter, pitcher, explanation, readings)


def readings_of(answer: Answer) -> frozenset[str]:
    """Each reading, both bare and with its figure, as a card's `lit_by` may name it."""
    return frozenset(name for key, figure in answer.readings for name in (key, f"{key}={figure}"))


def _cards(setup: Setup, game: Game) -> tuple[CardInPlay, CardInPlay]:
    batting, pitching = map(_without_shares, setup.book.display.matchup(game))
    batter, pitcher = game.batter.player, game.fielding.outing.player
    return CardInPlay(batter, batting), CardInPlay(pitcher, pitching)


def _without_shares(row: CardRow) -> CardRow:
    """A chart's own percentages would be taken for those of the matchup."""
    return row._replace(cells=tuple(x for x in row.cells if x.lit_by)) if row.boxes else row


def headline(before: Game, turn: Turn | Pending) -> str:
    if turn.call is Call.FATIGUE_TEST:
        pitcher = before.fielding.outing.player.short_name
        if isinstance(turn, Pending):
            return f"{pitcher} on the mound"
        return f"{pitcher}: {'tired' if turn.play.form.is_tired else 'fresh'}"
    batter = before.batter.player.short_name
    if isinstance(turn, Pending):
        return f"{batter} at bat"
    play = turn.play
    if play.batter is None:
        is_caught = play.event is Event.STEAL and play.outs
        return "Caught stealing" if is_caught else in_words(play.event)
    result = in_words(play.event).lower()
    if play.event is Event.ERROR:
        result = "safe on an error"
    elif play.event is Event.OUT:
        result = name_out(play, before.regulations.sacrifice_flies)
    return f"{batter}: {result}"
