"""The printed kit: rosters, cards, rules, charts and a blank score sheet, as one HTML page."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.baseball.field import POSITION_LABELS
from engine.baseball.regulations import regulations_of
from engine.baseball.team import Player, Team
from engine.exports.html import card_blocks, render_page
from engine.manager.lineups import opening_starter
from engine.manager.usual_lineups import usual_lineup
from engine.report.card_chances import Opposition, against_league, against_teams, spread_sample
from engine.report.chart_words import ORIGINS, chart_sections, chart_title
from engine.report.credits import CREDITS
from engine.report.emergency_cards import emergency_cards
from engine.report.guide import CASE, OURS, guide, options_in_force
from engine.report.players import real_caption, roster_order
from engine.rulebooks.card_rows import CardRow
from engine.rulebooks.eras import for_years
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.rulebooks.unused import InUse
from engine.teams.entering import MIDPOINT

PARTS = ("rosters", "cards", "charts", "sheet")


class _PrintedPlayer(NamedTuple):
    player: Player
    starts: str  # His place in the usual lineup, as `3 RF`.
    caption: str
    chances: str
    blocks: list[list[CardRow]]  # His card.


def print_kit(
    book: Rulebook, rules: Rules, teams: Sequence[Team], parts: Collection[str], era: str = MIDPOINT
) -> str:
    """`era` is the one that the teams were entered for."""
    rosters = []
    for place, team in enumerate(teams):
        opposition = _opposition(team, teams, book, rules, era)
        rosters.append((team, _men(team, teams[place - 1], book, rules, opposition)))
    years = {team.year for team in teams}
    in_use = InUse(book.unused, rules.options)
    charts = [for_years(chart, years) for chart in in_use.charts(rules.charts.charts)]
    return render_page(
        "print_kit.html",
        book=book,
        parts=parts,
        rosters=rosters,
        team_rows={x: _team_rows(book, rules, x, in_use) for x in teams},
        glossary=[each for each in book.glossary.items() if in_use.has_term(each[0])],
        emergency_cards={x: _emergency_blocks(book, rules, x) for x in teams},
        guide=guide(book, rules),
        options=[(each.label, each.in_brief) for each in options_in_force(book, rules)],
        credits=CREDITS,
        OURS=OURS,
        CASE=CASE,
        charts=[(chart_title(x), ORIGINS[x.origin], x.about, chart_sections(x)) for x in charts],
        look_ups={**book.tables, **rules.look_ups()},
    )


def _team_rows(book: Rulebook, rules: Rules, team: Team, in_use: InUse) -> list[CardRow]:
    own = [
        row._replace(cells=tuple(cell for cell in row.cells if in_use.has_term(cell.label)))
        for row in book.display.team_rows(team)
    ]
    return own + rules.team_rating_rows(team)


def _opposition(
    team: Team, teams: Sequence[Team], book: Rulebook, rules: Rules, era: str
) -> Opposition:
    """The other teams of the kit, which are rated for the same era; or a lone team's league."""
    others = [each for each in teams if each is not team]
    if not others:
        return against_league(book, rules, team, era)
    name = others[0].short_title if len(others) == 1 else "the other teams'"
    return against_teams(book, rules, spread_sample(others), name)


def _men(
    team: Team, opponents: Team, book: Rulebook, rules: Rules, opposition: Opposition
) -> list[_PrintedPlayer]:
    has_hitter = regulations_of(team.year, team.league).designated_hitter
    lineup = usual_lineup(team, opening_starter(team), opening_starter(opponents), has_hitter)
    starts = {lineup.pitcher: "P"} | {
        player: f"{slot} {POSITION_LABELS[at]}" for slot, (player, at) in enumerate(lineup.order, 1)
    }
    return [
        _PrintedPlayer(
            player,
            starts.get(player, ""),
            real_caption(player),
            opposition.chances(player, player.is_pitcher).sentence(),
            card_blocks(book.full_card(player, rules)),
        )
        for player in roster_order(team.players)
    ]


def _emergency_blocks(book: Rulebook, rules: Rules, team: Team) -> dict[str, list[list[CardRow]]]:
    return {title: card_blocks(rows) for title, rows in emergency_cards(book, rules, team).items()}
