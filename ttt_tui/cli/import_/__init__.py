"""`ttt import KIND PATH` brings in the player's own statistics.

A kind is a line in `KINDS` and a module of the same name, with `configure(parser)` and `run(args)`.
"""

KINDS = {
    "stats": "make a roster from batting and pitching tables",
    "lahman": "lay a newer or corrected Lahman database over the bundled one",
    "retrosheet": "add real splits, schedule and lineups from a season's event files",
}
