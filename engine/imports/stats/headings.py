"""What a column's heading means, as each site, program and spreadsheet spells it."""

import re
from functools import lru_cache
from unicodedata import normalize

from engine.teams.custom import stat_lines

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"
PLAYERS = "players"  # The kind of a table that has hands or positions, and no statistics.
LABELS = {BATTING: stat_lines.BATTING, PITCHING: stat_lines.PITCHING, FIELDING: stat_lines.FIELDING}

# Each meaning, then its description and its other spellings. Of two columns with one meaning,
# that with the earlier spelling is read.
_ABOUT_THE_ROW = {
    "name": "whole name: player playername players batter hitter pitcher fullname athlete "
    "athletename roster batters hitters pitchers playerfullname nameascii",
    "first": "first name: namefirst givenname fname playerfirstname",
    "last": "last name: namelast surname familyname lname playerlastname",
    "last,first": "last name, first name: lastnamefirstname",
    "id": "player's id: playerid playeradditional nameadditional idfg mlbamid bbrefid",
    "team": "team: tm teamid teamname club teamabbr",
    "year": "year: season yearid",
    "game": "game or date: date gamedate gameid gamepk gameno gamenumber game# gm gm# gtm opp "
    "opponent week month tournament",
    "split": "split: splitid",
    "pos": "position: positions possummary primaryposition",
    "bats": "batting hand: b bat batside bathand stand",
    "throws": "throwing hand: throw pitchhand thr",
    "b/t": "bats/throws: bt bat/throw bat/thr",
}
_FIGURES = {
    "G": "games: gp gamesplayed gamespitched app apps appearances",
    "GS": "games started: starts startingp",
    "GP-GS": "games and starts: appgs ggs",
    "PA": "plate appearances: tpa totalpa",
    "AB": "at-bats: atbat abs poab oab",
    "R": "runs: run runsscored runsallowed",
    "H": "hits: hit totalhits ha hitsallowed",
    "1B": "singles: single",
    "2B": "doubles: d double",
    "3B": "triples: triple",
    "HR": "home runs: homers homerun hrs hra hrallowed homerunsallowed",
    "TB": "total bases: totalbase",
    "RBI": "runs batted in: rbis",
    "BB": "walks: walk baseonballs basesonballs bba walksallowed",
    "IBB": "intentional walks: iw intentwalk",
    "SO": "strikeouts: k strikeout ks",
    "HBP": "hit by pitch: hp hb hitbatters hitbatsmen",
    "SH": "sacrifice bunts: sac sacbunt sacbunts sacrifices sacrificehits",
    "SF": "sacrifice flies: sacfly sacflies",
    "SB": "stolen bases: steals stolenbase totalstolenbase",
    "CS": "caught stealing: totalcaughtstealing caughtstealingbase",
    "SB-ATT": "steals and attempts: sbsba",
    "AVG": "batting average: ba average battingavg batavg baa oavg b/avg oppavg oppba "
    "oppbattingavg",
    "OBP": "on-base percentage: ob% onbase% onbaseavg",
    "SLG": "slugging: slg% slugging% slug%",
    "OPS": "on-base plus slugging: onbaseplusslg",
    "ISO": "isolated power:",
    "BABIP": "average on balls in play:",
    "BB%": "walks per turn: walk% bbrate walkrate",
    "K%": "strikeouts per turn: so% strikeout% krate strikeoutrate",
    "IP": "innings pitched: innings formattedip",
    "IPouts": "outs pitched: outs out",
    "W": "wins: win",
    "L": "losses: loss",
    "W-L": "wins and losses:",
    "SV": "saves: save svs",
    "CG": "complete games: completegame",
    "GF": "games finished: gamefinished",
    "ER": "earned runs: earnedrun",
    "BF": "batters faced: bfp tbf",
    "WP": "wild pitches: wildpitch",
    "BK": "balks: balk",
    "ERA": "earned run average:",
    "WHIP": "walks and hits per inning:",
    "H/9": "hits per nine: h9 hper9 hitsper9inn ha/9",
    "BB/9": "walks per nine: bb9 bbper9 walksper9inn",
    "K/9": "strikeouts per nine: so9 so/9 k9 kper9 strikeoutsper9inn",
    "HR/9": "home runs per nine: hr9 hrper9 homerunsper9",
    "INN": "innings in the field:",
    "PO": "putouts:",
    "A": "assists:",
    "E": "errors:",
    "PB": "passed balls:",
}
# Games or innings at each position, which say where a man plays.
TIME_AT = {f"at {x}": x for x in ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF")}

ABOUT_THE_ROW = (*_ABOUT_THE_ROW, *TIME_AT)
NAMES = frozenset({"name", "last", "last,first"})
ABOUT_THE_MAN = frozenset({"pos", "bats", "throws", "b/t", "id", *TIME_AT})
# What tells how much a man batted, or pitched.
SIZES = {BATTING: frozenset({"AB", "PA"}), PITCHING: frozenset({"IP", "IPouts"})}
DESCRIPTIONS = {x: text.partition(":")[0] for x, text in (_ABOUT_THE_ROW | _FIGURES).items()}
DESCRIPTIONS |= {meaning: f"games or innings {meaning}" for meaning in TIME_AT}

# What each kind of table reads: its counts, and whatever can stand in for one.
_RATES = "AVG BB% K% GP-GS"
USED = {
    BATTING: (*LABELS[BATTING].values(), *f"PA 1B TB OBP SLG OPS ISO SB-ATT {_RATES}".split()),
    PITCHING: (
        *LABELS[PITCHING].values(),
        *f"IPouts AB ERA WHIP H/9 BB/9 K/9 HR/9 BABIP W-L {_RATES}".split(),
    ),
    FIELDING: (*LABELS[FIELDING].values(), "GP-GS"),
}
DESCRIPTIONS |= {f"{kind} {x}": DESCRIPTIONS[x] for kind in USED for x in USED[kind]}

# Common headings that no card needs. Setting them apart keeps the list of unknown ones short.
_NOT_NEEDED = (
    "rk rank # no number jersey age playerage yr class lg league lgid awards notes ht wt height "
    "weight hometown war woba xwoba wrc+ ops+ era+ fip xfip gdp gidp dp lob roe fc sho hld bs qs "
    "tc ch fld% f% cs% sb% wl% so/w so/bb k/bb "
    # GameChanger's.
    "kl pik qab qab% pa/bb bb/k c% hhb ld% fb% gb% ba/risp 2outrbi xbh ps ps/pa 2s+3 2s+3% 6+ 6+% "
    "ab/hr gitp ci #p svo sv% p/ip p/bf s% bb/inn fpct tp total"
)
# In a table of pitching these outrank G, H and HR, which may be the man's own at bat.
_PITCHERS_OWN = ("app", "apps", "appearances", "gamespitched", "ha", "hitsallowed", "hra")
_SECTIONS = {
    BATTING: "batting|hitting|offense|offence",
    PITCHING: "pitching",
    FIELDING: "fielding|defense|defence|catching",
}
_SECTION = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _SECTIONS.items()))
_IGNORED = re.compile(r"[\s_.:'▲▼↑↓*\u200b-]")
# What programs add to a heading: Savant's b_, p_ and r_; R's X before a digit; OOTP's mark of a
# comment; the number of a repeated heading; and the side of a join.
_ADDED = re.compile(r"^[bpr][_ ]|^x(?=[123]b)|^//|(?:[._][123xy]|\.\.\.[0-9]+)$")
# Without the prefix, Retrosheet's walks would be wins, and Savant's games would be one game.
_BY_PREFIX = {"b_w": "bb", "p_w": "bb", "b_game": "g", "p_game": "g"}
_BRACKETED = re.compile(r"(.+?)\s*[(\[](.+)[)\]]")
_LONGEST = 40


def _bare(text: str) -> str:
    return re.sub("(?:percent(?:age)?|pct)$", "%", _IGNORED.sub("", text.casefold()))


_SPELLINGS = {
    meaning: [_bare(x) for x in (meaning, DESCRIPTIONS[meaning], *text.partition(":")[2].split())]
    for meaning, text in (_ABOUT_THE_ROW | _FIGURES).items()
}
_MEANINGS = {spelling: meaning for meaning, known in _SPELLINGS.items() for spelling in known}
_MEANINGS |= {"t": "throws"} | {_bare(x): at for at, x in TIME_AT.items() if x.isalpha()}


def meaning_of(heading: str) -> str:
    """Nothing, if it is not understood.

    >>> [meaning_of(x) for x in ("Home Runs", "X2B", "p_earned_run", "PO.1", "Turnos (AB)", "ERA-")]
    ['HR', '2B', 'ER', 'PO', 'AB', '']
    """
    return _MEANINGS.get(spelling_of(heading), "")


@lru_cache(maxsize=4096)
def spelling_of(heading: str) -> str:
    """The known spelling in a heading, without whatever was added to it."""
    text = normalize("NFKC", heading[:_LONGEST]).casefold().strip()
    if text.endswith("-"):  # ERA- is an index, as ERA+ is.
        return ""
    if known := _BY_PREFIX.get(text.replace(" ", "_")):
        return known
    if (parts := _BRACKETED.fullmatch(text)) and (inside := meaning_of(parts[2])):
        return spelling_of(parts[2]) if meaning_of(parts[1]) in ("", inside) else ""
    forms = map(_bare, (text, _ADDED.sub("", text), _SECTION.sub("", text)))
    return next((form for form in forms if form in _MEANINGS), "")


def section_of(text: str) -> str:
    """The kind of statistics that some words announce, if they do.

    >>> section_of("Standard Batting"), section_of("pitching_h"), section_of("Name")
    ('batting', 'pitching', '')
    """
    found = _SECTION.search(text[:_LONGEST].casefold())
    return (found.lastgroup or "") if found else ""


def is_not_needed(heading: str) -> bool:
    return _bare(heading) in _NOT_NEEDED.split()


def is_marked_pitching(heading: str) -> bool:
    """By Savant's p_. Its pitchers may have at-bats and runs batted in, which are against them."""
    return heading.lower().startswith(("p_", "p ")) and meaning_of(heading) in _FIGURES


def is_pitchers_own(heading: str) -> bool:
    return spelling_of(heading) in _PITCHERS_OWN


def rank_of(heading: str, kind: str) -> int:
    """Of two headings with one meaning, the lower is the surer."""
    if kind == PITCHING and is_pitchers_own(heading):
        return -1
    known, spelling = _SPELLINGS.get(meaning_of(heading), []), spelling_of(heading)
    return known.index(spelling) if spelling in known else len(known)
