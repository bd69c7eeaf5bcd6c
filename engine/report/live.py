"""Everything that a live screen tells about a match, brought up to date after each step."""

from collections.abc import Sequence

from msgspec import Struct

from engine.baseball.game import Game
from engine.baseball.log import Turn, is_play, is_real
from engine.baseball.side import Side
from engine.manager.odds.win_expectancy import home_chance, win_history
from engine.manager.odds.win_table import WinTable
from engine.match.match import Match
from engine.report.background import Background
from engine.report.box_score import BoxScore, box_score
from engine.report.commentary import Commentary, Remark
from engine.report.play_view import CardInPlay, PlayView, coming_cards, play_view
from engine.report.scorecard import Scorecard, ScorecardKeeper
from engine.text.prose import paragraphs


class GameReport(Struct, frozen=True, kw_only=True):
    """What can be told of any game, even a real one that has no cards or dice."""

    game: Game
    own_side: Side | None  # As `Match` has it.
    box: BoxScore
    scorecards: tuple[Scorecard, Scorecard]
    remarks: Sequence[Remark]  # One for each step of the log, so some have no text.
    win_chances: Sequence[float]  # The home side's, before the first play and after each.
    background: Background | None = None


class LiveReport(GameReport, frozen=True, kw_only=True):
    caption: str  # The player's side, and the dice game.
    coming: tuple[CardInPlay, CardInPlay]  # The batter's and the pitcher's, for the next pitch.
    stamina: str  # The pitcher's, as `Rules.stamina_note` has it.
    last: PlayView | None  # The play just made, or the one that has stopped for a decision.
    latest: Sequence[Remark]  # On that play, and on the changes made since.
    welcome: list[str]  # Paragraphs, for before the first play.
    primer: list[str]  # How to read the cards, shown after the welcome.

    @property
    def captions(self) -> list[str]:
        """The caption with the stakes, and then shorter forms of it, down to nothing."""
        if self.background is None:
            return [self.caption]
        summaries = self.background.stakes_in(self.game).summaries
        who = self.caption.split(" · ")[0]
        return [f"{summaries[0]} · {self.caption}", f"{summaries[1]} · {who}", *summaries[1:], ""]


class LiveReporter:
    """Reads each step of the log once. An undo or an overrule makes it start again."""

    def __init__(self, match: Match, background: Background | None = None) -> None:
        self._match, self._background = match, background
        self._win_table: WinTable | None = None
        self._start()

    def use_win_table(self, table: WinTable) -> None:
        """Give chances of winning from now on. The table is slow to make, so it comes late."""
        self._win_table = table
        self._win_chances = win_history(self._match.setup.rules, self._read)

    def report(self) -> LiveReport:
        match, game = self._match, self._match.game
        if game is not self._source:
            self._start()
        self._read_new_steps()
        last, latest = self._last, self._remarks[self._last_place :]
        if match.pending and (match.pending.answers or match.decision):
            last, latest = play_view(match.setup, game, match.pending), []
        return LiveReport(
            game=game,
            own_side=match.own_side,
            caption=_caption(match),
            # No panel shows running totals before the last out.
            box=box_score(game, self._background if game.over else None),
            scorecards=self._scorecards.cards(),
            remarks=self._remarks[:],
            coming=coming_cards(match.setup, game),
            stamina=match.setup.rules.stamina_note(game.fielding.lineup, game.fielding.outing),
            last=last,
            latest=[remark for remark in latest if remark.text],
            win_chances=self._win_chances[:],
            welcome=[] if last else _welcome(match),
            primer=[] if last or match.setup.takeover else paragraphs(match.setup.book.primer),
            background=self._background,
        )

    def _start(self) -> None:
        setup = self._match.setup
        self._source = self._match.game
        # The game before each step; the commentary has it after.
        self._read = Game(setup.away, setup.home, setup.regulations)
        self._commentary = Commentary(setup.rules.charts.readings, self._background)
        self._scorecards = ScorecardKeeper(self._source, len(setup.real_steps))
        self._remarks: list[Remark] = []
        self._last: PlayView | None = None
        self._last_place = len(setup.real_steps)
        self._win_chances = [home_chance(self._win_table, self._read)] if self._win_table else []

    def _read_new_steps(self) -> None:
        game, log = self._read, self._source.log
        places = range(len(game.log), len(log))
        last_play = max((each for each in places if isinstance(log[each], Turn)), default=None)
        for place in places:
            step = log[place]
            self._remarks.append(self._commentary.remark(game, step))
            self._scorecards.add(game, step)
            if isinstance(step, Turn) and place == last_play and not is_real(step):
                self._last, self._last_place = play_view(self._match.setup, game, step), place
            game.add(step)
            if is_play(step) and self._win_table:
                self._win_chances.append(home_chance(self._win_table, game))


def _caption(match: Match) -> str:
    who = "You: both teams" if all(match.humans) else "Watching"
    if side := match.own_side:
        who = f"You: {side.team.short_title}"
    return f"{who} · {match.setup.book.title}"


def _welcome(match: Match) -> list[str]:
    how = "Throw your dice, and type them." if match.real_dice else "Space throws the dice."
    charts = match.setup.rules.charts.charts.values()
    own = ", ".join(chart.title for chart in charts if chart.origin == "player")
    how += " ? has every rating and chart."
    if own:
        how += f" Your own charts: {own}."
    if real := match.setup.takeover:
        return [f"{real.occasion}. The dice decide from here.", *filter(None, (real.about, how))]
    return [how]
