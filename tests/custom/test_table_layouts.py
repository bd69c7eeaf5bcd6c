"""Tables in the layouts of the sites and programs that people get them from."""

import csv
import io
from datetime import date

import pytest

from engine.errors import MalformedError
from engine.imports.stats.corrections import read_corrections
from engine.imports.stats.roster import preview_of
from engine.text.pairs import split_pairs
from tests.custom.rosters import FIXTURES, write

BATTER = "Name,AB,H\nZed Zane,400,100\n"
ARDEN = "AB 500 H 150 2B 25 3B 3 HR 20 BB 50 SO 100"
JETT = "G 30 GS 29 IP 190.2 H 170 ER 70 BB 50 SO 180 HR 20"


@pytest.fixture
def look(tmp_path):
    """The preview of some files, with corrections as they are typed."""

    def run(*texts, team="", correct=(), encoding="utf-8"):
        paths = [write(tmp_path / f"{n}.csv", text, encoding) for n, text in enumerate(texts, 1)]
        corrections = read_corrections(correct, preview_of(paths).tables) if correct else {}
        return preview_of(paths, team, corrections)

    return run


def men(preview):
    assert preview.faults == ()
    return {x["name"]: x for x in preview.players if not x["name"].startswith("Pitcher ")}


def said(preview):
    return "\n".join(preview.notes)


BATTING_LAYOUTS = {
    "savant": '"last_name, first_name",player_id,year,b_ab,hit,double,triple,home_run,walk,'
    'strikeout,k_percent,xba\n"Arden, Al",1,2024,500,150,25,3,20,50,100,18.2,.250\n',
    "r": '"","Name","AB","H","X2B","X3B","HR","BB.","BB","SO","SF"\n'
    '"1","Al Arden",500,150,25,3,20,0.09,50,100,NA\n',
    "r table": '"Name" "AB" "H" "X2B" "X3B" "HR" "BB" "SO"\n'
    '"1" "Al Arden" 500 150 25 3 20 50 100\n',
    "r row names": "AB\tH\tX2B\tX3B\tHR\tBB\tSO\nAl Arden\t500\t150\t25\t3\t20\t50\t100\n",
    "pandas": "Unnamed: 0,player_name,AB_x,H,2B,3B,HR,BB,SO,AB_y\n"
    "0,Al Arden,500.0,150.0,25.0,3.0,20.0,50.0,100.0,500.0\n",
    "mlb": "fullName,atBats,hits,doubles,triples,homeRuns,baseOnBalls,strikeOuts\n"
    "Al Arden,500,150,25,3,20,50,100\n",
    "ootp": "//Batting statistics\n//player ID,lastname,firstname,ab,h,d,t,hr,bb,k,split_id\n"
    "7,Arden,Al,500,150,25,3,20,50,100,1,eol\n7,Arden,Al,100,30,5,1,4,10,20,2,eol\n",
    "singles": "Player,At Bats (AB),1B,2B,3B,HR,BB,K\n#12 Al Arden,500,102,25,3,20,50,100\n",
    "projection": "Name,AB,H,2B,3B,HR,BB,SO\nAl Arden,500.21,149.8,25.4,2.91,20.2,49.7,100.1\n",
    "korean": "순위,이름,AB,H,2B,3B,HR,BB,SO\n1,Al Arden,500,150,25,3,20,50,100\n",
    "printed": "Player         AB   H 2B 3B HR BB  SO\nAl Arden..... 500 150 25  3 20 50 100\n",
    "aligned": "# Player      AB   H 2B 3B HR BB  SO\n7 Al Arden   500 150 25  3 20 50 100\n",
    "maxpreps": "Athlete Name,AB,H,2B,3B,HR,BB,SO\nAl Arden (Sr),500,150,25,3,20,50,100\n",
    "exponents": "Name,AB,H,2B,3B,HR,BB,SO\nAl Arden,5.00E+02,1.50E+02,２５,3,20,50,100\n",
}
PITCHING_LAYOUTS = {
    "savant": '"last_name, first_name",p_game,p_starting_p,ab,p_formatted_ip,hit,home_run,walk,'
    'strikeout,p_earned_run,p_rbi\n"Jett, Jo",30,29,720,"190.2",170,20,50,180,70,66\n',
    "ncaa": "Jersey,Player,Yr,GP,GS,App,GS,IP,H,ER,BB,SO,P-OAB,2B-A,HR-A\n"
    '15,"Jett, Jo",Jr,40,35,30,29,190.2,170,70,50,180,720,30,20\n'
    '9,"Zane, Zed",So,60,58,,,,,,,,,,\n',
    "ncaa in pandas": "Player,GP,GS,App,GS.1,IP,H,ER,BB,SO,HR-A\n"
    "Jo Jett,40,35,30,29,190.19999999999999,170,70,50,180,20\n",
    "college site": "#,Player,APP-GS,IP,H,ER,BB,SO,HR,AB,B/AVG\n"
    '15,"Jett, Jo",30-29,190.2,170,70,50,180,20,720,.236\n',
    "ootp": "Name,g,gs,ip,outs,ab,ha,er,bb,k,hra\nJo Jett,30,29,190,572,720,170,70,50,180,20\n",
    "injured": "Rk,Player,G,GS,IP,H,ER,HR,BB,SO,ERA-\n"
    "1,Jo Jett (15-day IL)*,30,29,190.2,170,70,20,50,180,80\n",
}


@pytest.mark.parametrize("layout", BATTING_LAYOUTS)
def test_a_layout_of_batting(look, layout):
    found = men(look(BATTING_LAYOUTS[layout]))
    assert {name: keys["batting"] for name, keys in found.items()} == {"Al Arden": ARDEN}


@pytest.mark.parametrize("layout", PITCHING_LAYOUTS)
def test_a_layout_of_pitching(look, layout):
    found = men(look(BATTER, PITCHING_LAYOUTS[layout]))
    assert {name: x["pitching"] for name, x in found.items() if "pitching" in x} == {
        "Jo Jett": JETT
    }


GAMECHANGER = """\
,,,Batting,,,,,,Pitching,,,,,Fielding,,,,,,,,
Number,Last,First,GP,AB,H,2B,HR,SO,IP,GP,H,ER,SO,PO,A,INN,P,C,1B,2B,SS,SF
1,Arden,Al,20,60,20,4,1,10,40.1,10,38,15,41,26,12,0.0,40.1,0.0,0.0,20.0,60.0,0.0
2,Birch,Bo,18,50,15,3,0,9,0.0,0,0,0,0,90,5,99.0,0.0,99.0,0.0,0.0,0.0,0.0
Totals,,,20,110,35,7,1,19,40.1,20,38,15,41,116,17,99.0,40.1,99.0,0.0,20.0,60.0,0.0
Glossary,,,GP=Games,AB=At bats,H=Hits,2B=Doubles,HR=Home runs,SO=Strikeouts,,,,,,,,,,,,,,
"""


@pytest.mark.parametrize(
    ("delimiter", "encoding", "case", "title"),
    [
        (",", "utf-8", str, ""),
        (";", "cp1252", str.upper, "Mudville;2024\n\n"),
        ("\t", "utf-16", str.lower, "Season statistics, by player\n"),
    ],
)
def test_sections_part_a_row(look, delimiter, encoding, case, title):
    preview = look(title + case(GAMECHANGER).replace(",", delimiter), encoding=encoding)
    arden, birch = men(preview).values()
    assert arden["batting"] == "G 20 AB 60 H 20 2B 4 HR 1 SO 10"
    assert (arden["pitching"], arden["positions"]) == ("G 10 IP 40.1 H 38 ER 15 SO 41", "SS 2B")
    assert ("pitching" in birch, birch["fielding.C"]) == (False, "INN 99 PO 90 A 5")
    assert "(not a player): totals" in said(preview).lower()


def test_batting_and_pitching_in_one_row_need_no_sections(look):
    found = men(
        look("Name,AB,H,BB,W,IP,H,BB\nAl,60,20,8,5,40,38,17\nBo,50,15,4\nCy,9,1,0,0,1,2,0\n")
    )
    assert (found["Al"]["batting"], found["Al"]["pitching"]) == (
        "AB 60 H 20 BB 8",
        "W 5 IP 40 H 38 BB 17",
    )
    assert "pitching" not in found["Bo"]


def test_tables_side_by_side_have_their_own_names(look):
    found = men(look("Name,AB,H,,Name,IP,H\nAl,60,20,,Jo,40,38\nBo,50,15,,,,\n"))
    assert [(name, "pitching" in keys) for name, keys in found.items()] == [
        ("Al", False),
        ("Bo", False),
        ("Jo", True),
    ]


def test_a_table_with_unknown_headings_is_not_read_as_more_of_the_last(look):
    text = "Name,G,AB,H\nAl,9,60,20\nLanzador,JJ,EL,HP.\nJo,9,40,38\n"
    assert list(men(look(text))) == ["Al"]
    assert "line 3: The table was left out" in said(look(text))
    assert men(look(text, correct=["EL=IP", "2.4=H"]))["Jo"]["pitching"] == "IP 40 H 38"


def test_a_workbook_has_a_table_on_each_sheet(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    sheets = {
        "Bat": [["Mudville"], [], [None, "Name", "AB", "AVG"], [None, "Al Arden", 500, 0.3]],
        "Arms": [["Name", "W-L", "IP", "H", "SV"], ["Jo Jett", date(2024, 5, 2), 190 + 2 / 3, 170]],
        "Old": [["Name", "AB", "H"], ["Hy Hidden", 5, 1]],
        "Notes": [["Bring oranges"]],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "team.xlsx")
    preview = preview_of([tmp_path])
    assert [x.get("batting") or x["pitching"] for x in men(preview).values()] == [
        "AB 500 H 150",
        "IP 190.2 H 170",
    ]
    assert "sheet Notes has no table" in said(preview)
    assert "turn into dates): W-L" in said(preview)


def test_a_web_page_with_a_table_in_a_comment(look):
    page = (
        "<!DOCTYPE html><table><tr><th colspan=2></th><th colspan=2>Standard</th>"
        "<tr><th>Tm<th>Name<th>AB<th>H"
        "<tr><td rowspan=2>MUD<td><a>Al&nbsp;Pe&ntilde;a</a>*<td>9<td>3"
        "<tr><td>Bo Birch<sup>1</sup><td>8<td>2</table>"
        "<!-- <table><tr><th>Name<th>IP<th>H<tr><td>Jo Jett<td>9.1<td>7</table> -->"
    )
    found = men(look(page, team="MUD"))
    assert list(found) == ["Al Peña", "Bo Birch", "Jo Jett"]
    assert (found["Al Peña"]["bats"], found["Bo Birch"]["batting"]) == ("L", "AB 8 H 2")


@pytest.mark.parametrize("order", [1, -1])
def test_putouts_are_told_from_pick_offs_and_each_position_has_a_line(look, order):
    rows = ["Name Pos G PO A PO", "Zed_Zane C 120 830 64 2", "Zed_Zane 1B 9 70 5 0"]
    text = "".join(",".join(row.split()[::order]).replace("_", " ") + "\n" for row in rows)
    zane = men(look(BATTER, text))["Zed Zane"]
    assert (zane["fielding.C"], zane["fielding.1B"]) == ("G 120 PO 830 A 64", "G 9 PO 70 A 5")


def test_a_list_of_players_gives_hands_positions_and_names(look):
    listed = (
        "player_id,First,Last,Position,B/T\n7,Al,Arden,Center Fielder,S/L\n8,Jo,Jett,Pitcher,R/R"
    )
    preview = look("player_id,AB,H\n7,500,150\n", listed)
    (arden,) = men(preview).values()
    assert list(arden.values())[:4] == ["Al Arden", "B", "L", "CF"]
    assert "(no statistics in any table): Jo Jett" in said(preview)


NINE = "Name,AB,H\n" + "".join(f"Man {n},{400 + 10 * n},{100 + n}\n" for n in range(9))


@pytest.mark.parametrize(
    "row",
    [
        "Opponents,3500,950",
        "Opponent Totals,3500,950",
        "Mudville Nine,3960,936",
        "Mudville Total,3960,936",
        "Mudville Average,440,104",
        "League Average,500,120",
        "Rank in 8 AL,1,2",
        "Bench",
        "Name,AB,H",
    ],
)
def test_a_row_that_is_not_a_player_is_left_out_by_name(look, row):
    preview = look(f"{NINE}{row}\n")
    assert len(men(preview)) == 9
    assert f"{row.split(',')[0]} (line 11)" in said(preview)


@pytest.mark.parametrize(
    "rows",
    [
        "{men}Mudville,3960,936\nOak Town,3900,950\n",
        "{men}Oak Town,4100,990\nMudville,3960,936\nLast year,1900,500\n",
        "Mudville,3960,936\nOak Town,3900,950\n{men}",
    ],
)
def test_a_total_is_known_beside_other_teams_rows(look, rows):
    headings, _, players = NINE.partition("\n")
    assert list(men(look(f"{headings}\n{rows.format(men=players)}"))) == list(men(look(NINE)))


def test_a_total_counts_a_man_with_a_doubtful_name(look):
    assert len(men(look(f"{NINE}Max Total,40,4\nMudville,4000,940\n"))) == 10


def test_an_era_for_shorter_games_is_said_to_be_replaced(look):
    preview = look(BATTER, "Name,IP,H,ER,ERA\nJo,20.2,20,14,4.065\n")
    assert "for 6 innings, and cards are for 9): ERA" in said(preview)
    assert "cards are for" not in said(look(BATTER, "Name,IP,H,ER,ERA\nJo,20.2,20,14,6.10\n"))


def test_stand_ins_are_counted_apart(look):
    assert look(NINE).headcount == "9 players and 10 stand-in pitchers"
    assert look(NINE, "Name,IP,H\nJo,9,3\n").headcount == "10 players"


def test_a_total_of_a_few_men_is_known_but_not_a_chance_sum(look):
    assert len(men(look("Name,AB,H\nAl,90,30\nBo,80,20\nCy,70,9\nMudville,240,59\n"))) == 3
    assert len(men(look("Name,AB,H\nAl,1,0\nBo,1,1\nCy,2,0\nDi,4,1\n"))) == 4


def test_a_row_that_may_be_a_total_is_named(look):
    assert "as large as a whole team: Mudville." in said(look(f"{NINE}Mudville,3990,940\n"))


def test_a_blank_is_no_hits_only_in_a_few_at_bats(look):
    assert men(look(f"{NINE}Abe,4,\n"))["Abe"]["batting"] == "AB 4 H 0"
    assert "Abe: Nothing gives his hits" in look(f"{NINE}Abe,30,\n").faults[0]


def test_a_logs_average_may_be_that_of_the_season_so_far(look):
    found = men(look("Date,Name,AB,H,AVG\n5/1,Al,5,5,1.000\n5/2,Al,5,0,.500\n"))
    assert found["Al"]["batting"] == "G 2 AB 10 H 5"


def test_a_web_page_may_follow_a_title(look):
    page = "Mudville\n<table><tr><th>Name<th>AB<th>H<tr><td>Al<td>9<td>3</table>"
    assert list(men(look(page))) == ["Al"]


def test_a_year_that_no_roster_can_have_is_left_out(look):
    preview = look("Name,Year,AB,H\nAl,24,9,3\n")
    assert (preview.year, "The year 24 is not from" in said(preview)) == (None, True)


@pytest.mark.parametrize("name", ["Joe Average", "Al Average", "Max Total", "Kim Sum", "Nan"])
def test_a_player_may_have_the_name_of_such_a_row(look, name):
    assert name in men(look(f"{NINE}{name},300,70\n"))


def test_one_name_is_a_player_in_each_year(look):
    preview = look(
        "Name,Year,AB,H\nKen Griffey,1976,562,189\nKen Griffey,1997,608,185\n"
        "Babe Ruth,1927,540,192",
        "Name,Year,IP,H\nBabe Ruth,1916,323.2,230\n",
    )
    assert [(x["batting"], x.get("pitching")) for x in preview.players] == [
        ("AB 562 H 189", None),
        ("AB 608 H 185", None),
        ("AB 540 H 192", "IP 323.2 H 230"),
    ]


@pytest.mark.parametrize(
    "texts",
    [
        ["Date,Name,AB,H,HR\n5/1,Al,4,2,\n5/1,Al,4,2,\n5/2,Al,4,,0\nTotal,Al,12,4,0\n"],
        ["Name,G,AB,H,HR\nAl,1,4,2,0\nAl,2,4,2,0\nAl,3,4,0,0\n"],
        ["Name,AB,H,HR\nAl,4,2,0\n", "Name,AB,H,HR\nAl,4,2,0\n", "Name,AB,H,HR\nAl,4,0,0\n"],
    ],
)
def test_games_are_added_up(look, texts):
    assert men(look(*texts))["Al"]["batting"] == "G 3 AB 12 H 4 HR 0"


def test_a_second_table_adds_columns_but_not_the_playoffs(look):
    preview = look(
        "Name,PA,SB\nAl,560,9\n", "Name,PA,AB,H\nAl,560,500,150\n", "Name,PA,AB,H\nAl,30,28,7\n"
    )
    assert [x["batting"] for x in men(preview).values()] == ["AB 500 H 150 SB 9"]
    assert "an earlier table has his batting" in said(preview)


def test_a_man_with_no_team_is_not_on_the_one_that_is_chosen(look):
    preview = look("Name,Team,AB,H\nAl,MUD,9,3\nBo,,9,3\nCy,OAK,9,x\n", team="mud")
    assert (list(men(preview)), preview.teams) == (["Al"], ("MUD", "OAK"))
    assert "(the team is blank): Bo (line 3)" in said(preview)


def test_a_column_has_one_unit(look):
    found = men(look("Name,PA,AB,BB%,AVG\nAl,1000,900,9.5,300\nBo,1000,900,0.8,250\nCy,9,9,7,0\n"))
    assert found["Bo"]["batting"] == "AB 900 H 225 BB 8"


def test_blanks_are_zero_only_in_a_column_that_writes_no_zero(look):
    text = "Name,AB,H,2B,3B,HR\nAl,30,9,0,,\nBo,30,9,2,,{}\n"
    assert men(look(text.format(1)))["Al"]["batting"] == "AB 30 H 9 2B 0 3B 0 HR 0"
    assert men(look(text.format(0)))["Al"]["batting"] == "AB 30 H 9 2B 0 3B 0"


def test_one_blank_among_sluggers_is_not_no_home_runs(look):
    text = "Name,AB,H,HR,SB\nAl,500,150,,0\nBo,500,150,30,1\nCy,500,150,25,1\n"
    assert men(look(text))["Al"]["batting"] == "AB 500 H 150 SB 0"


@pytest.mark.parametrize(
    "text", ["AB,H,OBP\nJudge,570,177,.425", "PA,AVG,OPS,SLG\nJudge,696,.311,1.111,.686"]
)
def test_walks_follow_on_base_percentage(look, text):
    figures = split_pairs(men(look(f"Name,{text}"))["Judge"]["batting"])
    assert int(figures["BB"]) == pytest.approx(111, abs=5)  # As in 2022.


def test_positions_in_everyday_words(look):
    words = ["1st", "2nd base", "Third baseman", "Short", "Center", "Left-handed pitcher"]
    text = "Name,Pos,AB,H\n" + "".join(f"Man {n},{x},9,3\n" for n, x in enumerate(words))
    assert [x["positions"] for x in men(look(text)).values()] == ["1B", "2B", "3B", "SS", "CF", "P"]


def test_a_position_after_each_name_is_not_part_of_it(look):
    found = men(look("Name,AB,H\nAl Arden C,9,3\nBo Birch 2B/SS,9,3\n"))
    assert {x: found[x]["positions"] for x in found} == {"Al Arden": "C", "Bo Birch": "2B SS"}
    assert list(men(look("Name,AB,H\nAl C,9,3\nBo P,9,3\n"))) == ["Al C", "Bo P"]


def test_a_file_from_an_old_mac_keeps_its_accents(look):
    assert list(men(look("Name,AB,H\rJosé Núñez,9,3\r", encoding="mac_roman"))) == ["José Núñez"]


def test_a_pitcher_with_only_an_era_is_said_to_have_the_leagues_hits(look):
    preview = look(BATTER, "Name,IP,ERA,xERA\nJo,90,3.00,3.12\n")
    assert men(preview)["Jo"]["pitching"] == "IP 90 ER 30"
    assert "Nothing gives the hits allowed by Jo" in said(preview)


def test_power_follows_iso(look):
    # Aaron Judge in 2022 and Myles Straw in 2022, who hit 62 home runs and none.
    found = men(look("Name,AB,AVG,ISO\nJudge,570,.311,.375\nStraw,535,.221,.052\n"))
    judge, straw = (int(keys["batting"].split()[-1]) for keys in found.values())
    assert (judge, straw) == (pytest.approx(62, abs=11), pytest.approx(0, abs=3))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "Name,AB,Knocks,Rk\nAl,9,3,1\n",
            "hits (H or AVG). These headings were not understood: Knocks.",
        ),
        (f"{BATTER}Name,IP,Knocks\nJo,9,3\n", "line 3: No pitching column gives hits"),
        (f"{BATTER}Name,IP,ER,Knocks\nJo,9,1,3\n", "line 3: No pitching column gives hits"),
        (f"{BATTER}Al,500,\n", "line 3: Al: Nothing gives his hits"),
        ("Name,PA,AB,H,BB\nAl,100,95,30,10\n", "line 2: Al: AB 95 + BB 10 is more than PA 100"),
        ("Name,AB,H,SO\nAl,100,30,80\n", "line 2: Al: H 30 + SO 80 is more than AB 100"),
        (f"{BATTER}Name,IP,H,R,ER\nJo,9,3,1,2\n", "line 4: Jo: ER 2 is more than R 1"),
        ("Name,AB,AVG\nAl,90,.300\nBo,90,.250\nCy,90,275\n", "line 4: Cy: AVG is 275"),
        ("Name,G,AB,H,HR\nAl,9,30,9,1\nBo,30,9,1\n", "line 3: Bo's row has 4 cells"),
        (f"{BATTER}Al,,90\n", "line 3: Al: AB is blank, but H is 90"),
        (f"{BATTER}Name,IP,H\nJo,9,3\nKy,,80\n", "line 5: Ky: IP is blank"),
        ("Name,AB,H,IP,H\nAl,9,3,9,8\nBo,9,3,,8\n", "line 3: Bo: IP is blank"),
        ("Name,AB,BB,OBP\nAl,100,50,.200\n", "Al: His other figures would make H -20"),
        (f"{BATTER}Name,IP,BB,WHIP\nJo,90,95,1.0\n", "Jo: His other figures would make H -5"),
        ("Name,AB,AVG,SLG\nAl,100,.300,.100\n", "Al: His slugging makes 10 total bases"),
        ("Name,AB,H,TB\nAl,100,10,90\n", "Al: His slugging makes 90 total bases"),
        ("Name,AB,H,AVG\nAl,100,3,.300\n", "Al: H 3 in AB 100 is not an AVG of 0.300"),
        ("Name,AB,H,H\nAl,9,3,2\n", "line 1: Two columns give H"),
        ("Quién,Club,Ciudad,AB,H\nAl,A,Lima,9,3\nBo,A,Cali,9,3\n", "No column gives names"),
        (
            "Name,AB,H\n" + "".join(f"Al,{99 + n},3\n" for n in range(300)),
            "300 rows have the name Al",
        ),
    ],
    ids=lambda value: value[:14],
)
def test_a_fault_is_named(look, text, fault):
    preview = look(text)
    assert (len(preview.faults), preview.players) == (1, ())
    assert fault in preview.faults[0]


@pytest.mark.parametrize("after", ["", "Bo,9,3\nCy,9,3\n", 'Bo,9,3\n"Cy",9,3\n'])
def test_an_open_quote_is_named_where_it_opens(look, after):
    with pytest.raises(MalformedError, match="line 3: A quotation mark"):
        look(f'{BATTER}"Al,9,3\n{after}')


def test_a_quoted_note_may_have_commas_and_several_lines(look):
    text = io.StringIO()
    csv.writer(text).writerows([["Name", "G", "AB", "H", "Notes"], ["Al", 3, 9, 3, "Fast,\nkeen"]])
    assert list(men(look(text.getvalue()))) == ["Al"]


def test_a_correction_outranks_a_heading(look):
    preview = look("Name,AB,H,Knocks\nAl,9,1,3\n", correct=["knocks=hits"])
    assert men(preview)["Al"]["batting"] == "AB 9 H 3"
    assert [x.meaning for x in preview.tables[0].columns] == ["name", "AB", "", "H"]


def test_leaving_out_its_names_leaves_out_a_table(look):
    assert list(men(look(BATTER, "Name,AB,H\nAl,9,x\n", correct=["2.1=none"]))) == ["Zed Zane"]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("H", "Write HEADING=MEANING"),
        ("H=none", "Give one's number: 1.3, 1.4"),
        ("Nme=name", "Did you mean Name"),
        ("1.9=H", "no column 1.9"),
        ("AB=RBX", "not a meaning"),
    ],
)
def test_a_wrong_correction_is_explained(look, typed, complaint):
    with pytest.raises(MalformedError, match=complaint):
        look("Name,AB,H,H\nAl,9,3,2\n", correct=[typed])


def test_the_command_previews_and_writes_nothing(ttt, data_dir):
    result = ttt("import", "stats", FIXTURES / "tables", "--preview", "--column", "RBI=none")
    lines = [" ".join(line.split()) for line in result.out.split("\n")]
    assert result.status == 0
    assert "1.12 RBI - 64, 175, 102 as you chose" in lines
    assert "20 Team Totals left out: not a player" in lines
    assert not data_dir.exists()


@pytest.mark.parametrize(
    ("text", "options", "fault"),
    [(BATTER, (), "9 batters, and this has 1"), (NINE, ("--year", 24), "from 1800 to 2200")],
)
def test_the_preview_refuses_what_the_import_would(ttt, tmp_path, text, options, fault):
    command = ("import", "stats", write(tmp_path / "in.csv", text), *options)
    previewed, imported = ttt(*command, "--preview"), ttt(*command)
    assert (previewed.status, previewed.err) == (2, imported.err)
    assert fault in imported.err
    assert "line" not in imported.err
