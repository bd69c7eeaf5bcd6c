"""The news after a day or a longer stretch of a competition."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from engine.competition.formats.fixtures import Fixture, GameResult
from engine.competition.formats.standings import WonLost
from engine.competition.projects.moves import RosterMove
from engine.competition.projects.project import Project
from engine.competition.projects.recent_games import Absence, HittingStreak, RecentGames
from engine.competition.projects.statistics import Phase
from engine.competition.projects.stints import PlayerKey
from engine.report.news.best_games import NEWSWORTHY, best_games, highlights, merit, star
from engine.report.news.races import race_news
from engine.report.news.wording import Words, final_score, who_won
from engine.report.pages import Page, Prose, Section, Sentence, sentence
from engine.report.players import record_and_era
from engine.report.projects.links import player_words, team_words
from engine.report.projects.results import day_name
from engine.report.projects.standings import place_in_the_race
from engine.text.prose import counted

_MOST_FOLLOWED = 2  # A player who manages more teams gets the news as if he had none.
_FEW_RESULTS = 4  # So few are all told.
_MOST_ITEMS = 5  # Under one heading, of other teams.
_BIG_GAMES = 3
_TEAM_STREAK, _OWN_TEAM_STREAK = 6, 4
_HITTING_STREAK, _OWN_HITTING_STREAK = 15, 10

Item = TypeVar("Item")


def digest(project: Project, since: int) -> Page:
    """Of the games recorded from serial number `since` on. Each block is `Prose`."""
    latest = RecentGames(project, since)
    if not latest.results:
        nothing = Prose("", [sentence("Nothing has been played yet.")])
        return Page("News", project.config.title, [Section("News", [nothing])])
    first, last = (day_name(project, latest.results[end].fixture.day) for end in (0, -1))
    when = first if first == last else f"{first} to {last}"
    return Page("News", when, [Section("News", _Digest(latest).blocks())])


class _Digest:
    def __init__(self, latest: RecentGames) -> None:
        self._latest, self._project, self._figures = latest, latest.project, latest.figures
        mine = self._project.config.followed_clubs
        self._mine = mine if len(mine) <= _MOST_FOLLOWED else []
        self._others = [club for club in latest.clubs if club not in self._mine]
        self._told: set[str] = set()  # The games that have been, by key.

    def blocks(self) -> list[Prose]:
        parts = {
            "Your team": [each for club in self._mine for each in self._own_news(club)],
            "Results": list(self._few_results()),
            "At the top" if self._has_schedule_games() else "Series": list(race_news(self._latest)),
            "Big games": list(self._big_games()),
            "Streaks": self._others_streaks(),
            "Injuries": self._others_injuries(),
            "Moves": self._others_moves(),
            "Next": list(self._probable_pitchers()),
        }
        return [Prose(title, sentences) for title, sentences in parts.items() if sentences]

    def _own_news(self, club: int) -> Iterator[Sentence]:
        """Who has come and gone is told before the streaks, which matter less."""
        project, results = self._project, self._latest.results_of(club)
        if not results:
            return
        if len(results) == 1:
            yield self._own_result(results[0], club)
        else:
            went, key = f" went {WonLost.of(results, club)}", results[-1].fixture.series
            if key and project.draw.series[key].is_over and results[-1].winner != club:
                which = "the" if results[0].fixture.series == key else "their last"
                went += f", and lost {which} series"
            yield sentence("The ", team_words(project, club), f"{went}.")
        if not results[-1].fixture.series:
            verb = "finished" if project.draw.has_finished_schedule else "are"
            yield sentence(f"They {verb} {place_in_the_race(project, club)}.")
        yield from self._latest_moves(self._latest.moves(club))
        hurt = [each for each in self._latest.absences if each.who.club == club]
        yield from (self._injury(each) for each in hurt if each.games_left)
        for who in self._latest.recoveries(club):
            yield sentence(player_words(project, who), " is fit again.")
        yield from self._injuries([each for each in hurt if not each.games_left])
        yield from (each for _, each in self._streaks(club, _OWN_TEAM_STREAK, _OWN_HITTING_STREAK))

    def _own_result(self, result: GameResult, club: int) -> Sentence:
        project, has_won = self._project, result.winner == club
        other = team_words(project, result.loser if has_won else result.winner)
        verb = " beat the " if has_won else " lost to the "
        words: Words = ["The ", team_words(project, club), verb, other, " ", final_score(result)]
        return self._game(result, words, club)

    def _few_results(self) -> Iterator[Sentence]:
        if len(self._latest.results) <= _FEW_RESULTS:
            for result in self._latest.results:
                if result.fixture.key not in self._told:
                    yield self._game(result, who_won(self._project, result), result.winner)

    def _big_games(self) -> Iterator[Sentence]:
        untold = (each for each in self._latest.results if each.fixture.key not in self._told)
        for result in best_games(self._project, untold, _BIG_GAMES):
            if merit(self._project, result) >= NEWSWORTHY:
                yield self._game(result, who_won(self._project, result), result.winner)

    def _game(self, result: GameResult, words: Words, club: int) -> Sentence:
        """The words for its result, and then what stood out; or else one team's best man."""
        self._told.add(result.fixture.key)
        record = self._figures.record(result)
        if record and (told := highlights(record)):
            words = [*words, f" ({', '.join(told)})"]
        if record and not result.feats:
            name, line = star(self._project, record, club)
            words = [*words, ". ", name, f": {line}"]
        return sentence(*words, ".")

    def _others_streaks(self) -> list[Sentence]:
        found = [
            each
            for club in self._others
            for each in self._streaks(club, _TEAM_STREAK, _HITTING_STREAK)
        ]
        return [words for _, words in sorted(found, key=lambda each: -each[0])][:_MOST_ITEMS]

    def _streaks(self, club: int, of_team: int, of_hits: int) -> Iterator[tuple[float, Sentence]]:
        """Each with its length, as a multiple of the shortest that is told."""
        last = self._latest.results_of(club)[-1]
        streak = self._figures.team_streak(club, Phase.of(last.fixture))
        if abs(streak) >= of_team:
            words = f" have {'won' if streak > 0 else 'lost'} {abs(streak)} in a row."
            yield abs(streak) / of_team, sentence("The ", team_words(self._project, club), words)
        for each in self._latest.hitting_streaks(club, of_hits):
            yield each.games / of_hits, self._hitting_streak(each)

    def _hitting_streak(self, streak: HittingStreak) -> Sentence:
        if streak.is_over:
            return sentence(
                *self._man(streak.who),
                f" went hitless, after hitting in {streak.games} straight games.",
            )
        return sentence(*self._man(streak.who), f" has hit in {streak.games} straight games.")

    def _others_injuries(self) -> list[Sentence]:
        hurt = [x for x in self._latest.absences if x.games_left and x.who.club not in self._mine]
        return self._injuries(sorted(hurt, key=lambda x: -x.games_left))

    def _injuries(self, absences: list[Absence]) -> list[Sentence]:
        told, rest = _first_few(absences)
        return [*map(self._injury, told), *rest]

    def _injury(self, absence: Absence) -> Sentence:
        man = self._man(absence.who)
        if absence.games_left:
            return sentence(*man, f" is hurt, and out for {counted(absence.games_left, 'game')}.")
        return sentence(*man, " was hurt, and is fit again.")

    def _others_moves(self) -> list[Sentence]:
        """A move between two teams is told once, as an arrival."""
        moves = [
            move
            for club in self._others
            for move in self._latest.moves(club)
            if move.other_club is None or (move.is_arrival and move.other_club not in self._mine)
        ]
        return self._latest_moves(moves)

    def _latest_moves(self, moves: list[RosterMove]) -> list[Sentence]:
        """The latest few, in the order that they happened."""
        latest, rest = _first_few(sorted(moves, key=lambda move: -move.day))
        return [*map(self._move, sorted(latest, key=lambda move: move.day)), *rest]

    def _move(self, move: RosterMove) -> Sentence:
        project = self._project
        name, own = player_words(project, move.who), team_words(project, move.who.club)
        if move.other_club is None:
            return sentence(name, " joins the " if move.is_arrival else " leaves the ", own, ".")
        other = team_words(project, move.other_club)
        old, new = (other, own) if move.is_arrival else (own, other)
        return sentence(name, " goes from the ", old, " to the ", new, ".")

    def _probable_pitchers(self) -> Iterator[Sentence]:
        upcoming = self._project.draw.upcoming
        own = map(self._project.next_fixture, self._mine)
        today = (each for each in upcoming if each.day == upcoming[0].day)
        for fixture in dict.fromkeys(filter(None, own)) or islice(today, _FEW_RESULTS):
            away, home = (self._with_pitcher(fixture, club) for club in fixture.clubs)
            yield sentence(f"{day_name(self._project, fixture.day)}: ", *away, " at ", *home, ".")

    def _with_pitcher(self, fixture: Fixture, club: int) -> Words:
        """A team that has another game to play first has not named its starter."""
        project = self._project
        words: Words = [team_words(project, club)]
        if fixture != project.next_fixture(club):
            return words
        who = self._figures.key_of(club, project.daily_roster(fixture, club).pitcher())
        stints = self._figures.stints(who)
        line = self._figures.totals(stints, Phase.of(fixture)).pitching
        record = f" {record_and_era(line)}" if line.games else ""
        name = player_words(project, who)._replace(text=self._figures.player(who).short_name)
        return [*words, " (", name, f"{record})"]

    def _man(self, who: PlayerKey) -> Words:
        name = player_words(self._project, who)
        return (
            [name]
            if who.club in self._mine
            else [name, " of the ", team_words(self._project, who.club)]
        )

    def _has_schedule_games(self) -> bool:
        return any(not result.fixture.series for result in self._latest.results)


def _first_few(items: list[Item]) -> tuple[list[Item], list[Sentence]]:
    """Those that are told, and a sentence for the rest if there are any."""
    if len(items) <= _MOST_ITEMS + 1:
        return items, []
    rest = sentence(f"{len(items) - _MOST_ITEMS} more are on the teams' pages.")
    return items[:_MOST_ITEMS], [rest]
