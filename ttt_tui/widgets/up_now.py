"""The batter and the pitcher who are up now: their figures, their cards and their chances."""

from textual.geometry import Size

from engine.baseball.side import Appearance
from engine.baseball.stats import write_innings
from engine.baseball.team import Player, RealLine
from engine.manager.odds.chances import Chances
from engine.report.columns import cells, cut, first_that_fits, pack
from engine.report.live import LiveReport
from engine.report.play_view import CardInPlay
from engine.report.players import (
    batting_figures,
    batting_to_date,
    pitching_figures,
    pitching_to_date,
)
from ttt_tui.strip_layout import strip_line
from ttt_tui.widgets.canvas import Canvas, Line, span_width
from ttt_tui.widgets.panel import Panel
from ttt_tui.widgets.ratings import charted, inline, styled_boxes

_ROOMY = Size(44, 8)
_TERSE = {"home run": "HR", "strikeout": "K"}  # As the strip has them.
_UNKNOWN = Chances(0, 0, 0, 0)


class UpNow(Panel[LiveReport]):
    _chances: Chances | None = None

    def show_report(self, report: LiveReport) -> None:
        self._chances = None
        super().show_report(report)

    def show_chances(self, chances: Chances) -> None:
        self._chances = chances
        self.redraw()

    def draw(self, canvas: Canvas, height: int) -> None:
        game, width = self.report.game, canvas.width
        if game.over:
            for y, note in enumerate(self.report.box.decisions):
                canvas.write(0, y, [(f"{note.label}  ", "accent"), (note.text, "")])
            return
        if height < _ROOMY.height or width < _ROOMY.width:
            lines, top = self._compact(width, height), 0
        else:
            canvas.rule(0, "Up now")
            lines, top = self._roomy(width, height - 1), 1
        for y, line in enumerate(lines, top):
            canvas.write(0, y, line)

    def _compact(self, width: int, height: int) -> list[Line]:
        """The batter's strip, under the ratings that it is drawn from, if there is room."""
        batter, pitcher = self._names(width, roomy=False)
        card, chances = self.report.coming[0], self._chance_lines(width)
        his, theirs = self._to_date(width, is_joint=height < _ROOMY.height)
        above, below = [batter, *his], [pitcher, *theirs]
        if card.strip is None:
            return [*above, *below, *chances]
        picture = [*inline(card.drawn_row, width), styled_boxes(strip_line(card.strip, width))]
        if len(above) + len(picture) + len(below) + len(chances) > height:
            chances = self._chance_lines(width, is_terse=True)
        return [*above, *picture, *below, *chances]

    def _roomy(self, width: int, height: int) -> list[Line]:
        names, chances = self._names(width, roomy=True), self._chance_lines(width)
        to_date = self._to_date(width, is_joint=False)
        room = (height - len(names) - sum(map(len, to_date)) - len(chances) + 1) // 2
        lines = []
        for name, figures, card in zip(names, to_date, self.report.coming, strict=True):
            lines += [name, *figures, *_card_lines(card, width, room)]
        lines = lines[: height - len(chances)] + chances
        return [*lines, [], self._on_deck(width)] if len(lines) + 2 <= height else lines

    def _to_date(self, width: int, is_joint: bool) -> tuple[list[Line], list[Line]]:
        """The lines for under the batter's name and the pitcher's. A joint one has both men."""
        game, background = self.report.game, self.report.background
        if background is None:
            return [], []
        bat = background.so_far(game, game.batter.player).batting
        arm = background.so_far(game, game.fielding.outing.player).pitching
        batting, pitching = batting_to_date(bat), pitching_to_date(arm)
        if is_joint:
            if not (bat.plate_appearances or arm.plate_appearances):
                return [], [_figures_line("So far", ["nothing yet for either man"], width)]
            both = f"{batting} · {pitching}"
            return [], [_figures_line("So far", [f"{both} ERA", both], width)]
        work = (
            f"{bat.runs_batted_in} RBI",
            f"{arm.saves} SV" if arm.saves else f"{arm.strikeouts} K",
        )
        label = f" {background.span}"
        return (
            [_figures_line(label, [f"{batting}, {work[0]}", batting], width)],
            [_figures_line(label, [f"{pitching} ERA, {work[1]}", f"{pitching} ERA"], width)],
        )

    def _real(self, player: Player) -> RealLine:
        background = self.report.background
        return background.players[player].real if background else player.real

    def _on_deck(self, width: int) -> Line:
        man = self.report.game.batting.on_deck
        season, _ = batting_figures(man.player, self._real(man.player))
        real = f"({man.player.bats}) {' '.join(season.split())}"
        label = "On deck: "
        line = _name_line(man.player.short_name, real, _day(man), width - len(label))
        return [(label, "muted"), *line]

    def _names(self, width: int, roomy: bool) -> list[Line]:
        game, outing = self.report.game, self.report.game.fielding.outing
        batter, pitcher = game.batter.player, outing.player
        stamina = self.report.stamina
        work = stamina or f"{outing.faced} faced"
        if roomy:
            work = f"{write_innings(outing.outs)} IP, {stamina or f'{outing.runs} R'}"
        season = batting_figures(batter, self._real(batter))[0].split()
        record = pitching_figures(pitcher, self._real(pitcher))[0].split()
        if not roomy:
            season, record = season[:1], record[-1:]
        return [
            _name_line(
                batter.short_name, f"({batter.bats}) {' '.join(season)}", _day(game.batter), width
            ),
            _name_line(
                pitcher.short_name, f"({pitcher.throws}) {' '.join(record)} ERA", work, width
            ),
        ]

    def _chance_lines(self, width: int, is_terse: bool = False) -> list[Line]:
        """The figures follow the play by a moment, so their places are kept."""
        pairs: list[Line] = []
        for name, figure in (self._chances or _UNKNOWN).written():
            label = _TERSE.get(name, name) if is_terse else name
            pairs.append(
                [(f"{label} ", "muted"), (f"{figure if self._chances else '':3}  ", "bold")]
            )
        lines = pack(pairs, span_width, width + 2, 0)
        if len(lines) > 1:
            lines = [pairs[:2], pairs[2:]]
        return [[span for pair in line for span in pair] for line in lines]


def _figures_line(label: str, forms: list[str], width: int) -> Line:
    return [(f"{label} ", "muted"), (first_that_fits(forms, width - cells(label) - 1), "title")]


def _day(batter: Appearance) -> str:
    return f"{batter.stats.hits} for {batter.stats.at_bats}"


def _name_line(name: str, real: str, today: str, width: int) -> Line:
    name = cut(name, width - cells(real) - cells(today) - 2)
    gap = " " * (width - cells(name) - cells(real) - cells(today) - 1)
    return [(name, "bold"), (f" {real}", ""), (gap + today, "muted")]


def _card_lines(card: CardInPlay, width: int, height: int) -> list[Line]:
    if 0 < len(boxes := charted(card.row, width)) <= height:
        return boxes
    strip = [styled_boxes(strip_line(card.strip, width))] if card.strip else []
    return inline(card.row, width, title=card.row.title)[: height - len(strip)] + strip
