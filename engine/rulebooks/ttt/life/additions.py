"""Every rule of the `life` ruleset. The last choice of each option is the one that it plays."""

from engine.rulebooks.mixins import Addition
from engine.rulebooks.ttt.life import (
    batted_balls,
    extra_bases,
    fatigue,
    misplays,
    pitching_around,
    productive_outs,
    range_plays,
)

# A rule wraps those below it, and the house rules wrap them all.
ADDITIONS: tuple[Addition, ...] = (
    Addition(fatigue.OPTION, fatigue.Fatigue, ("life/fatigue",), gives_way_to="closer-stamina"),
    Addition(range_plays.OPTION, range_plays.RangePlays, ("life/range_plays",)),
    Addition(
        batted_balls.OPTION,
        batted_balls.CountedBattedBalls,
        ("life/outs", "life/in_the_air", "life/hits"),
    ),
    Addition(extra_bases.OPTION, extra_bases.CountedExtraBases, ("life/extra_bases",)),
    Addition(productive_outs.OPTION, productive_outs.ProductiveOuts, ("life/productive_outs",)),
    Addition(misplays.OPTION, misplays.CountedMisplays, ("life/misplays",)),
    Addition(pitching_around.OPTION, pitching_around.PitchingAround, ("life/pitching_around",)),
)
