"""Counts who fields the ball, and what errors and pick-offs come to."""

from benchmarks.life_charts.real_plays import RealPlay
from benchmarks.life_charts.sample import Counts, Sample, Seasons, spread
from engine.baseball.field import BATTER, CATCHER, FIRST, LEFT_FIELDER, PITCHER, SECOND, THIRD
from engine.dice import D6, D20, GREEN_WHITE_D20, DiceSet
from engine.rulebooks.eras import FROM
from engine.rulebooks.ttt.life.batted_balls import AIR_TO, GROUND_TO, HANDS, HIT_TO, HITS
from engine.rulebooks.ttt.life.misplays import AFTER_THE_OUT, AT_THE_RUNNER, BASES
from engine.rulebooks.ttt.life.pickoff_rates import PLAYS

_SINGLES_ERAS = (1871, 1925, 1995)
_GROUNDER_ERAS = (1871, 1901, 1935, 1995)  # Judged: in the first, no ground ball is routine.
_HANDS = ("right-handed batter", "left-handed batter")
_GROUND, _AIR, _HIT = ({at: key for key, at in x.items()} for x in (GROUND_TO, AIR_TO, HIT_TO))
_WHITE = DiceSet("white", D6.sides)
# Judged: by the early leagues' runs, as no play-by-play says what their errors came to.
# A saved chart names each of these eras, so none may be dropped.
_WILDNESS = {1871: 1, 1874: 1, 1886: 1, 1891: 2, 1920: 1, 1949: 0}
_MODIFIED_D20 = DiceSet("modified d20", 25)
_RED_SIX = [*["wider_error_range"] * 4, "second_wild_pitch", "second_passed_ball"]


def outs(seasons: Seasons) -> Counts:
    def result(play: RealPlay) -> str:
        is_caught = play.in_the_air and play.fielder != PITCHER
        return (_AIR if is_caught else _GROUND)[play.fielder]

    counts = Counts()
    for era in seasons.eras():
        in_play = era.sample.where(lambda play: play.is_in_play)
        for hand, words, sample in zip(HANDS, _HANDS, _by_hand(in_play), strict=True):
            results = spread(sample.shares(result, [*GROUND_TO, *AIR_TO]), GREEN_WHITE_D20.sides)
            label = f"{words.capitalize()}, {era.words}"
            counts.add_column(hand + era.suffix, label, GREEN_WHITE_D20, results)
    return counts


def hits(seasons: Seasons) -> Counts:
    counts, dice = Counts(), GREEN_WHITE_D20
    for era in seasons.eras(_SINGLES_ERAS):
        singles = era.sample.where(lambda play: play.hit_bases == 1 and not _was_a_sacrifice(play))
        for hand, words, sample in zip(HANDS, _HANDS, _by_hand(singles), strict=True):
            shares = sample.shares(lambda play: _HIT.get(play.fielder, ""), list(HIT_TO))
            label = f"Single, {words}, {era.words}"
            counts.add_column(f"single_{hand}{era.suffix}", label, dice, spread(shares, dice.sides))
    fields = [key for key, at in HIT_TO.items() if at >= LEFT_FIELDER]
    for size, name in ((2, "Double"), (3, "Triple"), (4, "Home run")):
        long_hits = seasons.modern.where(lambda play, size=size: play.hit_bases == size)  # type: ignore[misc]
        for hand, words, sample in zip(HANDS, _HANDS, _by_hand(long_hits), strict=True):
            shares = sample.shares(lambda play: _HIT.get(play.fielder, ""), fields)
            results = spread(shares, dice.sides, step=D20.sides)
            counts.add_column(f"{HITS[size]}_{hand}", f"{name}, {words}", dice, results)
    return counts


def misplays(seasons: Seasons) -> Counts:
    counts, modern = Counts(), seasons.modern
    counts.add_column("red_6", "A 1st Roll with a red 6", _WHITE, _RED_SIX)
    in_play = modern.where(lambda play: play.is_in_play)
    muffed = in_play.where(_has_error)
    one_base, *more_bases = BASES
    columns = {
        "with_a_runner_left": (
            "Ground ball, fewer than two out, with a runner left on base by the out",
            muffed.where(_is_hurried),
            [AFTER_THE_OUT, one_base, AT_THE_RUNNER, *more_bases],
        ),
        "infield": ("Any other infield ball", muffed.where(lambda x: not x.is_outfield), [*BASES]),
        "outfield": ("Fly ball", muffed.where(lambda play: play.is_outfield), [*BASES]),
    }
    for name, (label, sample, order) in columns.items():
        results = spread(sample.shares(_error_result, order), D20.sides)
        counts.add_column(name, label, _MODIFIED_D20, _with_rows_past_20(results))
    for era, number in zip(seasons.eras(list(_WILDNESS)), _WILDNESS.values(), strict=True):
        label = f"For each step of the team's E past 5-1, {era.words}: $signed"
        counts.add_number(f"for_a_wide_error_range{era.suffix}", label, number)
    muffed_singles = modern.where(lambda play: play.hit_bases == 1 and play.errors)
    two = muffed_singles.share(lambda play: play.ends[BATTER] >= THIRD)
    on_a_hit = spread({"one_base_each": 1 - two, "two_bases_each": two}, D20.sides)
    counts.add_column("on_a_hit", "Added to a hit", D20, on_a_hit)

    # Each is a share of the fielder's rate on the balls that his rating is made for.
    for era in seasons.eras(_GROUNDER_ERAS):
        unhurried = era.sample.where(lambda play: _is_grounder(play) and not _is_hurried(play))
        hard = unhurried.share(_has_error) / era.sample.where(_is_hurried).share(_has_error)
        is_gloveless = era.suffix == f"{FROM}{_GROUNDER_ERAS[0]}"
        label = f"A ground ball with nobody on, or two out, may be misplayed, {era.words}"
        counts.add_number(
            f"hard_grounder_up_to{era.suffix}",
            f"{label}: chart die up to $number",
            D20.sides * (1 if is_gloveless else hard),
        )
    on_grounders = modern.where(_is_hurried).share(_has_error)
    pops = in_play.where(lambda play: play.in_the_air and not play.is_outfield)
    label = "An infielder may drop a ball: chart die up to $number"
    counts.add_number("hard_pop_up_to", label, D20.sides * pops.share(_has_error) / on_grounders)
    in_the_park = modern.where(lambda play: 1 <= play.hit_bases <= 3)
    outfield_hits = in_the_park.where(lambda play: not play.is_infield)
    on_hits = outfield_hits.share(lambda play: any(at >= LEFT_FIELDER for at in play.errors))
    on_flies = in_play.where(lambda play: play.is_outfield).share(_has_error)
    label = "An outfielder may drop a fly: chart die up to $number"
    counts.add_number("hard_fly_up_to", label, D20.sides * on_flies / on_hits)
    # Relays make up whatever infielders' errors on hits the infield singles do not.
    by_infielders = in_the_park.where(lambda play: any(at < LEFT_FIELDER for at in play.errors))
    infield_singles = in_the_park.where(lambda play: play.is_infield)
    relays = by_infielders.size / on_grounders - infield_singles.size
    label = "The relay man may make the error: chart die up to $number"
    with_runners = outfield_hits.where(lambda play: play.bases)
    counts.add_number("relay_up_to", label, D20.sides * relays / with_runners.size)

    for era in seasons.eras():
        caught = era.sample.where(lambda x: x.running in ("CS", "POCS") and x.ends[FIRST] < BATTER)
        early = era.sample.where(lambda play: play.running == "POCS").size / caught.size
        label = f"Picked off as he goes, {era.words}: d20 up to $number"
        counts.add_number(f"left_early_up_to{era.suffix}", label, D20.sides * early)
    return counts


def pickoffs(seasons: Seasons) -> Counts:
    counts = Counts()
    for thrower, position in (("pitcher", PITCHER), ("catcher", CATCHER)):
        for name, is_out in (("outs", True), ("errors", False)):
            for era in seasons.eras():
                with_runners = era.sample.where(lambda play: play.bases)
                kinds = with_runners.shares(_pickoff, [None, *_PICKOFFS])
                key = f"{thrower}_{name}{era.suffix}"
                counts.numbers[key] = round(PLAYS * kinds[position, is_out])
    return counts


_PICKOFFS = [(position, is_out) for position in (PITCHER, CATCHER) for is_out in (True, False)]


def _pickoff(play: RealPlay) -> tuple[int, bool] | None:
    """Who threw, and whether the runner was out."""
    if play.running != "PO":
        return None
    return play.picked_by or PITCHER, play.outs_made > 0


def _with_rows_past_20(results: list[str]) -> list[str]:
    """Only a team with a wide error range reaches them. The last three are worth three bases."""
    return [*results, results[-1], results[-1], *["three_bases_each"] * 3]


def _by_hand(sample: Sample) -> tuple[Sample, Sample]:
    return sample.where(lambda play: not play.bats_left), sample.where(lambda play: play.bats_left)


def _is_grounder(play: RealPlay) -> bool:
    return play.is_in_play and not play.in_the_air


def _is_hurried(play: RealPlay) -> bool:
    """Whether it is a ground ball on which the fielder has a runner to think of."""
    return _is_grounder(play) and bool(play.bases) and play.outs < 2


def _has_error(play: RealPlay) -> bool:
    return bool(play.errors)


def _was_a_sacrifice(play: RealPlay) -> bool:
    """Whether it is a bunt that the Bunts chart already gives."""
    return play.is_bunt and bool(play.bases) and play.outs < 2


def _error_result(play: RealPlay) -> str:
    if play.result != "E":
        return AFTER_THE_OUT if play.outs_made else AT_THE_RUNNER
    batter = min(THIRD, play.ends[BATTER])
    if batter >= SECOND:
        return "two_bases_each" if batter == SECOND else "three_bases_each"
    gains = [play.ends[base] - base for base in play.runners if base < THIRD]
    return "runners_take_two" if gains and gains[0] > 1 else "one_base_each"
