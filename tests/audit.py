"""What must be true of every finished game's box score."""

from engine.baseball.stats import sum_tallies

_SEEN_FROM_BOTH_SIDES = (
    "plate_appearances", "at_bats", "runs", "hits", "doubles", "triples", "homers", "walks",
    "hit_by_pitch", "strikeouts",
)  # fmt: skip


def audit(game):
    assert game.over
    assert game.away.runs != game.home.runs
    assert len(game.away.line_score) == game.inning >= 9
    for side, opponents in (game.sides, game.sides[::-1]):
        _audit_side(game, side, opponents)


def _audit_side(game, side, opponents):
    batting, fielding = side.stats, opponents.stats
    pitching = sum_tallies(outing.total for outing in opponents.outings).stats
    innings = len(side.line_score)
    placed = max(0, innings - 9) * game.regulations.automatic_runner
    # Rule 9.03(c).
    assert batting.plate_appearances + placed == side.runs + side.left_on_base + fielding.putouts
    interference = sum(
        step.play.event == "interference"
        for before, step in game.history()
        if hasattr(step, "play") and before.batting.home == side.home
    )
    assert batting.plate_appearances == interference + (
        batting.at_bats + batting.walks + batting.hit_by_pitch
    ) + (batting.sacrifices + batting.sacrifice_flies)
    for name in _SEEN_FROM_BOTH_SIDES:
        assert getattr(batting, name) == getattr(pitching, name), name
    assert batting.runs == side.runs == sum(side.line_score)
    assert (batting.hits, batting.errors) == (side.hits, side.errors)
    assert batting.homers <= batting.runs_batted_in <= side.runs
    assert all(each.stats.earned_runs <= each.runs for each in opponents.outings)

    won = side is game.winner
    walked_off = won and side.home and innings == game.inning
    assert pitching.outs == fielding.putouts
    assert pitching.outs // 3 == innings - walked_off
    assert (pitching.wins, pitching.losses) == (not won, won)
    assert pitching.saves <= pitching.wins
    assert len({each.player for each in side.order}) == 9
    assert not {each.player for each in side.appearances} & set(side.reserves)
