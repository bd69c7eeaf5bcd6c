"""A small rule that asks a question in the middle of a play."""

from engine.dice import Decision
from engine.rulebooks.three_dice.batted_balls import running
from engine.rulebooks.ttt.book import TopOfTheTenth
from engine.rulebooks.ttt.rules import TopOfTheTenthRules


class StopSignRules(TopOfTheTenthRules):
    def extra_bases(self, swing, size, fielder):
        if swing.dice.choose(Decision("wave", swing.game.batting.home, ("hold", "send"))) == "hold":
            return running(swing.game.bases, size)
        return super().extra_bases(swing, size, fielder)


def use_stop_sign(monkeypatch):
    monkeypatch.setattr(TopOfTheTenth, "rules_class", StopSignRules)
