"""Top of the Tenth as a rulebook, with the faces of its cards."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.baseball.field import CATCHER, DEFENSE, POSITION_LABELS
from engine.baseball.game import Game
from engine.baseball.team import Player, Team
from engine.rulebooks.charts import Charts
from engine.rulebooks.house.book import HouseBook
from engine.rulebooks.house.games import TopOfTheTenthHouse
from engine.rulebooks.rulebook import Cell, Options, Row, Rules
from engine.rulebooks.three_dice.rules import CHART_PATHS
from engine.rulebooks.ttt import notation, ratings
from engine.rulebooks.ttt.cards import Batting, Card, Pitching
from engine.rulebooks.ttt.drafted import drafted_team_card
from engine.rulebooks.ttt.options import OPTIONS
from engine.rulebooks.ttt.rules import TopOfTheTenthRules, lines_in_play
from engine.rulebooks.ttt.typist import TopOfTheTenthTypist
from engine.scouting.circuit import Circuit, Environment
from rosters.records import Club

_OWN_CHARTS = ("first_roll", "hitting", "strikeouts", "errors", "stealing", "base_running")
_HITS = {"HR": "homer", "T": "triple", "D": "double", "S": "single", "BB": "walk"}
_LIGHTS = {
    "K": ("strikeout",),
    "HBP": ("hit_by_pitch",),
    "Go": ("go",),
    "SB": ("steal_safe", "steal_out"),
    "Extra": ("extra_base",),
    "Safe": ("runner_stops", "runner_thrown_out"),
}


class TopOfTheTenth(HouseBook):
    key = "ttt"
    title = "Top of the Tenth"
    options = OPTIONS
    house = TopOfTheTenthHouse
    typist = TopOfTheTenthTypist()
    chart_paths = (*(f"ttt/{name}" for name in _OWN_CHARTS), *CHART_PATHS)
    glossary: ClassVar[Mapping[str, str]] = {
        "BB": "Walk. A batter's range on the First Roll; a pitcher's d20 check on it.",
        "HBP": "The low end of the walk range, where the batter is hit by the pitch.",
        "HR": "Home run. A batter's range on the Second Roll; a pitcher's check on it.",
        "T": "Triple. The range runs on from HR, and no pitcher can stop it.",
        "D": "Double. A failed check makes it a single.",
        "S": "Single. A failed check makes it an out.",
        "K": "Strikeout grade. The higher the two grades' sum, the more strikeouts.",
        "+": "A plus adds to the pitcher's check against this batter.",
        "--": "No range at all; or an average runner, fielder or arm.",
        "Go": "With the green light, he tries to steal second on a throw within it.",
        "SB": "He steals safely on a throw within it.",
        "Extra": "He takes an extra base on a hit, on a throw within it.",
        "Safe": "Past this he is thrown out trying.",
        "BR": "Base running: SUP (superior), AAR (above average), -- or SLO (slow).",
        "Bunt": "A is a good bunter; B adds 2 to the chart die.",
        "SD, LD": "Superior or limited range in the field.",
        "T-1, T+1": "A strong or a weak arm.",
        "E": "Error range, from 5-1-1 on the First Roll. Each position has its own.",
        "BK, WP, PB": "Balk, wild pitch and passed ball, on a d20.",
        "PO, POE": "Pick-off and pick-off error, on a d20.",
        "DP": "The team's double-play range, from 4-1-1 on the First Roll.",
        "Pivot": "A grounder with a man on first is a double play on a d20 up to it.",
    }

    def make_rules(self, options: Options, charts: Charts) -> Rules:
        return TopOfTheTenthRules(options, charts)

    def deal(self, circuit: Circuit, club: Club, era: Environment, rules: Rules) -> Team:
        assert isinstance(rules, TopOfTheTenthRules)
        return ratings.deal(circuit, club, era, rules)

    def drafted_card(self, regulars: Mapping[int, Player], sources: Sequence[Team]) -> Any:
        return drafted_team_card(regulars, [team.card for team in sources])

    def write_card(self, card: Any) -> dict[str, str]:
        return notation.write_card(card)

    def read_card(self, written: Mapping[str, str]) -> Any:
        return notation.read_card(written)

    def write_team_card(self, card: Any) -> dict[str, str]:
        return notation.write_team_card(card)

    def read_team_card(self, written: Mapping[str, str]) -> Any:
        return notation.read_team_card(written)

    def face(self, player: Player) -> list[Row]:
        card: Card = player.card
        batting = [_batting_row(*each) for each in notation.distinct_splits(card.batting).items()]
        grades = {"BR": player.offense.speed, "Bunt": player.offense.bunting}
        rows = [_row("Running", notation.running_ratings(card.running) | grades)]
        if errors := notation.error_ratings(card.errors):
            for glove in player.gloves:
                if (
                    glove.position in DEFENSE
                    and (label := POSITION_LABELS[glove.position]) in errors
                ):
                    errors[label] += "".join(f" {x}" for x in (glove.range, glove.arm) if x != "--")
            rows.append(_row("Fielding", errors))
        if player.plays(CATCHER):
            rows.append(_row("Catching", notation.catching_ratings(card.behind_the_plate)))
        if player.workload is None:
            return batting + rows
        pitching = [
            _pitching_row(*each) for each in notation.distinct_splits(card.pitching).items()
        ]
        pitching.append(_row("On the mound", notation.mound_ratings(card.on_the_mound)))
        return pitching + batting + rows if player.is_pitcher else batting + rows + pitching

    def team_face(self, team: Team) -> list[Row]:
        return [_row("Defense", notation.team_ratings(team.card))]

    def matchup(self, game: Game) -> tuple[Row, Row]:
        lefty = game.batter.player.bats_left_against(game.fielding.outing.player)
        batting, pitching = lines_in_play(game, lefty)
        return _batting_row("", batting), _pitching_row("", pitching)


def _batting_row(split: str, line: Batting) -> Row:
    lights = {label: (f"{name}_range",) for label, name in _HITS.items()}
    return _row(f"Batting {split}", notation.batting_ratings(line), lights)


def _pitching_row(split: str, line: Pitching) -> Row:
    lights = {label: (f"{name}_allowed", f"{name}_denied") for label, name in _HITS.items()}
    return _row(f"Pitching {split}", notation.pitching_ratings(line), lights)


def _row(
    title: str, values: Mapping[str, object], lights: Mapping[str, tuple[str, ...]] = _LIGHTS
) -> Row:
    cells = (
        Cell(label, str(value), lights.get(label) or _LIGHTS.get(label, ()))
        for label, value in values.items()
    )
    return Row(title.replace("_", " ").strip(), tuple(cells))
