"""How the champions won, and what really happened."""

from collections.abc import Iterator

from engine.competition.formats.series import Series
from engine.competition.formats.standings import division_of
from engine.competition.projects.project import Project
from engine.competition.projects.race_history import clinching_day, deficits
from engine.competition.projects.real_winners import real_club, real_final, real_pennant_winner
from engine.competition.projects.statistics import Phase, Statistics
from engine.competition.projects.stints import PlayerKey
from engine.report.career_page import real_record
from engine.report.news.best_games import highlights, star
from engine.report.news.races import series_news
from engine.report.news.wording import Words, final_score
from engine.report.pages import Chart, Sentence, linked_row, sentence
from engine.report.projects.links import game_words, player_words, team_words
from engine.report.projects.results import day_name, short_date
from engine.report.projects.standings import (
    in_the_division,
    place_in_the_race,
    record_chart,
    tie_for_first,
    write_games,
)
from engine.report.tables import Table, text_columns
from engine.text.prose import counted

_LONG_RACE = 20  # Days.
_DEEP_DEFICIT = 3  # Games, as is the next.
_LONG_STREAK = 6
_LONG_HITTING_STREAK = 20
_MOST_NO_HITTERS = 5
_CHARTED_TEAMS = 4


def how_they_won(figures: Statistics, champion: int) -> Iterator[Sentence]:
    project = figures.project
    if project.schedule:
        place = place_in_the_race(project, champion)
        yield sentence("The ", team_words(project, champion), f" finished {place}.")
        yield from _course_of_the_race(figures, champion)
        if not project.draw.series:
            yield _clinching(project, champion)
    for series in project.draw.series.values():
        if champion in series.clubs and series.results:
            yield series_news(project, series)
    if project.draw.series:
        yield from _last_game(figures)
    mine = project.config.my_clubs
    if mine == [champion]:
        yield sentence("They are your team. Congratulations!")
    elif len(mine) == 1 and not project.draw.is_one_series:
        yield _own_team(figures, mine[0])


def around_the_league(figures: Statistics, champion: int) -> Iterator[Sentence]:
    """The other teams that finished first, a long hitting streak and the no-hitters."""
    project = figures.project
    for club in project.draw.division_winners:
        if club != champion:
            place = place_in_the_race(project, club)
            yield sentence("The ", team_words(project, club), f" finished {place}.")
    yield from _longest_hitting_streak(figures)
    no_hitters = [(x, feat) for x in figures.results() for feat in x.feats if feat.is_no_hitter]
    for result, feat in no_hitters[-_MOST_NO_HITTERS:]:
        when = game_words(short_date(project, result.fixture.day), result)
        yield sentence(f"{feat.who} pitched a {feat.what} on ", when, ".")


def race_charts(figures: Statistics, champion: int) -> Iterator[Chart]:
    """The champions' race and that of the player's own team, each with its nearest rivals."""
    project, mine = figures.project, figures.project.config.followed_clubs
    followed = [champion, *mine[:1]]
    for division in dict.fromkeys(tuple(division_of(project.config.entries, x)) for x in followed):
        order = [each.club for each in project.draw.table(division)]
        clubs = [club for n, club in enumerate(order) if n < _CHARTED_TEAMS or club in followed]
        title = f"The race{in_the_division(project, order[0])}: games above .500"
        if chart := record_chart(figures, title, clubs):
            yield chart


def game_by_game(figures: Statistics, series: Series) -> Table:
    project, rows = figures.project, []
    for number, result in enumerate(series.results, 1):
        record = figures.record(result)
        best = star(project, record, result.winner) if record else (None, None)
        winner = team_words(project, result.winner)
        rows.append(linked_row((f"Game {number}", winner, final_score(result), *best)))
    return Table(series.round, tuple(text_columns("Game", "Winner", "Score", "Star", "")), rows)


def what_really_happened(project: Project, champion: int) -> Iterator[Sentence]:
    entries = project.config.entries
    real = real_club(entries[champion])
    if real is None:
        return
    if (winner := real_pennant_winner(project)) == champion:
        yield sentence(f"They won the real {real.year} pennant too, at {real.wins}-{real.losses}.")
        return
    if winner is not None:
        yield sentence(
            f"The real {real.year} pennant went to the ", team_words(project, winner), "."
        )
    elif final := real_final(project):
        (series,), ids = final.series, [entry.id for entry in entries]
        won, lost = (ids.index(f"{series.year}-{x}") for x in (series.winner, series.loser))
        teams: Words = [team_words(project, won), " beat the ", team_words(project, lost)]
        games = f"{counted(series.wins, 'game')} to {series.losses}"
        yield sentence(f"In the real {final.title}, the ", *teams, f" {games}.")
    yield sentence("The real ", team_words(project, champion), f" {real_record(real)}.")


def _course_of_the_race(figures: Statistics, champion: int) -> Iterator[Sentence]:
    project, results = figures.project, figures.results(Phase.SCHEDULED)
    behind = deficits(results, champion, division_of(project.config.entries, champion))
    if len(behind) < _LONG_RACE:
        return
    worst = max(reversed(behind), key=behind.__getitem__)
    if behind[worst] >= _DEEP_DEFICIT and worst != max(behind):
        gap = write_games(behind[worst])
        yield sentence(f"On {short_date(project, worst)} they were {gap} behind.")
    last_out = max((day for day, games in behind.items() if games >= 0), default=-1)
    if days_ahead := [day for day in behind if day > last_out]:
        yield sentence(f"They took first place for good on {short_date(project, days_ahead[0])}.")
    streaks = figures.longest_streaks(Phase.SCHEDULED)
    best = next((x for x in streaks if x.club == champion and x.player is None), None)
    if best and best.games >= _LONG_STREAK:
        when = short_date(project, best.last.fixture.day)
        yield sentence(f"Their best streak was {best.games} wins in a row, up to {when}.")


def _longest_hitting_streak(figures: Statistics) -> Iterator[Sentence]:
    project, phase = figures.project, figures.phases()[0]
    for games, club, place, last in figures.longest_streaks(phase):
        if place is not None and games >= _LONG_HITTING_STREAK:
            who = PlayerKey(club, place)
            end = f"up to {short_date(project, last.fixture.day)}"
            if figures.hitting_streak(figures.stints(who), phase) == games:
                end = "and was never stopped"
            yield sentence(player_words(project, who), f" hit in {games} straight games, {end}.")
            return


def _clinching(project: Project, champion: int) -> Sentence:
    """For a competition of one table, with no playoffs."""
    if not (clinch := clinching_day(project, champion)):
        return sentence(tie_for_first(project, champion))
    day, games_left = clinch
    spare = f"with {counted(games_left, 'game')} to play" if games_left else "with no game to spare"
    return sentence(f"They clinched it on {day_name(project, day)}, {spare}.")


def _last_game(figures: Statistics) -> Iterator[Sentence]:
    played = [each for each in figures.project.draw.series.values() if each.results]
    last = played[-1].results[-1]
    record = figures.record(last)
    told = highlights(record) if record else []
    how = f" ({', '.join(told)})" if told else ""
    if len(played[-1].results) > 1:
        words: Words = ["They won the last game ", final_score(last), how]
        if record and not last.feats:
            name, line = star(figures.project, record, last.winner)
            words += [". ", name, f": {line}"]
        yield sentence(*words, ".")


def _own_team(figures: Statistics, club: int) -> Sentence:
    project = figures.project
    words: Words = ["Your ", team_words(project, club)]
    if project.schedule:
        words.append(f" finished {place_in_the_race(project, club)}")
    if playoffs := figures.results(Phase.SERIES, club):
        verb = ", and lost to the " if project.schedule else " lost to the "
        words += [
            verb,
            team_words(project, playoffs[-1].winner),
            f" in the {playoffs[-1].fixture.round}",
        ]
    return sentence(*words, ".")
