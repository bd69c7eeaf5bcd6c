import json
from collections import Counter
from datetime import date, timedelta

import msgspec
import pytest
from msgspec.structs import replace

from engine.competition.projects.project import create_project
from engine.competition.projects.stretches import play_out
from engine.competition.ready_made import real_season
from engine.competition.replay import Replay, ReplayPlan
from engine.competition.season.as_played import AsPlayed, read_real_lineups
from engine.errors import MalformedError, TeamError
from engine.imports import store
from engine.imports.retrosheet.importing import import_seasons
from engine.setup.projects import apply_settings
from engine.storage.project_folder import ProjectFolder
from engine.storage.settings import Settings
from engine.teams.entering import league_clubs
from rosters.play_by_play import RealGame
from tests.app.driving import shown, synchronous, type_fast
from tests.competition.projects import sums_of_box_scores, totals
from tests.retrosheet.events import event_file, read
from ttt_tui.app import TttApp
from ttt_tui.screens.projects.club import ClubScreen
from ttt_tui.screens.projects.setup import SetupScreen


@pytest.fixture
def kept(season):
    return import_seasons(season.folder).seasons[0]


def card(lineup):
    return lineup.team.id, lineup.pitcher.id, tuple((man.id, at) for man, at in lineup.order)


def cards(games, unknown_ids):
    """Each side's cards in order. An export gives a traded man a second id, which is nobody's."""
    traded = {each[:5] for each in unknown_ids}
    return [
        None
        if any(man.retro_id[:5] in traded for man, _ in side.lineup.order)
        else card(side.lineup)
        for game in games
        for side in game.sides
    ]


def by_date(season):
    return sorted(season.games, key=lambda each: (each[0], each[1].home.team.retro_code))


def as_played(how):
    plan = real_season(1878, "NL")
    plan.as_played = how
    return plan


def test_a_replay_has_the_real_games_and_starters_in_order(season, kept):
    real, played = [game for _, game in by_date(season)], []
    Replay(ReplayPlan(1878, as_played=AsPlayed.LINEUPS, seed=5)).play_once(0, played.append)
    pairs = zip(cards(real, kept.unknown_ids), cards(played, ()), strict=True)
    same = Counter(theirs == ours for theirs, ours in pairs if theirs)
    assert (same[False], same[True] > 200) == (0, True)


def test_the_schedule_alone_can_be_had(season, kept):
    replay = Replay(ReplayPlan(1878, as_played=AsPlayed.SCHEDULE))
    real = [(game.away.team.id, game.home.team.id) for _, game in by_date(season)]
    teams = replay.prepared.teams
    assert [(teams[game.away].id, teams[game.home].id) for game in replay.schedule] == real
    assert not create_project(as_played(AsPlayed.SCHEDULE)).real_lineups


def test_leagues_that_the_files_lack_sit_out_unless_they_are_asked_for(tmp_path):
    days = (date(1927, 4, 1) + timedelta(days) for days in range(155))
    season = read(tmp_path, event_file())
    (game,) = season.games
    codes = [club.retro_code for club in league_clubs(1927, "AL")]
    games = [
        RealGame(day, 0, replace(game.away, club=away), replace(game.home, club=home))
        for day in days
        for away, home in zip(codes[::2], codes[1::2], strict=True)
    ]
    store.keep("retrosheet-1927.json", msgspec.json.encode(replace(season, games=games)))
    assert {
        club.league for club in Replay(ReplayPlan(1927, as_played=AsPlayed.SCHEDULE)).clubs
    } == {"AL"}
    with pytest.raises(TeamError, match="has 0 of the"):
        Replay(ReplayPlan(1927, "NL", as_played=AsPlayed.SCHEDULE))


@pytest.mark.slow
def test_worker_processes_see_the_import(ttt, kept):
    command = ("replay", 1878, "--as-played", "lineups", "--times", 2, "--seed", 1, "--json")
    alone, shared = (json.loads(ttt(*command, "--jobs", jobs).out) for jobs in (1, 2))
    assert alone == shared


def test_it_needs_the_whole_season(season, ttt):
    done = ttt("replay", 1878, "--as-played", "schedule")
    assert (done.status, "ttt import retrosheet" in done.err) == (2, True)
    import_seasons(season.folder / "1878BSN.EVN")
    done = ttt("replay", 1878, "--as-played", "schedule")
    assert (done.status, "of the 60 games of the 1878 Boston" in done.err) == (2, True)


def test_a_project_keeps_its_dates_and_lineups_without_the_import(season, kept, data_dir):
    plan = as_played(AsPlayed.LINEUPS)
    plan.config.options = {"injuries": "off"}
    path = ProjectFolder.create(plan).path
    (data_dir / "imports" / "retrosheet-1878.zip").unlink()
    project = ProjectFolder.open(path).project
    real = by_date(season)
    assert [project.date_of(each.day) for each in project.schedule] == [day for day, _ in real]
    played = [project.game_of(project.simulate(each)) for each in project.schedule[:30]]
    pairs = zip(cards([x for _, x in real], kept.unknown_ids), cards(played, ()), strict=False)
    same = Counter(theirs == ours for theirs, ours in pairs if theirs)
    assert (same[False], same[True] > 30) == (0, True)


@pytest.mark.parametrize("hitter", ["on", "off"])
def test_a_real_starter_who_is_not_active_gets_a_stand_in(kept, hitter):
    plan = as_played(AsPlayed.LINEUPS)
    plan.config.terms.designated_hitter = hitter
    project = create_project(plan)
    fixture = max(project.schedule[:3], key=lambda x: len(project.clubs.team(x.home).players))
    team, nine = project.clubs.team(fixture.home), project.real_lineups[fixture.key, fixture.home]
    absent = next(place for place, at in nine.order if at == 9)
    members = map(team.players.index, project.clubs.members(fixture.home, fixture.day))
    active = tuple(place for place in members if place != absent)
    project.config.entries[fixture.home].active = active
    setup = project.setup(fixture)
    setup.home.check(setup.regulations)
    ours = {(team.players.index(man), at) for man, at in setup.home.order}
    assert {at for _, at in set(nine.order) - ours} == ({1, 9} if hitter == "on" else {9})


@pytest.mark.slow
@synchronous
async def test_the_roster_says_that_the_real_starter_is_next(season, kept):
    folder = ProjectFolder.create(as_played(AsPlayed.LINEUPS))
    project = folder.project
    for _, game in by_date(season):
        fixture, real = project.draw.upcoming[0], game.home.lineup.pitcher
        if project.clubs.daily_roster(fixture.home, fixture.day).pitcher().id != real.id:
            break  # The computer would have started someone else.
        project.simulate(fixture)
    screen = ClubScreen(folder, fixture.home, follow=print, place=None)
    async with TttApp(screen).run_test(size=(120, 50)) as pilot:
        await pilot.pause()
        [row] = (x for x in shown(pilot.app).splitlines() if "starts next" in x)
        assert real.name in row


def test_a_lineup_that_names_no_player_is_left_to_the_computer(kept):
    project = create_project(as_played(AsPlayed.LINEUPS))
    project.real_lineups = {
        key: nine._replace(pitcher=99) for key, nine in project.real_lineups.items()
    }
    setup = project.setup(project.schedule[0])
    assert setup.home.pitcher.workload.starts


@pytest.mark.slow
def test_doubleheaders_are_played(kept, data_dir):
    season = kept.contents.play_by_play
    # Each pair of days becomes one.
    games = [replace(x, day=x.day.replace(day=x.day.day - 1), number=2) if x.day.day % 2 == 0 else x
             for x in season.games]  # fmt: skip
    (data_dir / "imports" / "retrosheet-1878.zip").unlink()
    store.keep("retrosheet-1878.json", msgspec.json.encode(replace(season, games=games)))
    project = create_project(as_played(AsPlayed.LINEUPS))
    assert max(Counter((x.day, x.home) for x in project.schedule).values()) == 2
    play_out(project)
    assert totals(project) == sums_of_box_scores(project)


@pytest.mark.parametrize("spots", ["1:1 2:2", "1:1 1:2 3:3 4:4 5:5 6:6 7:7 8:8 9:9", "x"])
def test_a_damaged_lineup_is_refused(spots):
    with pytest.raises(MalformedError, match="Line 1 of its lineups"):
        read_real_lineups(f"1 0 1 {spots}")


@pytest.mark.slow
@synchronous
async def test_a_new_season_offers_it_by_keys_once_there_is_an_import(season):
    plan = apply_settings(real_season(1878, "NL"), Settings(), seed=1)
    async with TttApp(SetupScreen(plan)).run_test() as pilot:
        assert "As played" not in shown(pilot.app)
    import_seasons(season.folder)
    async with TttApp(SetupScreen(plan)).run_test() as pilot:
        await type_fast(pilot, "down", "down", "left")
        assert "schedule and lineups" in shown(pilot.app)
    assert plan.as_played is AsPlayed.LINEUPS
