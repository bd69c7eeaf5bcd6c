"""Checks what the commentary says against a count kept here, from the plays alone."""

import re
from collections import Counter, defaultdict

import pytest

from benchmarks.commentary import GAMES, PAIRINGS, play_series
from engine.baseball.log import Turn
from engine.baseball.play import Event, Play
from engine.report.commentary import Commentary
from engine.report.commentary.phrases import phrase_book
from engine.text.prose import ordinal

HITS = {"single": "single", "double": "double", "triple": "triple", "home_run": "homer"}
BASES = ("", "first", "second", "third", "home")


class Witness:
    """What is so after each step. Of the scorer's work it reads only how the game stood before."""

    def __init__(self):
        self.days = defaultdict(list)  # Each batter's events.
        self.turns = defaultdict(list)  # Each side's pitchers faced and plays.
        self.halves = defaultdict(list)

    def see(self, game, step):
        self.game, self.step = game, step
        self.play = play = step.play if isinstance(step, Turn) else Play(Event.NO_PLAY)
        self.year, self.inning, self.bottom = game.home.team.year, game.inning, game.batting.home
        self.batter, self.pitcher = game.batter.player, game.fielding.outing.player
        self.day, self.side = self.days[self.batter], self.turns[self.bottom]
        self.half = self.halves[self.inning, self.bottom]
        self.is_first_up = not any(each.batter for each in self.half)
        self.had_batted = bool(self.day)
        self.half.append(play)
        if play.batter:
            self.day.append(play.event)
            self.side.append((self.pitcher, play))
        self.outs = game.outs + play.outs
        self.was_on = set(game.runners)
        self.on = self.was_on - {move.start for move in play.moves}
        self.on |= {move.end for move in play.moves if not move.out and move.end < 4}
        self.was_ahead = game.batting.runs - game.fielding.runs
        self.ahead = self.was_ahead + play.runs
        self.runs = sorted((game.batting.runs + play.runs, game.fielding.runs), reverse=True)
        self.walk_off = self.inning >= 9 and self.bottom and self.ahead > 0
        self.over = self.walk_off or (self.inning >= 9 and self.outs == 3 and self.ahead < 0)
        self.hits = [HITS[event] for event in self.day if event in HITS]
        self.putout = play.batter.fielders if is_retired(play) else ()

    def in_a_row(self):
        own = [is_retired(play) for who, play in self.side if who is self.pitcher]
        return [*reversed(own), False].index(False)

    def strikeouts(self):
        return len([1 for who, x in self.side if who is self.pitcher and x.event == "strikeout"])

    def at_bats(self):
        """Whether a fly is an at-bat is the scorer's to say, so a sacrifice fly is not checked."""
        return self.game.batter.stats.at_bats + 1

    def hitless(self, turns):
        return not any(play.event in HITS for _, play in turns)

    def perfect(self, turns):
        return all(is_retired(play) for _, play in turns)

    def key_run(self):
        lead_first = sorted(self.on, reverse=True)
        if self.ahead < 0:
            return "tying", BASES[lead_first[-self.ahead - 1]]
        run = "winning" if self.bottom and self.inning >= 9 else "go-ahead"
        return (run, BASES[lead_first[0]]) if self.ahead == 0 else None

    def move_of(self, name):
        movers = {self.game.runner(x.start).player.short_name: x for x in self.play.moves}
        return movers[name]


def is_retired(play):
    return bool(play.batter) and play.batter.out and play.batter.end == 1


CONDITIONS = {
    "dead_ball": lambda w: w.year < 1920,
    "live_ball": lambda w: w.year >= 1920,
    "modern": lambda w: w.year >= 1990,
    "leading_off": lambda w: w.is_first_up,
    "two_out": lambda w: w.game.outs == 2,
    "bases_empty": lambda w: not w.was_on,
    "men_on": lambda w: w.was_on,
    "scoring_position": lambda w: w.was_on & {2, 3},
    "loaded": lambda w: w.was_on == {1, 2, 3},
    "late_and_close": lambda w: w.inning >= 7 and -1 <= w.was_ahead <= 1,
    "far_ahead": lambda w: w.was_ahead >= 7,
    "far_behind": lambda w: w.was_ahead <= -7,
    "scoreless": lambda w: w.runs == [w.play.runs, 0],
    "behind": lambda w: w.was_ahead < 0,
    "tied": lambda w: w.was_ahead == 0,
    "outfield": lambda w: w.play.fielder in (7, 8, 9),
    "grounder": lambda w: w.play.ball == "grounder",
    "liner": lambda w: w.play.ball == "liner",
    "deep_fly": lambda w: w.play.ball == "deep_fly",
    "thrown_to_first": lambda w: len(w.putout) == 2 and w.putout[1] == 3,
    "unassisted": lambda w: len(w.putout) == 1,
    "to_pitcher": lambda w: w.play.fielder == 1,
    "batter_out": lambda w: w.putout,
    "run_scores": lambda w: w.play.runs,
    "no_run": lambda w: not w.play.runs,
    "retires_side": lambda w: w.outs == 3,
    "first_out": lambda w: w.putout and (w.game.outs, w.outs) == (0, 1),
    "second_out": lambda w: w.putout and (w.game.outs, w.outs) == (1, 2),
    "third_out": lambda w: w.putout and (w.game.outs, w.outs) == (2, 3),
    "pinch_hitting": lambda w: w.game.batter.positions == [11] and not w.had_batted,
    "pitcher_batting": lambda w: w.batter is w.game.batting.outing.player,
    "alone": lambda w: {who for who, _ in w.side} == {w.pitcher},
    "combined": lambda w: w.pitcher is not w.game.fielding.lineup.pitcher,
}
# These are about the man whom the sentence names.
OWN_CONDITIONS = {
    "one_base": lambda w, s: w.move_of(s["runner"]).end - w.move_of(s["runner"]).start == 1,
    "extra_bases": lambda w, s: w.move_of(s["runner"]).end - w.move_of(s["runner"]).start > 1,
    "from_bench": lambda w, s: s["player"] in [x.name for x in w.game.batting.reserves],
    "from_bullpen": lambda w, s: s["player"] in [x.name for x in w.game.fielding.reserves],
}

# What each topic claims, given the words of its sentence.
TOPICS = {
    "ties": lambda w, s: w.was_ahead < 0 == w.ahead,
    "takes_lead": lambda w, s: w.was_ahead <= 0 < w.ahead and not w.over,
    "adds_to_lead": lambda w, s: 0 < w.was_ahead < w.ahead == s["margin"],
    "cuts_lead": lambda w, s: w.was_ahead < w.ahead == -s["margin"] < 0,
    "walk_off": lambda w, s: w.walk_off and s["winners"] == w.game.home.team.nickname,
    "final": lambda w, s: w.over and s["winners"] == w.game.fielding.team.nickname,
    "shutout": lambda w, s: w.over and w.runs[1] == 0,
    "no_hits_so_far": lambda w, s: w.hitless(w.side) and (w.outs, w.inning) == (3, s["innings"]),
    "perfect_so_far": lambda w, s: w.perfect(w.side) and len(w.side) == s["count"] == 3 * w.inning,
    "no_hitter_ends": lambda w, s: w.hitless(w.side[:-1]) and not w.hitless(w.side),
    "perfect_game_ends_on_hit": lambda w, s: w.perfect(w.side[:-1]) and not w.hitless(w.side),
    "perfect_game_ends": lambda w, s: w.perfect(w.side[:-1]) and w.hitless(w.side) and not w.putout,
    "no_hitter": lambda w, s: w.over and any(map(w.hitless, w.turns.values())),
    "key_run_on": lambda w, s: w.outs < 3 and w.key_run() == (s["run"], s["base"]),
    "tying_run_up": lambda w, s: w.outs < 3 and w.ahead + len(w.on) + 1 == 0,
    "bases_loaded": lambda w, s: w.outs < 3 and len(w.on) == 3 != len(w.was_on),
    "in_order": lambda w, s: [is_retired(x) for x in w.half if x.batter] == [True] * 3,
    "left_2": lambda w, s: (w.outs, len(w.on)) == (3, 2),
    "left_3": lambda w, s: (w.outs, len(w.on)) == (3, 3),
    "big_inning": lambda w, s: w.outs == 3 and s["count"] == sum(x.runs for x in w.half),
    "strikes_out_side": lambda w, s: (
        [(who, x.event) for who, x in w.side if x.outs][-3:] == [(w.pitcher, "strikeout")] * 3
    ),
    "retired_in_a_row": lambda w, s: s["count"] == w.in_a_row(),
    "cycle": lambda w, s: len(set(w.hits)) == 4,
    "near_cycle": lambda w, s: set(HITS.values()) - set(w.hits) == {s["hit"]},
    "another_homer": lambda w, s: s["nth"] == ordinal(w.hits.count("homer")),
    "many_hits": lambda w, s: (s["count"], s["at_bats"]) == (len(w.hits), w.at_bats()),
    "many_batted_in": lambda w, s: (
        0 < s["count"] - w.game.batter.stats.runs_batted_in <= w.play.runs
    ),
    "hitless": lambda w, s: not w.hits and s["at_bats"] == w.at_bats(),
    "struck_out_again": lambda w, s: s["count"] == w.day.count("strikeout"),
    "many_strikeouts": lambda w, s: s["count"] == w.strikeouts(),
    "rare_homer": lambda w, s: s["homers"].startswith(f"{w.batter.real.homers} "),
    "slugger": lambda w, s: s["homers"].startswith(f"{w.batter.real.homers} "),
    "high_average": lambda w, s: (
        abs(float(s["average"]) - w.batter.real.hits / w.batter.real.at_bats) < 0.00051
    ),
    "scores": lambda w, s: w.move_of(s["runner"]).scores,
    "score_together": lambda w, s: all(
        w.move_of(name).scores for name in re.split(", | and ", s["runners"])
    ),
    "advances": lambda w, s: BASES[w.move_of(s["runner"]).end] == s["base"] and w.outs < 3,
    "two_advance": lambda w, s: (
        [BASES[w.move_of(s[who]).end] for who in ("runner", "other")]
        == [s["base"], s["other_base"]]
    ),
    "steals": lambda w, s: BASES[w.move_of(s["runner"]).start + 1] == s["base"],
    "caught_stealing": lambda w, s: w.move_of(s["runner"]).out,
    "home_run": lambda w, s: s["homer"][:3] == {1: "hom", 2: "two", 3: "thr"}[w.play.runs],
    "grand_slam": lambda w, s: w.play.runs == 4,
}

# What words claim wherever they stand, which catches a phrase that is filed under too little.
WORDS = {
    r"\b(lines|liner|lined|line drive|line single|on a line)\b": CONDITIONS["liner"],
    r"\b(grounds|grounder|ground ball|on the ground|bouncer)\b": lambda w: (
        w.play.ball in ("grounder", "bunt")
    ),
    r"\b(deep|long fly|long drive)\b": lambda w: w.play.ball in ("deep_fly", "", "robbed"),
    r"\b(pops|pop-up|popped)\b": lambda w: "pop" in w.play.ball,
    r"out at first|throws out|throws \$batter out": lambda w: w.putout,
    r"\bsingles?\b|base hit": lambda w: w.play.event in HITS,
    r"strike three|on strikes|strikes out|\bfans\b": lambda w: w.play.event == "strikeout",
    r"double play": lambda w: w.play.outs == 2,
    r"\berror\b": lambda w: w.play.error,
    r"leads? ?off|leading off": CONDITIONS["leading_off"],
    r"two-out|with two (out|gone|away)": CONDITIONS["two_out"],
    r"first out|one (out|away|down)\.": lambda w: w.outs == 1,
    r"second out|(?<!with )two (out|away|down)\.": lambda w: w.outs == 2,
    r"third out|retires? the side|side is (out|retired)|threat": CONDITIONS["retires_side"],
    r"with the bases (loaded|full)|forces in": CONDITIONS["loaded"],
    r"\bsolo\b": lambda w: w.play.runs == 1,
    r"\brout\b|mop up": lambda w: abs(w.was_ahead) >= 7,
    r"from behind": CONDITIONS["behind"],
    r"\bpinch (single|double|hitter)|pinch-hit ": CONDITIONS["pinch_hitting"],
    r"bullpen|mound|\brbi\b|ball four": CONDITIONS["live_ball"],
    r"closer|walk-off|punch": CONDITIONS["modern"],
    r"bingle|twirl|sacker|bagger|garden|safety": CONDITIONS["dead_ball"],
}
UNKNOWN = r"\b(wall|track|slides?|swinging|looking|curve|fastball|lights|tonight|crowd|sharp)\b"


def check_game(game, checked):
    voice, witness = Commentary({}), Witness()
    for before, step in game.history():
        remark = voice.remark(before, step)
        witness.see(before, step)
        where = f"{before.inning}: {remark.text}"
        for topic, phrase, words in voice.sentences:
            for name in phrase.conditions:
                if name in OWN_CONDITIONS:
                    assert OWN_CONDITIONS[name](witness, words), f"{name} in {where}"
                else:
                    assert CONDITIONS[name](witness), f"{name} in {where}"
            if topic in TOPICS:
                assert TOPICS[topic](witness, words), f"{topic} in {where}"
            for pattern, is_true in WORDS.items():
                if re.search(pattern, phrase.template.lower()):
                    assert is_true(witness), f"{pattern} in {where}"
            if "score" in phrase.blanks:
                assert words["score"] == "{}-{}".format(*witness.runs), where
            checked.update((topic, *phrase.conditions))
        if isinstance(step, Turn):
            check_nothing_is_missed(witness, remark, where)


def check_nothing_is_missed(w, remark, where):
    changes_leader = w.play.runs and w.was_ahead <= 0 <= w.ahead
    assert bool(remark.moment) == bool(w.over or changes_leader or w.play.event == "home_run"), (
        where
    )
    if w.outs == 3 and w.inning >= 5 and w.hitless(w.side):
        assert re.search("no-hitter|perfect game", remark.text), where


def test_every_condition_can_be_checked_and_no_phrase_tells_what_the_log_cannot_know():
    phrases = [phrase for each in phrase_book().values() for phrase in each]
    assert {name for x in phrases for name in x.conditions} == {*CONDITIONS, *OWN_CONDITIONS}
    assert [x.template for x in phrases if re.search(UNKNOWN, x.template.lower())] == []


@pytest.mark.parametrize(("game", "pairing"), list(zip(GAMES, PAIRINGS[::-1], strict=False)))
def test_nothing_false_is_said(game, pairing):
    for each in play_series(game, *pairing, 5, 3):
        check_game(each, Counter())


@pytest.mark.slow
def test_nothing_false_is_said_in_any_era():
    checked = Counter()
    for game in GAMES:
        for pairing in PAIRINGS:
            for each in play_series(game, *pairing, 40, 11):
                check_game(each, checked)
    too_rare = {"cycle", "no_hitter", "combined", *(x for x in TOPICS if "perfect" in x)}
    assert {*TOPICS, *CONDITIONS, *OWN_CONDITIONS} - checked.keys() <= too_rare
