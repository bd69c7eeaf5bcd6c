"""Makes a team from the scouting reports on a club. It has every profile, but no cards yet."""

from collections import Counter
from collections.abc import Sequence
from math import fsum

from engine.baseball.field import DEFENSE, PITCHER
from engine.baseball.profile import TeamTendencies, Usage, Workload
from engine.baseball.team import Player, RealLine, Team
from engine.scouting.batting_slots import SlotSigns, slot_signs
from engine.scouting.estimates import PitchLine, ratio, total
from engine.scouting.league_season import LeagueSeason
from engine.scouting.player_report import PlayerReport
from engine.scouting.workload import days_off, workload
from rosters.records import Club, Pitching, PlayerSeason

# Judged: of the games at a position that were not starts. The rest are pinch hitters who stayed in,
# and men who moved from another position.
_FOR_DEFENSE = 0.3


def make_team(league_season: LeagueSeason, club: Club) -> Team:
    """The team's players are in the order of the club's reports."""
    reports = league_season.clubs[club]
    names = short_names([report.season for report in reports])
    signs = slot_signs(reports, league_season.games[club])
    players = tuple(_player(league_season, *x) for x in zip(reports, names, signs, strict=True))
    return Team(
        id=club.id,
        year=club.year,
        name=club.name,
        league=club.league,
        players=players,
        habits=_habits(league_season, club, players),
        nickname=club.nickname,
        park=club.park,
        retro_code=club.retro_code,
    )


def short_names(players: Sequence[PlayerSeason]) -> list[str]:
    """Surnames, with as much more as it takes to tell teammates apart."""
    names = [player.last_name for player in players]
    longer_forms = (
        [f"{each.first_name[:1]}. {each.last_name}".lstrip(". ") for each in players],
        [each.name for each in players],
        [f"{each.last_name} ({'P' if each.pitching else 'B'})" for each in players],
        [f"{each.last_name} ({each.id[-2:]})" for each in players],
    )
    for longer in longer_forms:
        counts = Counter(names)
        names = [new if counts[old] > 1 else old for old, new in zip(names, longer, strict=True)]
    return names


def real_line(season: PlayerSeason) -> RealLine:
    batting, pitching = season.batting, season.pitching or Pitching()
    return RealLine(
        at_bats=batting.at_bats,
        hits=batting.hits,
        homers=batting.homers,
        runs_batted_in=batting.runs_batted_in or 0,
        steals=batting.steals or 0,
        on_base=round(batting.on_base_percentage, 3),
        slugging=round(batting.slugging, 3),
        wins=pitching.wins,
        losses=pitching.losses,
        saves=pitching.saves,
        outs=pitching.outs,
        earned_runs=pitching.earned_runs,
        seasons=season.years,
    )


def _player(
    league_season: LeagueSeason, report: PlayerReport, short_name: str, signs: SlotSigns
) -> Player:
    season = report.season
    return Player(
        id=season.id,
        name=season.name,
        short_name=short_name,
        bats=report.bats,
        throws=report.throws,
        offense=report.offense,
        gloves=tuple(report.gloves[position] for position in sorted(report.gloves)),
        workload=_workload(league_season, report),
        usage=_usage(report, signs),
        real=real_line(season),
        estimated=tuple(report.estimated),
        retro_id=season.retro_id,
    )


def _workload(league_season: LeagueSeason, report: PlayerReport) -> Workload | None:
    if report.season.pitching is None:
        return None
    rest = days_off(league_season.clubs[report.club], league_season.games[report.club])
    return workload(report, league_season.stints, league_season.runs_per_nine, rest)


def _usage(report: PlayerReport, signs: SlotSigns) -> Usage:
    season = report.season
    # Where nobody counted, a game without a position is taken for one as a pinch hitter.
    no_position = max(0, season.batting.games - sum(line.games for line in season.fielding))
    return Usage(
        games=season.batting.games,
        plate_appearances=round(report.bat.plate_appearances),
        pinch_hits=no_position if season.pinch_hit_games is None else season.pinch_hit_games,
        pinch_runs=season.pinch_run_games or 0,
        joined=report.stay[0],
        left=report.stay[1],
        turn_index=signs.turns,
        run_index=signs.runs,
        rbi_index=signs.runs_batted_in,
    )


def _habits(league_season: LeagueSeason, club: Club, players: Sequence[Player]) -> TeamTendencies:
    reports, games = league_season.clubs[club], league_season.games[club]
    staff = total(PitchLine, (report.pitch for report in reports))
    usual_walks = ratio(league_season.pitch.intentional_walks, league_season.pitch.faced)
    gloves = [glove for each in players for glove in each.gloves if glove.position != PITCHER]
    off_the_bench = fsum(each.games - each.starts for each in gloves if each.position in DEFENSE)
    pinch_hitters = fsum(player.usage.pinch_hits for player in players)
    pinch_runners = fsum(player.usage.pinch_runs for player in players)
    return TeamTendencies(
        games=games,
        league_runs=round(league_season.runs_per_nine, 2),
        intentional_walks=round(ratio(staff.intentional_walks, staff.faced * usual_walks, 1), 2),
        pinch_hitters=round(pinch_hitters / games, 3),
        pinch_runners=round(pinch_runners / games, 3),
        defensive_changes=round(max(0, _FOR_DEFENSE * off_the_bench) / games, 3),
        left_handed_pitching=round(league_season.lefty_share, 3),
    )
