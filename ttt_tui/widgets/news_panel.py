"""As much of the digest as fits in a few lines under a competition's page."""

from collections.abc import Sequence

from textual.geometry import Size

from engine.report.columns import cells, wrap
from engine.report.pages import Page, Prose
from ttt_tui.widgets.canvas import Canvas, Drawing

_SHARE_OF_SCREEN = 3  # It takes up to a third of the rows.
_MORE = " w for all the news "


class NewsPanel(Drawing):
    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._when = ""
        self._news: list[Prose] = []

    def show(self, digest: Page) -> None:
        self._when = digest.subtitle
        self._news = [each for each in digest.sections[0].blocks if isinstance(each, Prose)]
        self.display = True
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        canvas = Canvas(width)
        self.draw(canvas, viewport.height // _SHARE_OF_SCREEN)
        return len(canvas.rows)

    def draw(self, canvas: Canvas, height: int) -> None:
        canvas.rule(0)
        canvas.put(0, 0, f" News, {self._when} ", "accent")
        canvas.right(canvas.width - 1, 0, _MORE, "muted")
        left = 3 + max((cells(each.title) for each in self._news), default=0)
        paragraphs = fitted(self._news, max(1, canvas.width - left - 1), height - 1)
        for prose, lines in zip(self._news, paragraphs, strict=True):
            if lines:
                canvas.put(1, top := len(canvas.rows), prose.title, "title")
                for y, line in enumerate(lines, top):
                    canvas.put(left, y, line)


def fitted(news: Sequence[Prose], width: int, height: int) -> list[list[str]]:
    """The lines under each heading. Each heading in turn gets a whole sentence while one fits."""
    counts = [0] * len(news)
    paragraphs: list[list[str]] = [[] for _ in news]
    for _ in range(max((len(each.sentences) for each in news), default=0)):
        for number, prose in enumerate(news):
            told = prose.sentences[: counts[number] + 1]
            lines = wrap(" ".join(each.text for each in told), width)
            if sum(map(len, paragraphs)) - len(paragraphs[number]) + len(lines) <= height:
                counts[number], paragraphs[number] = len(told), lines
    return paragraphs
