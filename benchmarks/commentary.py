"""How often does the commentary repeat itself?

    python -m benchmarks.commentary [--games N] [--seed N]

A phrasing is a template, whatever names fill it. Each row is one series between two teams.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.baseball.game import Game
from engine.report.columns import grid_text
from engine.report.commentary import Commentary
from engine.report.commentary.phrases import phrase_book
from engine.rulebooks.registry import rulebook
from engine.setup.clubs import find_club
from engine.setup.games import series
from engine.storage.settings import Settings

GAMES = ("ttt", "ei", "si")
PAIRINGS = (
    ("1906-CHN", "1906-CHA"),
    ("1930-PHI", "1930-SLN"),
    ("1968-DET", "1968-SLN"),
    ("2019-HOU", "2019-WAS"),
)
SHORT = 90  # Characters.


class Variety:
    """The phrasings of some games."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.uses = Counter[str]()
        self.repeats: list[str] = []  # Within an inning, both halves together.
        self.lengths: list[int] = []
        for game in games:
            self._add(game)

    def _add(self, game: Game) -> None:
        voice = Commentary({})
        heard = set[tuple[int, str]]()
        for before, step in game.history():
            self.lengths.append(len(voice.remark(before, step).text))
            for sentence in voice.sentences:
                template = sentence.phrase.template
                self.uses[template] += 1
                if (before.inning, template) in heard:
                    self.repeats.append(template)
                heard.add((before.inning, template))

    @property
    def largest_share(self) -> float:
        return max(self.uses.values()) / self.uses.total()

    @property
    def short_share(self) -> float:
        return len([length for length in self.lengths if length < SHORT]) / len(self.lengths)


def play_series(game: str, away: str, home: str, games: int, seed: int) -> Iterator[Game]:
    rules = rulebook(game).rules()
    return series(find_club(away), find_club(home), Settings(game=game), rules, games, seed)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description="How often does the commentary repeat itself?")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rows: list[tuple[object, ...]] = [
        ("Series", "Sentences", "Phrasings", "Commonest", "Repeats", f"Under {SHORT}")
    ]
    for game in GAMES:
        for away, home in PAIRINGS:
            variety = Variety(play_series(game, away, home, args.games, args.seed))
            rows.append(
                (
                    f"{game} {away} at {home}",
                    variety.uses.total(),
                    len(variety.uses),
                    f"{variety.largest_share:.2%}",
                    len(variety.repeats),
                    f"{variety.short_share:.0%}",
                )
            )
    print(f"{sum(map(len, phrase_book().values()))} phrasings, {args.games} games a series\n")
    print(grid_text(rows))


if __name__ == "__main__":
    main()
