"""A fourth game, one d20 against one number, made as `docs/contributing/architecture.md` says."""

from engine.baseball import common_plays
from engine.baseball.field import CENTER_FIELDER
from engine.baseball.log import Call
from engine.baseball.play import Ball
from engine.dice import D20
from engine.rulebooks.card_rows import CardCell, CardRow
from engine.rulebooks.rating_parser import RatingLine, RatingParser, amend
from engine.rulebooks.rulebook import Rulebook
from engine.rulebooks.rules import Rules
from engine.scouting.rates import Rates
from engine.scouting.teams import make_team


class OneDieRules(Rules):
    def allows(self, game, call):
        return call is Call.SWING

    def play(self, game, call, dice):
        if dice.throw("swing", D20) > game.batter.player.card:
            dice.explain("struck_out")
            return common_plays.STRIKEOUT
        dice.explain("doubled")
        return common_plays.plain_hit(2, Ball.LINER, CENTER_FIELDER, game.bases)


class Ratings:
    def rate_team(self, league_season, club, era, rules):
        team = make_team(league_season, club)
        for player in team.players:
            player.card = round(20 * player.offense.on_base)
        return team

    def drafted_card(self, regulars, sources):
        return None


class Notation:
    def write_card(self, card):
        return {"batting": f"Hit {card}"}

    def read_card(self, written):
        return RatingLine(written, "batting").number("Hit")

    def write_team_card(self, card):
        return {}

    def read_team_card(self, written):
        return None


class Display:
    def card_rows(self, player):
        return [CardRow("Batting", (CardCell("Hit", str(player.card), ("doubled",)),))]

    def team_rows(self, team):
        return []

    def matchup(self, game):
        return self.card_rows(game.batter.player)[0], CardRow("Pitching", ())


class Parser(RatingParser):
    ordinary = Notation().write_card(6)

    def merge(self, written, typed):
        return {"batting": amend(written["batting"], typed.get("batting", ""))}

    def batting(self, card):
        return Rates(0, 0, 0, card / 20, 0, 1 - card / 20)

    def pitching(self, card):
        return 1, 1


class OneDie(Rulebook):
    key = "one"
    title = "One Die"
    rules_class = OneDieRules
    ratings = Ratings()
    notation = Notation()
    display = Display()
    parser = Parser()
