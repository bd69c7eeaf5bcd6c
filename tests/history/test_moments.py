"""The famous moments.

To check them against Retrosheet's files, `TTT_RETROSHEET_DIR` names a folder that has its zips in
`site/events`, named like `1986post.zip` and `1927eve.zip`.
"""

import json
import os
from pathlib import Path
from zipfile import ZipFile

import pytest

from engine.history.games import open_game
from engine.history.moments import moments
from engine.imports.retrosheet.importing import import_seasons
from engine.report.situation import facing_line, situation_line

EVENTS = Path(os.environ.get("TTT_RETROSHEET_DIR", ""), "site", "events")


def test_thirty_are_listed_with_nothing_stored(ttt):
    listed = json.loads(ttt("history", "--json").out)
    assert len(listed) == 30
    assert "NYN198610250:b10" in [each["from"] for each in listed]


def test_each_key_is_written_as_a_takeover_writes_it():
    """Or else a game from there would not be known for that moment."""
    assert [key for key, each in moments().items() if str(each.start) != key] == []


@pytest.mark.slow
@pytest.mark.skipif(not EVENTS.is_dir(), reason="TTT_RETROSHEET_DIR has no site/events")
@pytest.mark.parametrize("moment", moments().values(), ids=moments())
def test_a_moment_is_as_the_files_have_it(moment, tmp_path):
    game_id, part = moment.start.game_id, "post" if " Game " in moment.occasion else "eve"
    with ZipFile(EVENTS / f"{moment.year}{part}.zip") as archive:
        heading = f"id,{game_id}".encode()
        name = next(each for each in archive.namelist() if heading in archive.read(each))
        import_seasons(Path(archive.extract(name, tmp_path)))
    real = open_game(game_id)
    place = moment.start.place_in(real.game)
    game = next(before for before, _ in real.game.history() if len(before.log) == place)
    assert (real.listing.away.nickname, real.listing.home.nickname) == moment.teams
    assert real.listing.occasion == moment.occasion
    assert (situation_line(game), facing_line(game)) == (moment.situation, moment.facing)
