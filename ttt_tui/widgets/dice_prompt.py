"""Asks for a throw of real dice, and shows it as it is typed."""

from engine.dice import BLACK_AND_WHITE, DiceSet
from engine.match.dice_entry import DiceEntry
from engine.report.columns import cells, cut
from engine.report.explanation_words import label_of
from ttt_tui.widgets.canvas import Canvas, Drawing, Span, span_width
from ttt_tui.widgets.dice import needs_letters, small_dice

_GAPS = 5  # The margin, and the spaces on either side of the dice.


class DicePrompt(Drawing):
    def __init__(self, entry: DiceEntry) -> None:
        super().__init__()
        self._entry = entry
        self.call = ""  # What the dice are for, if it is not a plain swing.
        self.decides = ""  # What a d20 that is thrown alone will settle.

    def draw(self, canvas: Canvas, height: int) -> None:
        entry = self._entry
        if not (dice_set := entry.dice_set):
            return
        dice = self._dice(dice_set)
        title, how = self._words(dice_set, canvas.width - span_width(dice) - _GAPS)
        canvas.write(1, 0, [(f"{title}  ", "bold"), *dice, (f"  {how}", "muted")])
        if entry.mistake:
            canvas.write(1, 1, [(entry.mistake, "bad bold"), *_key("Backspace", "Correct it")])
        elif entry.digits or entry.dice:
            enter = _key("Enter", f"Just {entry.digits}") if len(dice_set.faces(1)) == 1 else []
            canvas.write(-1, 1, [*enter, *_key("Backspace", "Correct it")])
        else:
            enter = _key("Enter", "The app throws" if entry.roll else "Never mind")
            back = _key("Backspace", "Last throw again") if entry.can_take_back else []
            canvas.write(-1, 1, [*enter, *back])

    def _words(self, dice_set: DiceSet, room: int) -> tuple[str, str]:
        """What is asked for, and how to type it."""
        title, how = ": ".join(filter(None, (self.call, self._title()))), _how(dice_set)
        if not (self.decides and self._entry.roll):
            return title, how
        title += f" decides {self.decides}"
        if cells(title + how) > room:
            how = "d20, 01 to 20"
        return cut(title, room - cells(how)), how

    def _title(self) -> str:
        if (roll := self._entry.roll) is None:
            return "The last throw's d20"
        label = label_of(roll.name)
        name = label if label.endswith("Roll") else f"{label} roll"
        return name if roll.completes is None else f"{name}'s d20"

    def _dice(self, dice_set: DiceSet) -> list[Span]:
        entry, kinds = self._entry, [kind for kind, _ in dice_set.faces(1)]
        faces = list(zip(kinds, map(int, entry.dice), strict=False))
        spans = small_dice(faces, needs_letters(self.app))
        cursor = "" if entry.mistake else "_"
        spans.append((f"[{entry.digits}{cursor}]", "accent"))
        # One number may stand for all three dice.
        if dice_set is BLACK_AND_WHITE and not entry.dice:
            return spans
        return spans + [("[ ]", "muted")] * (len(kinds) - len(entry.dice) - 1)


def _how(dice_set: DiceSet) -> str:
    if dice_set is BLACK_AND_WHITE:
        return "10 to 39; or black, white, white with spaces"
    kinds = ", ".join(kind for kind, _ in dice_set.faces(1))
    return "d20 (type 1 as 01, and 2 as 02)" if kinds == "d20" else kinds


def _key(key: str, label: str) -> list[Span]:
    return [("  ", ""), (f" {key} ", "key"), (f" {label}", "")]
