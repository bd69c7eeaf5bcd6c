"""The bundle against published records, and the traps in Lahman's tables."""

from importlib.resources import files
from zipfile import ZipFile

import pytest

from engine.baseball.field import DESIGNATED_HITTER, PITCHER
from engine.errors import TeamError
from engine.rulebooks.registry import DEFAULT_GAME, rulebook
from engine.teams.entering import enter
from rosters import bundle
from rosters.records import LEAGUE_NAMES, AwardKind


def roster(club):
    return next(each for each in bundle.season(int(club[:4])) if each.club.id == club)


def season(club, player):
    [found] = [each for each in roster(club).players if each.id == player]
    return found


def team(club):
    book = rulebook(DEFAULT_GAME)
    return enter([bundle.clubs()[club]], book, book.rules())[0]


def rated(club, player):
    return next(each for each in team(club).players if each.id == player)


def test_every_team_season_is_here():
    clubs = bundle.clubs().values()
    assert len(clubs) == 3614
    assert {club.year for club in clubs} == set(range(1871, 2026))
    assert {club.league for club in clubs} <= set(LEAGUE_NAMES)


def test_the_bundle_carries_its_licence():
    with files("rosters").joinpath(bundle.BUNDLE).open("rb") as stream, ZipFile(stream) as archive:
        assert b"CC BY-SA 3.0" in archive.read("LICENSE.txt")


def test_famous_lines():
    ruth, gibson = season("1927-NYA", "ruthba01"), season("1968-SLN", "gibsobo01")
    assert (ruth.batting.at_bats, ruth.batting.hits, ruth.batting.homers) == (540, 192, 60)
    assert (gibson.pitching.outs, gibson.pitching.earned_runs) == (914, 38)


def test_the_national_association_has_its_name():
    assert bundle.clubs()["1871-FW1"].league == "NA"


def test_a_blank_column_is_not_a_zero_and_its_rating_is_marked():
    assert season("1927-PIT", "wanerpa01").batting.caught_stealing is None
    assert "caught stealing" in rated("1927-PIT", "wanerpa01").estimated
    assert "caught stealing" not in rated("1927-NYA", "ruthba01").estimated


def test_negro_league_strikeouts_are_estimated_though_they_look_recorded():
    assert "strikeouts" in rated("1943-HG", "gibsojo99").estimated


def test_outfielders_have_their_fields_before_1954():
    combs = season("1927-NYA", "combsea01")
    assert max(combs.fielding, key=lambda line: line.games).position == 8


def test_a_traded_player_has_a_line_with_each_club():
    stints = [season(club, "mcgwima01") for club in ("1997-OAK", "1997-SLN")]
    assert [(each.stint, each.batting.homers) for each in stints] == [(1, 34), (2, 24)]


def test_a_player_who_came_back_has_one_line():
    # Rob Ducey went from the Phillies to Toronto and back within two weeks.
    assert season("2000-PHI", "duceyro01").batting.games == 112


def test_missing_batters_faced_are_estimated():
    club, player = next(
        (each.club.id, player.id)
        for each in bundle.season(1914) + bundle.season(1915)
        for player in each.players
        if player.pitching and player.pitching.outs and not player.pitching.faced
    )
    assert "batters faced" in rated(club, player).estimated


@pytest.mark.parametrize(("player", "year"), [("tayloci99", 1912), ("cantwto01", 1909)])
def test_an_impossible_row_still_makes_a_card(player, year):
    career = next(each for each in bundle.careers() if each.id == player)
    book = rulebook(DEFAULT_GAME)
    for club in [each for each in career.clubs if each.startswith(str(year))] or [None]:
        written = book.notation.write_card(rated(club, player).card)
        assert book.notation.write_card(book.notation.read_card(written)) == written


def test_a_club_with_one_pitcher():
    pitchers = [each.name for each in team("1877-LS1").players if each.plays(PITCHER)]
    assert pitchers == ["Jim Devlin"]


def test_a_club_with_no_players_says_so():
    with pytest.raises(TeamError, match="Columbus Turf Club cannot field a team"):
        team("1932-COT")


def test_teammates_of_one_name_can_be_told_apart():
    players = team("2025-SEA").players
    assert len({each.name for each in players}) < len(players)
    assert len({each.short_name for each in players}) == len(players)


def test_names_keep_their_accents_and_need_no_first_name():
    names = [career.name for career in bundle.careers()]
    assert "Ronald Acuña" in names
    assert all(name and name == name.strip() for name in names)


def test_retrosheet_ids():
    assert season("1927-NYA", "ruthba01").retro_id == "ruthb101"
    assert bundle.clubs()["2019-LAA"].retro_code == "ANA"


def test_a_designated_hitter_with_no_row_of_appearances_has_his_position():
    ozuna = season("2025-ATL", "ozunama01")
    [line] = ozuna.fielding
    assert line.position == DESIGNATED_HITTER
    assert 125 <= ozuna.starts <= ozuna.batting.games == 145


def test_a_seasons_awards():
    won = {
        (each.kind, each.league, each.position, each.player) for each in bundle.season_awards(1980)
    }
    assert {
        (AwardKind.MVP, "AL", "", "brettge01"),
        (AwardKind.CY_YOUNG, "NL", "", "carltst01"),
        (AwardKind.ROOKIE, "AL", "", "charbjo01"),
        (AwardKind.WORLD_SERIES_MVP, "", "", "schmimi01"),
        (AwardKind.LEAGUE_SERIES_MVP, "NL", "", "trillma01"),
        (AwardKind.GOLD_GLOVE, "NL", "SS", "smithoz01"),
        (AwardKind.SILVER_SLUGGER, "NL", "3B", "schmimi01"),
    } <= won
    assert AwardKind.HALL_OF_FAME not in {kind for kind, *_ in won}


def test_a_players_awards_count_a_year_of_two_all_star_games_once():
    awards = bundle.awards_of("aaronha01")
    assert [(each.kind, each.year) for each in awards[:2]] == [
        (AwardKind.HALL_OF_FAME, 1982),
        (AwardKind.MVP, 1957),
    ]
    assert [x.year for x in awards if x.kind is AwardKind.ALL_STAR] == list(range(1955, 1976))


def test_a_career_is_in_the_order_that_it_was_played():
    lines = bundle.seasons_of("kingmda01")
    assert [club.code for club, _ in lines if club.year == 1977] == ["NYN", "SDN", "CAL", "NYA"]
    assert sum(line.batting.homers for _, line in lines) == 442
    assert bundle.seasons_of("nobody01") == ()
