"""Pages of real history: a man's career and awards, and a team's season."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.baseball.field import POSITION_LABELS
from engine.baseball.profile import is_mainly_pitcher
from engine.baseball.team import Player
from engine.report import stat_lines
from engine.report.links import CareerLink, RealTeamLink
from engine.report.pages import Linked, Page, Prose, Section, Sentence, linked_row, sentence
from engine.report.players import real_caption
from engine.report.real_lines import really_pitched, recorded_line
from engine.report.tables import Table, TableRow, text_columns
from engine.text.prose import counted, ordinal
from rosters import bundle
from rosters.records import LEAGUE_NAMES, Award, Batting, Club, Pitching, PlayerSeason

_BATTING = ("G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SB", "AVG", "OBP", "SLG")
_PITCHING = ("W", "L", "G", "GS", "CG", "SV", "IP", "H", "BB", "SO", "ERA", "WHIP")
_UNRECORDED = "A blank is a figure that nobody recorded."

_Row = tuple[Linked, Batting | Pitching]


def career_page(player_id: str, player: Player | None = None) -> Page:
    """`player` gives a name to a man who is not among the real ones."""
    seasons = bundle.seasons_of(player_id)
    if not seasons:
        about = [sentence("The bundled statistics have no career for him.")]
        name, caption = (player.name, real_caption(player)) if player else (player_id, "")
        return Page(name, caption, [Section("Career", [Prose("", about)])])
    teams = [Linked(club.short_title, RealTeamLink(club.id)) for club, _ in seasons]
    men = [man for _, man in seasons]
    sections = _sections(teams, men, is_career=True)
    pitched = sum(man.pitching.games for man in men if man.pitching)
    if pitched and is_mainly_pitcher(pitched, (line for man in men for line in man.fielding)):
        sections.reverse()
    if awards := list(_award_sentences(bundle.awards_of(player_id))):
        sections.append(Section("Awards", [Prose("", awards)]))
    years = _spans(sorted({club.year for club, _ in seasons}))
    hands = {"bats": men[-1].bats, "throws": men[-1].throws}
    about_hands = ", ".join(f"{verb} {hand}" for verb, hand in hands.items() if hand)
    subtitle = "  ".join(filter(None, (_main_position(men), about_hands, years)))
    return Page(men[-1].name, subtitle, sections)


def real_team_page(club_id: str) -> Page:
    club = bundle.clubs()[club_id]
    roster = bundle.roster(club_id)

    def playing_time(man: PlayerSeason) -> int:
        return man.pitching.outs if man.pitching and really_pitched(man) else man.batting.at_bats

    men = sorted(roster.players, key=lambda man: (really_pitched(man), -playing_time(man)))
    names = [Linked(man.name, CareerLink(man.id)) for man in men]
    about = Prose("", [sentence(f"They {real_record(club)}.")])
    sections = _sections(names, men, is_career=False)
    sections = [Section(each.title, [about, *each.blocks]) for each in sections]
    return Page(club.title, LEAGUE_NAMES.get(club.league, club.league), sections)


def real_record(club: Club) -> str:
    """Words that follow "they"."""
    words = f"went {club.wins}-{club.losses}"
    if club.won_series:
        return f"{words}, and won the championship"
    if club.won_pennant:
        return f"{words}, and won the pennant"
    return f"{words}, and finished {ordinal(club.rank)}" if club.rank else words


def _sections(
    names: Sequence[Linked], men: Sequence[PlayerSeason], is_career: bool
) -> list[Section]:
    pairs = list(zip(names, men, strict=True))
    batting: list[_Row] = [(name, man.batting) for name, man in pairs]
    pitching: list[_Row] = [(name, man.pitching) for name, man in pairs if man.pitching]
    jobs = (("Batting", _BATTING, batting), ("Pitching", _PITCHING, pitching))
    return [
        Section(title, [_table(title, headings, rows, is_career)])
        for title, headings, rows in jobs
        if rows
    ]


def _table(title: str, headings: Sequence[str], lines: Sequence[_Row], is_career: bool) -> Table:
    """A row is one season of a career, or else one man of a team."""
    heading, total = ("Team", "Career") if is_career else ("Player", "Team")
    rows = [
        linked_row((name, *stat_lines.values(headings, recorded_line([record]))))
        for name, record in lines
    ]
    whole = recorded_line(record for _, record in lines)
    if not is_career:  # A sum of its men's games would mean nothing.
        whole = whole._replace(unknown=whole.unknown | {"games"})
    note = _UNRECORDED if any(None in row.values[:-3] for row in rows) else ""
    rows.append(TableRow((total, *stat_lines.values(headings, whole))))
    return Table(title, [*text_columns(heading), *stat_lines.columns(headings)], rows, note)


def _award_sentences(awards: Sequence[Award]) -> Iterator[Sentence]:
    for kind, group in groupby(awards, lambda award: award.kind):
        years = sorted({award.year for award in group})
        times = f" ({counted(len(years), 'year')})" if len(years) > 2 else ""
        yield sentence(f"{kind.value}{times}: {_spans(years)}")


def _spans(years: Sequence[int]) -> str:
    """
    >>> _spans([1939, 1940, 1941, 1946, 1948, 1949])
    '1939-1941, 1946, 1948-1949'
    """
    runs = groupby(enumerate(years), lambda each: each[1] - each[0])
    spans = ([year for _, year in run] for _, run in runs)
    return ", ".join(f"{x[0]}-{x[-1]}" if len(x) > 1 else str(x[0]) for x in spans)


def _main_position(men: Sequence[PlayerSeason]) -> str:
    games: dict[int, int] = {}
    for line in (line for man in men for line in man.fielding):
        games[line.position] = games.get(line.position, 0) + line.games
    return POSITION_LABELS[max(games, key=games.__getitem__, default=0)]
