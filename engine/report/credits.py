"""Whom the statistics come from, as their licences ask that it be said."""

from rosters.play_by_play import NOTICE

IN_BRIEF = "Statistics: Lahman Baseball Database, SABR (CC BY-SA 3.0); Retrosheet"
CREDITS = (
    "The statistics are adapted from the Lahman Baseball Database, which Sean Lahman created and "
    "SABR maintains (sabr.org/lahman-database), with Negro Leagues statistics from Seamheads.com. "
    "They are licensed under CC BY-SA 3.0 (creativecommons.org/licenses/by-sa/3.0).",
    f"League-wide rates, real schedules and real games come from Retrosheet. {NOTICE}",
)
