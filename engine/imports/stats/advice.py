"""The sentences of an import that depend on who shows them: the command line, or the app."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Advice(NamedTuple):
    correct_column: str = "Correct one's meaning, or add the column."
    leave_out_column: str = "Leave one out."  # It may hold {column}, which is filled in as 1.7.
    choose_team: str = "Choose one team."
    choose_no_team: str = "Take every row."
    choose_year: str = "Its year can be changed."
    see_all_faults: str = "The preview lists them."
    name_of: Callable[[Path], str] = str


PLAIN_ADVICE = Advice()
