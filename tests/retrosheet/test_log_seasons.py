"""What a stored game log gives a season and a single game. The logs are made up."""

from datetime import date, timedelta

import pytest

from engine.competition.projects.project import create_project
from engine.competition.ready_made import real_season
from engine.competition.replay import Replay, ReplayPlan
from engine.imports.retrosheet.importing import import_seasons
from engine.manager.lineups import ace
from engine.manager.usual_lineups import usual_lineup
from engine.report.replay import schedule_note
from engine.scouting.parks import park_factors
from rosters import bundle
from tests.clubs import real_setup
from tests.retrosheet.files import log_line

VISITORS, HOSTS, VISITORS_PITCHER = 4, 7, 102  # Fields of a game log.
VISITORS_LEFT_FIELDER, HOSTS_CATCHER = 109, 154
DAYS = [date(1927, 4, 12) + timedelta(day) for day in range(155)]
MURDERERS_ROW = ["Combs", "Koenig", "Ruth", "Gehrig", "Meusel", "Lazzeri", "Dugan"]


@pytest.fixture
def store(tmp_path):
    def store(lines):
        (tmp_path / "log.txt").write_text("".join(lines), encoding="utf-8")
        import_seasons(tmp_path / "log.txt")

    return store


def game(day, away="PHA", home="NYA", changes=(), **options):
    teams = {VISITORS: away, HOSTS: home}
    return log_line(f"{day:%Y%m%d}", changes=teams | dict(changes), **options)


def american_league(has_orders=True):
    """Jacobson plays his 32 games for Cleveland from June 15, and his 17 for the A's in August."""
    for day in DAYS:
        in_august = date(1927, 8, 5) <= day <= date(1927, 8, 21)
        changes = {VISITORS_LEFT_FIELDER: "jacow101"} if in_august and has_orders else {}
        yield game(day, changes=changes, has_orders=has_orders)
        in_june = 0 <= (day - date(1927, 6, 15)).days < 32
        changes = {VISITORS_PITCHER: "jacow101"} if in_june and has_orders else {}
        yield game(day, "CLE", "DET", changes, has_orders=False)
        yield game(day, "BOS", "CHA", has_orders=False)
        if day == DAYS[1]:
            yield from (game(day, "SLA", "WS1", number=n, has_orders=False) for n in (1, 2))
        elif day != DAYS[2]:
            yield game(day, "SLA", "WS1", has_orders=False)


def test_a_single_game_has_the_usual_real_order_against_that_hand(store):
    """Grabowski catches against Grove, a left-hander, and Collins against Ehmke."""
    against_ehmke = {VISITORS_PITCHER: "ehmkh101", HOSTS_CATCHER: "collp101"}
    store(game(day, changes=against_ehmke if n % 2 else ()) for n, day in enumerate(DAYS[:30]))
    setup = real_setup("1927-PHA", "1927-NYA")
    yankees, pitchers = setup.home.team, {x.retro_id: x for x in setup.away.team.players}
    for pitcher, catcher in (("grovl101", "Grabowski"), ("ehmkh101", "Collins")):
        lineup = usual_lineup(yankees, ace(yankees), pitchers[pitcher], False)
        assert [man.short_name for man, _ in lineup.order[:8]] == [*MURDERERS_ROW, catcher]
        assert lineup.order[8] == (ace(yankees), 1)
    assert [man.short_name for man, _ in setup.home.order[:7]] == MURDERERS_ROW


def test_washington_in_1954_cuts_home_runs_and_adds_triples(store):
    """It allowed 37% of the usual home runs, and 176% of the triples."""

    def games(away, home, homers, triples):
        for number in range(77):
            day = date(1954, 4, 13) + timedelta(2 * number + (home == "WS1"))
            share = [(total + number) // 77 for total in (triples, homers)]
            visitors = dict(zip(range(22, 27), (34, 9, 1, *share), strict=True))
            hosts = dict(zip(range(50, 55), (34, 9, 1, 0, 0), strict=True))
            yield game(day, away, home, visitors | hosts, has_orders=False)

    senators = bundle.clubs()["1954-WS1"]
    assert park_factors(senators).homer == park_factors(senators).triple
    store([*games("BOS", "WS1", 43, 88), *games("WS1", "BOS", 116, 50)])
    park = park_factors(senators)
    assert 0.37 < park.homer < 0.42
    assert 1.6 < park.triple < 1.76
    assert park.double == 1


def test_a_few_games_do_not_make_a_park_factor(store):
    yankees = bundle.clubs()["1927-NYA"]
    usual, totals = park_factors(yankees), {24: 1, 25: 0, 52: 1, 53: 0}
    store([game(DAYS[0], changes=totals), game(DAYS[1], "NYA", "PHA", totals | {26: 0, 54: 0})])
    assert park_factors(yankees) == usual


@pytest.mark.slow
def test_a_traded_man_is_with_each_team_about_when_he_played_for_it(store):
    store(american_league())
    project = create_project(real_season(1927, "AL"))

    def teams_on(month, day):
        day = (date(1927, month, day) - project.config.opening_day).days
        return [
            entry.id
            for club, entry in enumerate(project.config.entries)
            if any(man.retro_id == "jacow101" for man in project.clubs.members(club, day))
        ]

    assert [teams_on(6, 14), teams_on(6, 15)] == [["1927-BOS"], ["1927-CLE"]]
    assert [teams_on(8, 4), teams_on(8, 5), teams_on(8, 30)] == [[], ["1927-PHA"], []]


@pytest.mark.slow
def test_an_export_carries_the_real_dates_and_doubleheaders(store, ttt, tmp_path):
    store(american_league())
    done = ttt("replay", 1927, "--league", "AL", "--retrosheet", tmp_path / "out")
    assert "The schedule and lineups are real." in done.out
    lines = (tmp_path / "out" / "1927WS1.EVA").read_text(encoding="utf-8").splitlines()
    assert [line[3:] for line in lines if line.startswith("id,")][:4] == [
        *("WS1192704120", "WS1192704131", "WS1192704132", "WS1192704150")
    ]


@pytest.mark.slow
def test_a_replay_says_where_its_schedule_came_from(store):
    def note(league, **choices):
        return schedule_note(Replay(ReplayPlan(1927, league, **choices)))

    advice = "The schedule is generated. For the real one: ttt download 1927"
    assert note("AL", real_if_stored=True) == advice
    store(american_league(has_orders=False))
    assert note("AL") == "The schedule is generated."
    assert note("AL", real_if_stored=True) == "The schedule and starting pitchers are real."
    assert note(None, real_if_stored=True).endswith("real in the AL, and otherwise generated.")
