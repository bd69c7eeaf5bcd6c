"""`ttt import stats`, with tables as people really get them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.imports.roster_files import open_roster
from engine.imports.stats.roster import preview_of
from tests.custom.rosters import FIXTURES, changed, write
from tests.fuzz.mangling import refused_naming

BATTING, PITCHING = (
    (FIXTURES / "tables" / name).read_text(encoding="utf-8")
    for name in ("batting.csv", "pitching.csv")
)
BOTH = f"{BATTING}\nTeam Pitching\n{PITCHING}"


@pytest.fixture
def bring(ttt, tmp_path):
    """Import a file, and return the players' seasons by name and what was printed."""

    def run(text, *options, encoding="utf-8"):
        out = tmp_path / "out.toml"
        out.unlink(missing_ok=True)
        result = ttt(
            "import", "stats", write(tmp_path / "in.csv", text, encoding), "--out", out, *options
        )
        assert (result.status, result.err) == (0, "")
        return {x.season.name: x.season for x in open_roster(out).roster_file.players}, result.out

    return run


def test_a_folder_of_baseball_reference_tables(ttt, data_dir):
    result = ttt("import", "stats", FIXTURES / "tables", "--name", "Murderers Row", "--year", 1927)
    club = open_roster(data_dir / "rosters" / "murderers-row.toml")
    men = {each.season.last_name: each.season for each in club.roster_file.players}
    assert (club.title, len(men)) == ("1927 Murderers Row", 21)
    assert (men["Ruth"].batting.homers, men["Ruth"].fielding[0].position) == (60, 9)
    assert [men[name].bats for name in ("Ruth", "Koenig", "Lazzeri")] == ["L", "B", "R"]
    assert [men[name].throws for name in ("Pennock", "Hoyt")] == ["L", "R"]
    assert (men["Hoyt"].pitching.outs, men["Hoyt"].batting.hits) == (769, 22)
    assert re.search(r"Estimated for .*wild pitches", result.out)


@pytest.mark.parametrize(
    ("vary", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace(",", "\t"), "utf-16"),
        (lambda text: "sep=;\n" + text.replace(",", ";").replace(".", ","), "cp1252"),
        (lambda text: text.replace(",", " , ").replace("\n", "\n,,,\n"), "utf-8"),
        (lambda text: re.sub(r"(?m)^Rk.*", lambda found: found[0].lower(), text), "utf-8"),
        (lambda text: text.replace("Name", "Player").replace(",SO", ",K"), "utf-8"),
        (
            lambda text: text.replace("Ruth*", "Ruth*\\ruthba01").replace("Combs*", "Combs* HOF"),
            "utf-8",
        ),
        (lambda text: text.replace("256.1", "256 1/3").replace("209.2", "209.667"), "utf-8"),
    ],
)
def test_an_ordinary_variation_reads_like_a_clean_file(bring, vary, encoding):
    clean = BOTH.replace("Tony Lazzeri", "Tony Peña")
    assert bring(vary(clean), encoding=encoding)[0] == bring(clean)[0]


def test_a_blank_is_estimated_and_said_to_be(bring):
    men, said = bring(changed("192,29,8,60", "192,,8,60", BOTH))
    assert 20 < men["Babe Ruth"].batting.doubles < 50
    assert "Estimated for Ruth: 2B." in said


def test_a_position_that_is_unknown_is_said_to_be(bring):
    assert "were left out: 'Rover'" in bring(changed(",SS,", ",Rover,", BOTH))[1]


def test_fangraphs_rates_give_the_counts(bring):
    others = "".join(f"{n},Man {n},NYY,150,600,10,8.0%,15.0%,.150,.270,-2.5\n" for n in range(8))
    men, said = bring(
        "#,Name,Team,G,PA,HR,BB%,K%,ISO,AVG,Pos\n"
        f"1,Aaron Judge,NYY,157,696,62,15.9 %,25.1 %,.375,.311,-1.1\n{others}"
        "2,Mike Trout,LAA,119,499,40,10.8%,27.9%,.347,.283,1.0\n"
        "Name,Team,G,GS,IP,K/9,BB/9,HR/9,ERA\nGerrit Cole,NYY,33,33,200.2,11.53,2.24,1.48,3.50\n",
        "--team", "nyy",
    )  # fmt: skip
    score_play, cole = men["Aaron Judge"].batting, men["Gerrit Cole"].pitching
    assert (score_play.walks, score_play.strikeouts) == (111, 175)
    assert (score_play.at_bats, score_play.hits) == (
        pytest.approx(570, abs=4),
        pytest.approx(177, abs=2),
    )
    assert (cole.strikeouts, cole.walks, cole.homers, cole.earned_runs) == (257, 50, 33, 78)
    assert "Mike Trout" not in men
    assert "Worked out from rates" in said
    assert "Positions were guessed" in said


def test_a_traded_man_is_one_player_and_namesakes_are_two(bring):
    rows = ["Al,2TM,30", "Al,NYY,10", "Al,BOS,20", "Bo,NYY,5", "Bo,BOS,6", "Cy,NYY,1", "Cy,NYY,2"]
    rows += [f"Man {n},NYY,9" for n in range(5)]
    men, said = bring("\n".join(["Name,Tm,AB,H", *(f"{row},1" for row in rows)]))
    assert (men["Al"].batting.at_bats, men["Bo"].batting.at_bats) == (30, 11)
    assert "with 19 players" in said
    assert "ordinary pitchers stand in" in said
    assert re.search("from Pitcher 1 to Pitcher 10: .*batting statistics", said)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            changed("540,158,192", "540,158,l92", BOTH),
            "line 6: Babe Ruth: H is 'l92'. Write a whole",
        ),
        (changed("540,158,192", "54,158,192", BOTH), "line 6: Babe Ruth: H 192 is more than AB 54"),
        (changed("256.1", "256.4", BOTH), "line 24: Waite Hoyt: IP is '256.4'"),
        (changed("Waite Hoyt,22", "Hoyt, Waite,22", BOTH), "line 24: Hoyt's row has 18 cells"),
        (PITCHING, "no batting table"),
        ("\n".join(BATTING.split("\n")[:10]), "9 batters, and this has 8"),
        ("just words", "has no table. It needs a row of headings"),
        ("PK\x03\x04", "Save its table as CSV"),
        (
            "Name,AB,H\n" + "".join(f"Man {n},1,1\n" for n in range(201)),
            "Choose one team with --team",
        ),
        ("Name,AB\n" + "Man,1\n" * 20_001, "may have 20,000 rows"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_placed_and_changes_nothing(ttt, tmp_path, data_dir, text, complaint):
    result = ttt("import", "stats", write(tmp_path / "in.csv", text))
    assert (result.status, result.out) == (2, "")
    assert "in.csv" in result.err
    assert complaint in result.err
    assert not data_dir.exists()


CELLS = re.split(r"([,\n])", BOTH)
WRONG_CELLS = st.sampled_from([*CELLS, '"', "", "0", "9" * 99])


@given(st.dictionaries(st.integers(0, len(CELLS) - 1), WRONG_CELLS, min_size=1, max_size=3))
@settings(max_examples=60)
def test_a_mangled_table_is_read_or_refused_in_words(tmp_path_factory, changes):
    text = "".join(changes.get(place, cell) for place, cell in enumerate(CELLS))
    with refused_naming("in.csv"):
        preview_of([write(tmp_path_factory.getbasetemp() / "in.csv", text)])
