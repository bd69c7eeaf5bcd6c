"""Over thousands of random plays, what an explanation shows is true, and is what happened.

These tests read only the text that a person sees, with their own arithmetic.
"""

import re
from dataclasses import replace
from random import Random

import pytest

from engine.baseball.log import Turn
from engine.baseball.play import Event
from engine.match.match import Match
from engine.report.explanation import explain
from engine.report.workings import workings
from engine.rulebooks.registry import RULEBOOKS
from engine.rulebooks.three_dice.batted_balls import BattedBallRules
from tests.clubs import real_setup
from tests.match.test_random_play import random_setup, random_throw
from tests.rulebooks.house.table import random_switches
from tests.seeds import seeds

VALUE = r"(?:[1-6]-[1-6]-[1-6](?::\d+)?|-?\d+(?:\(\d+\))?|none)"
MODIFIERS = r"(?P<modifiers>(?:, [+-]\d+(?: lines?)? for [^,:]+)*)"
LIMIT_SUM = re.compile(
    rf"(?P<name>[^:]+): (?:to |from )?(?P<start>{VALUE}){MODIFIERS}"
    rf", (?P<how>makes|but stops at) (?P<end>{VALUE})"
)
ROLL = re.compile(
    rf"(?:(?P<die>[^,:]+?) )?(?P<start>{VALUE})(?: is |{MODIFIERS}, makes (?P<end>-?\d+): )"
    r"(?P<rest>.*)"
)
COMPARISON = re.compile(
    r"(?P<word>within|past|over|short of|under|not under|level with) (?P<name>.+?)"
    rf"(?:(?P<link>, to|, from| of) (?P<limit>{VALUE})|, which is empty)(?:: (?P<result>.*))?"
)
ROW = re.compile(r"in the chart's row (up to |from )?(\d+)(?: to (\d+))?: (.*)")
RULE = re.compile(
    r"(?P<die>[^,:]+?) (?P<face>\d+|d20), and [^:]+? (?:only on|on) "
    r"(?:no roll|(?P<first>\d+)(?: to (?P<last>\d+))?): (?P<result>.*)"
)
# What a rule's last words are when the d20 is one of the faces that it names.
ON_ITS_FACES = re.compile(
    r"he cuts it off|it gets by|he saves the|he takes (third|the hit)|he cannot get to"
    r"|he is caught|this one may|any error is that infielder|.* picks him off"
)
COMPARING = re.compile(r"\b(within|past|over|under|short of|up to|makes)\b.*\d")
STOPS = {"none", "1-1-1", "1-6-6", "6-6-6", "8", "19", "20"}  # The ends that the charts give.
IDLE = re.compile(r"came to nothing|did not miss|\bno |still a |he gets to it")


def has_out_on_bases(play):
    return any(move.out and move.start for move in play.moves)


def is_event(*events):
    return lambda play: play.event in events


# What a step's last words promise. Then the later words that may undo each promise.
PROMISES = {
    "double play": lambda play: play.outs == 2,
    "no double play": lambda play: play.outs <= 1,
    "a strikeout": is_event(Event.STRIKEOUT),
    "a walk": is_event(Event.WALK),
    "the walk stands": is_event(Event.WALK),
    "no walk": lambda play: play.event is not Event.WALK,
    "the pitch hits him": is_event(Event.HIT_BY_PITCH),
    "a home run": is_event(Event.HOME_RUN),
    "the home run stands": is_event(Event.HOME_RUN),
    "a triple": is_event(Event.TRIPLE),
    "a double": is_event(Event.DOUBLE),
    "the double stands": is_event(Event.DOUBLE),
    "a single": is_event(Event.SINGLE),
    "the single stands": is_event(Event.SINGLE),
    "only a single": is_event(Event.SINGLE),
    "a bunt single": is_event(Event.SINGLE),
    "no hit": lambda play: not play.hit_bases,
    "a sacrifice": is_event(Event.SACRIFICE),
    "safe": lambda play: not has_out_on_bases(play),
    "out": has_out_on_bases,
    "thrown out": has_out_on_bases,
    "doubled off": has_out_on_bases,
    "he is caught off the base": lambda play: play.hit_bases and play.batter.out,
    "he gets back": lambda play: not (play.hit_bases and play.batter.out),
    "he moves up on the throw": lambda play: play.batter.end == play.hit_bases + 1,
    "this one is routine, so no error": lambda play: not play.error,
    "two bases for everyone": lambda play: play.batter.aided == 2 or play.batter.end == 4,
    "picked off": has_out_on_bases,
    "a force out; the batter is safe": has_out_on_bases,
    "the batter is out; the runners move up": lambda play: play.batter.out,
    "he takes an extra base": lambda play: any(
        move.end - move.start > (play.hit_bases or 1) for move in play.moves
    ),
    "he takes the hit away": lambda play: not play.hit_bases,
    "he cannot get to it, for a base hit": lambda play: play.hit_bases,
    "no error": lambda play: not play.error,
    "he saves the error": lambda play: not play.error,
    "no balk": lambda play: play.event is not Event.BALK,
    "no wild pitch": lambda play: play.event is not Event.WILD_PITCH,
    "no passed ball": lambda play: play.event is not Event.PASSED_BALL,
    "caught over the fence": lambda play: play.batter.out,
}
UNDOING = re.compile(
    r"error takes the place|error spares|interference instead|only a foul|misses the pitch"
    r"|a strikeout instead|short swing makes|makes it a home run|cuts it off|gets by him"
    r"|caught over the fence|pitch hits him|drawn-in infield|an error, and a stolen base"
    r"|but .* changes that|trailing runner is trapped|takes the hit away|cannot get to it"
)


def size(text, link=""):
    """A value in twentieths of a step, so that lines, points, checks and numbers all compare."""
    if text == "none":
        return 217 * 20 if link == "from" else 0
    if found := re.fullmatch(r"(\d)-(\d)-(\d)(?::(\d+))?", text):
        red, white, green, d20 = map(int, found.groups("20"))
        return (36 * (red - 1) + 6 * (white - 1) + green - 1) * 20 + d20
    first, _, second = text.rstrip(")").partition("(")
    return (int(first) - 1) * 20 + int(second or 20)


def added(modifiers):
    return 20 * sum(map(int, re.findall(r", ([+-]\d+)", modifiers or "")))


def check_limit_sum(found):
    link = "from" if "strikeout" in found["name"] else "to"
    total = size(found["start"], link) + added(found["modifiers"])
    end = size(found["end"], link)
    if found["how"] == "but stops at":
        assert total != end
        assert found["end"] in STOPS or found["end"] == found["start"]
    elif found["end"] == "none":
        assert total >= end if link == "from" else total <= 0
    else:
        assert total == end


def check_die(die, face, throws):
    """The roll is one that was thrown, in this play and by now."""
    texts = [throw.answer.text for throw in throws if throw.faces]
    last = [value for _, value in next(each for each in reversed(throws) if each.faces).faces]
    if found := re.fullmatch(r"(\w+ Roll|\w+(?= roll))(?: roll)?'s (\w+)(?: die)?", die or ""):
        named = [each for each in throws[:-1] if each.label == found[1]][-1]
        assert (found[2], int(face)) in named.faces
    elif die in ("d20", "d6", "white die", "red die"):  # Unless it says so, the throw beside it.
        beside = next(each for each in reversed(throws) if each.faces)
        assert (die.removesuffix(" die"), int(face)) in beside.faces
    elif die in ("1st Roll", "2nd Roll"):
        text = [each.answer.text for each in throws if each.label == die][-1]
        assert face in (text, text.partition(":")[0])
    elif die == "the total":
        assert int(face) == sum(last)
    elif die == "the number":
        assert int(face) == int(texts[-1])
    elif die == "the two-digit number":
        assert int(face) == int(texts[-1][1:])
    elif die is None and "-" in face:
        assert any(face in (text, text.partition(":")[0]) for text in texts)
    elif die is None:
        assert int(face) in (10 * last[0] + sum(last[1:]), int("".join(map(str, last))))
    else:
        assert die.endswith(("strikeout grade (K)", "'s defense"))


def check_comparison(rolls, found, sums):
    word, link = found["word"], (found["link"] or "").strip(", ")
    if found["limit"] is None:
        assert word in ("past", "over", "short of")
        return
    assert sums.get(found["name"], found["limit"]) == found["limit"]
    limit = size(found["limit"], link)
    for roll in rolls:
        holds = {
            "within": roll > limit - 20 if link == "from" else roll <= limit,
            "past": roll > limit,
            "over": roll - 20 >= limit if "(" in found["limit"] else roll > limit,
            "short of": roll <= limit - 20,
            "under": roll < limit,
            "not under": roll >= limit,
            "level with": roll - 20 < limit < roll,
        }
        assert holds[word]


def check_row(roll, found):
    end, first, last, _ = found.groups()
    if end == "up to ":
        assert roll <= size(first)
    elif end == "from ":
        assert roll >= size(first)
    else:
        assert size(first) <= roll <= size(last or first)


def check_rule(found, throws):
    faces = range(int(found["first"] or 21), int(found["last"] or found["first"] or 0) + 1)
    rolls = range(1, 21)
    if found["die"] != "any":
        check_die(found["die"], found["face"], throws)
        rolls = [int(found["face"])]
    assert all((roll in faces) == bool(ON_ITS_FACES.match(found["result"])) for roll in rolls)


def check_reason(text, throws, seen):
    """Check one line's arithmetic, and return its last words."""
    if found := LIMIT_SUM.fullmatch(text):
        check_limit_sum(found)
        seen[found["name"]] = found["end"]
        return ""
    if found := RULE.fullmatch(text):
        check_rule(found, throws)
        return found["result"]
    if found := re.fullmatch(rf"any d20(?: is|{MODIFIERS}:) (?P<rest>.*)", text):
        rolls = [size(face) + added(found["modifiers"]) for face in ("1", "20")]
        rest = found["rest"]
    elif found := ROLL.fullmatch(text):
        face, rest = found["start"], found["rest"]
        if found["die"] == "that":
            assert face == seen["last sum"]
        else:
            check_die(found["die"], face, throws)
        rolls = [size(face) + added(found["modifiers"])]
        if found["end"]:
            assert rolls == [size(found["end"])]
            seen["last sum"] = found["end"]
        if re.fullmatch(r"\d-\d-\d", face):  # It must hold for any d20 that might go with it.
            rolls.append(size(f"{face}:1"))
    else:
        assert text.startswith("no die") or not COMPARING.search(text)
        return text.rpartition(": ")[2]
    if found := COMPARISON.fullmatch(rest):
        check_comparison(rolls, found, seen)
        return found["result"] or ""
    if found := ROW.fullmatch(rest):
        check_row(rolls[0], found)
        return found[4]
    assert not COMPARING.search(rest)
    return rest


def check_brief(reason):
    """A short form has no figure that the whole reason, which has been checked, does not."""
    assert not re.search("the (limit of|number for)", reason.text)  # Whose, and of what?
    for text in (*reason.shorter, reason.adjustment):
        if " with " not in text:  # Such a sum may have been given by an earlier reason.
            assert all(figure in reason.text for figure in re.findall(VALUE, text))


def check_summary(summary, throws):
    assert "$" not in summary
    assert len(summary) <= 150
    assert summary.endswith(".")
    assert not re.search(r"\b(SD|LD|SUP|AAR|SLO|PK|MK|PW|MW|T[-+]1|pivot|lines)\b", summary)
    assert not re.search(r"[+-]\d+ for [A-Z]\w+( and|[.:])", summary)  # A name with no reason.
    reasons = " ".join(reason.text for throw in throws for reason in throw.reasons)
    if found := re.search(r"threw (\d+), level with his check", summary):
        assert f"d20 {found[1]} is level with" in reasons
    if found := re.search(r"\(or (\d+) and a tie-break\)", summary):
        assert f"check of {found[1]}(" in reasons
    if "throw changes that" in reasons:
        assert ", and got " not in summary
    if found := re.search(r"(\d+)%", summary):
        assert f"on {found[1]}% of" in reasons
    if found := re.search(r"(\S+) was sent, with a chance of (\d+)%", summary):
        steps = " ".join(reason.text for throw in throws for reason in throw.reasons)
        assert re.search(
            rf"{re.escape(found[1])}'s Run rating of \d he is safe on {found[2]}%", steps
        )
    thrown = " ".join(throw.answer.text for throw in throws)
    for roll in re.findall(r"(?:threw|throw,) (\d-\d-\d(?::\d+)?)", summary):
        assert roll in thrown
    pattern = rf"threw ({VALUE}): past his hits, which end at ({VALUE}), and .* from ({VALUE})\."
    if found := re.search(pattern, summary):
        assert size(found[2]) < size(found[1]) <= size(found[3]) - 20
    if found := re.search(rf"needed ({VALUE}) or lower to steal.* threw ({VALUE}): (\w+)", summary):
        assert (size(found[2]) <= size(found[1])) == (found[3] == "safe")
    faces = [face for throw in throws for face in throw.faces]
    for face in re.findall(r"d20 (?:was|of) (-?\d+)(?!\d| or )", summary):
        assert ("d20", int(face)) in faces
    for face, total, causes in re.findall(r"(\d+) \((-?\d+) with ([^)]*)\)", summary):
        assert int(face) + sum(map(int, re.findall(r"[+-]\d+", causes))) == int(total)
    pattern = r"play needed (\d+) or less, (and|but) the d20 was (?:\d+ \()?(-?\d+)"
    if found := re.search(pattern, summary):
        assert (int(found[3]) <= int(found[1])) == (found[2] == "and")
    if found := re.search(r"needed (\d+) or more.* to stop it.*, and threw (\d+)(.*)", summary):
        assert (int(found[2]) < int(found[1])) == (" stands." in found[3])


def check(rules, before, play):
    """Check a play's explanation, and return it."""
    explanation = explain(rules, before, play)
    throws, seen, results = explanation.throws, {}, []
    try:
        assert not play.answers or workings(rules, before, play)
        for place, throw in enumerate(throws):
            assert not (throw.own_reasons and throw.main_reasons[0].rereads)
            for reason in throw.reasons:
                assert "$" not in reason.text
                result = check_reason(reason.text, throws[: place + 1], seen)
                results.append((result, reason.text))
                assert not (reason.is_idle and result) or re.search(
                    f"{IDLE.pattern}|^read as", reason.text
                )
                assert reason.is_idle or not re.search("came to nothing|no effect", reason.text)
                check_brief(reason)
        check_summary(explanation.summary, throws)
        if isinstance(play, Turn):
            assert not explanation.summary.startswith(("The last throw was", "The dice were"))
            check_outcome(results, play.play, before)
    except AssertionError as error:
        error.add_note(f"{play}\n{explanation.summary}")
        error.add_note("\n".join(reason.text for throw in throws for reason in throw.reasons))
        raise
    return explanation


def check_outcome(results, play, before):
    if before.is_walk_off(play):  # The winning run cuts a play short.
        return
    for place, (result, line) in enumerate(results):
        is_undone = any(UNDOING.search(text) for _, text in results[place + 1 :])
        another_is_out = result == "safe" and any(each == "thrown out" for each, _ in results)
        if result in PROMISES and not is_undone and not another_is_out:
            assert PROMISES[result](play), result
        if result.startswith("an error by"):
            assert play.error
        if line.startswith("no injury"):
            assert not play.injury
        if result == "a possible double play, which came to nothing":
            assert not any("1st Roll makes it a double" in text for _, text in results)


def random_explanations(setup, random, plays):
    """Make random legal moves, check every play and every pause, and yield each explanation."""
    while plays > 0:
        setup = replace(setup, seed=random.randrange(2**32))
        match = Match(setup, (True, random.random() < 0.5))
        match.use_real_dice(random.random() < 0.25)
        while not match.game.over:
            if match.pending and match.pending.answers:
                check(setup.rules, match.game, match.pending)
            if match.roll:
                random_throw(match, random)
            elif match.decision:
                match.answer(random.choice(match.decision.options))
            elif random.random() < 0.2 and match.orders():
                match.give(random.choice(match.orders()))
            elif random.random() < 0.4 and len(match.calls()) > 2:
                match.call(random.choice(match.calls()))
            else:
                match.proceed()
        for before, step in match.game.history():
            if isinstance(step, Turn):
                plays -= 1
                yield check(setup.rules, before, step)


@pytest.mark.parametrize("seed", seeds(22))
@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_what_is_shown_is_true(book, seed):
    random = Random(seed)
    plays = 300 if seed < 2 else 450
    assert len(list(random_explanations(random_setup(book, random), random, plays))) >= plays


@pytest.mark.parametrize("seed", seeds(6))
def test_what_is_shown_is_true_to_life(seed):
    """The teams of 1884 make errors often enough to reach every column."""
    random, dice = Random(seed), ("3d6+d20", "3d6")[seed % 2]
    house_rules = dict.fromkeys(random_switches(random) if seed > 1 else (), "on")
    setup = real_setup("1884-PRO", "1986-NYN", ruleset="life", dice=dice, **house_rules)
    assert len(list(random_explanations(setup, random, 500))) >= 500


def test_a_hidden_modifier_is_caught(monkeypatch):
    monkeypatch.setattr(BattedBallRules, "_note_grounder_modifier", lambda *_: None)
    with pytest.raises(AssertionError, match=r"d20 \d+ is .*(pivot|chart's row)"):
        list(random_explanations(real_setup(), Random(1), 3000))
