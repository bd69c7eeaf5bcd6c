"""Every rule of the `life` ruleset. The last choice of each option is the one that it plays."""

from engine.rulebooks.mixins import Addition
from engine.rulebooks.ttt.life import batted_balls, extra_bases, misplays, productive_outs

# A rule wraps those below it, and the house rules wrap them all.
ADDITIONS: tuple[Addition, ...] = (
    Addition(
        batted_balls.OPTION,
        batted_balls.CountedBattedBalls,
        ("life/outs", "life/in_the_air", "life/hits"),
    ),
    Addition(extra_bases.OPTION, extra_bases.CountedExtraBases, ("life/extra_bases",)),
    Addition(productive_outs.OPTION, productive_outs.ProductiveOuts, ("life/productive_outs",)),
    Addition(misplays.OPTION, misplays.CountedMisplays, ("life/misplays",)),
)
