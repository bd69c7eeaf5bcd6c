import pytest

from engine.errors import TeamError
from engine.teams.search import find_club, search
from rosters import bundle


@pytest.mark.parametrize(
    ("words", "club"),
    [
        ("1927-NYA", "1927-NYA"),
        (" 1927-nya ", "1927-NYA"),
        ("1927 nya", "1927-NYA"),
        ("27 yanks", "1927-NYA"),
        ("27 yankees", "1927-NYA"),
        ("the '27 Yankees", "1927-NYA"),
        ("Yankees, 1927", "1927-NYA"),
        ("27 yank", "1927-NYA"),
        ("36 yankees", "1936-NYA"),  # And not the Black Yankees.
        ("1936 black yankees", "1936-NBY"),
        ("2004 bosox", "2004-BOS"),
        ("1972 A’s", "1972-OAK"),
        ("1967 st louis", "1967-SLN"),
        ("1916 dodgers", "1916-BRO"),  # The Robins, that year.
        ("1962 colt .45s", "1962-HOU"),
        ("43 homestead grays", "1943-HG"),
        ("1915 federal league kansas city", "1915-KCF"),
        ("1919 babe ruth", "1919-BOS"),
        ("2023 ronald acuna", "2023-ATL"),
        ("2023 RONALD ACUÑA", "2023-ATL"),
        ("1998 paul oneill", "1998-NYA"),
    ],
)
def test_words_that_mean_one_club(words, club):
    assert find_club(words).id == club


def test_every_club_is_found_by_its_id():
    assert [key for key in bundle.clubs() if find_club(key.lower()).id != key] == []


@pytest.mark.parametrize("words", ["1915 FL", "1915 federal", "federal league 15"])
def test_a_league_by_its_code_or_name(words):
    clubs = [hit.club for hit in search(words)][:8]
    assert [(club.year, club.league) for club in clubs] == [(1915, "FL")] * 8


def test_a_decade():
    clubs = [hit.club.id for hit in search("1970s reds")[:10]]
    assert sorted(clubs) == [f"{year}-CIN" for year in range(1970, 1980)]


def test_a_player_brings_his_clubs_in_order():
    hits = search("jackie robinson")
    dodgers = [f"{year}-BRO" for year in range(1947, 1957)]
    assert [hit.club.id for hit in hits] == ["1945-KCM", *dodgers]
    assert {hit.player.name for hit in hits} == {"Jackie Robinson"}


def test_no_words_list_every_club_with_champions_first():
    hits = search("")
    assert len(hits) == len(bundle.clubs())
    assert hits[0].club.won_series


@pytest.mark.parametrize(
    ("words", "nearest"),
    [
        ("27 yankes", "1927-NYA"),
        ("1927-NYX", "1927-NYA"),
        ("1927-NYY", "1927-NYA"),
        ("1927 gerhig", "1927-NYA"),
        ("1960 mets", "1962-NYN"),
        ("2099-SEA", "2025-SEA"),
    ],
)
def test_a_guess_is_suggested_but_never_taken(words, nearest):
    with pytest.raises(TeamError, match="There is no team") as caught:
        find_club(words)
    assert nearest in str(caught.value).splitlines()[1]


def test_an_ambiguous_team_lists_the_candidates():
    with pytest.raises(TeamError, match="any of 2 teams") as caught:
        find_club("1961 chicago")
    assert "1961-CHA" in str(caught.value)
    assert "1961-CHN" in str(caught.value)


@pytest.mark.parametrize("words", ["", "[/]", "大谷", "\x1b[2J", "zzzz " * 5000, "9" * 5000])
def test_nonsense_gets_a_message(words):
    with pytest.raises(TeamError, match="There is no team") as caught:
        find_club(words)
    assert "\x1b" not in str(caught.value)
