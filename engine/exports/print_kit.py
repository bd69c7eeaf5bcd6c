"""The printed kit: rosters, cards, charts and a blank score sheet, as one HTML page."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.baseball.field import POSITION_LABELS
from engine.baseball.regulations import regulations_of
from engine.baseball.team import Player, Team
from engine.exports.html import render_page
from engine.manager.lineups import ace, regular_lineup
from engine.report.chart_words import ORIGINS, chart_sections, chart_title
from engine.report.players import real_caption, roster_order
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.text.prose import paragraphs

PARTS = ("rosters", "cards", "charts", "sheet")


class _PrintedPlayer(NamedTuple):
    player: Player
    starts: str  # His place in the usual lineup, as `3 RF`.
    caption: str
    blocks: list[list[CardRow]]  # His card. Rows with the same labels make one table.


def print_kit(book: Rulebook, rules: Rules, teams: Sequence[Team], parts: Collection[str]) -> str:
    rosters = [(x, _men(x, teams[place - 1], book)) for place, x in enumerate(teams)]
    charts = rules.charts.charts.values()
    return render_page(
        "print_kit.html",
        book=book,
        parts=parts,
        rosters=rosters,
        how_to_play=paragraphs(book.tabletop_guide),
        settings=[
            (x.label, rules.options[x.key]) for x in book.options if rules.options[x.key] != "off"
        ],
        charts=[(chart_title(x), ORIGINS[x.origin], x.about, chart_sections(x)) for x in charts],
        look_ups={**book.tables, **rules.look_ups()},
    )


def _men(team: Team, opponents: Team, book: Rulebook) -> list[_PrintedPlayer]:
    has_hitter = regulations_of(team.year, team.league).designated_hitter
    lineup = regular_lineup(team, ace(team), ace(opponents), has_hitter)
    starts = {lineup.pitcher: "P"} | {
        player: f"{slot} {POSITION_LABELS[at]}" for slot, (player, at) in enumerate(lineup.order, 1)
    }
    return [
        _PrintedPlayer(
            player,
            starts.get(player, ""),
            real_caption(player),
            _blocks(book.display.card_rows(player)),
        )
        for player in roster_order(team.players)
    ]


def _blocks(rows: Sequence[CardRow]) -> list[list[CardRow]]:
    def shape(row: CardRow) -> list[str]:
        return [] if row.boxes else [cell.label for cell in row.cells]

    return [list(alike) for _, alike in groupby(rows, shape)]
