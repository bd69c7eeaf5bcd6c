"""Small helpers for writing sentences."""

from collections.abc import Sequence

_LEAST_CHANCE = 0.01  # Judged: the least that is not written as 0%.


def paragraphs(text: str) -> list[str]:
    """
    >>> paragraphs("One.\\n\\nTwo.\\n"), paragraphs("")
    (['One.', 'Two.'], [])
    """
    return [each for each in text.strip().split("\n\n") if each]


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "game"), counted(2430, "game")
    ('1 game', '2,430 games')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def ordinal(number: int) -> str:
    """
    >>> [ordinal(inning) for inning in (1, 2, 3, 9, 11, 22)]
    ['1st', '2nd', '3rd', '9th', '11th', '22nd']
    """
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def in_words(key: str) -> str:
    """
    >>> in_words("rare_play")
    'Rare play'
    """
    return key.replace("_", " ").capitalize()


def write_chance(chance: float) -> str:
    """Only a finished game is certain.

    >>> write_chance(0.998), write_chance(1.0), write_chance(0.374)
    ('99%', '100%', '37%')
    """
    return (
        f"{chance if chance in (0, 1) else min(1 - _LEAST_CHANCE, max(_LEAST_CHANCE, chance)):.0%}"
    )


def listed(names: Sequence[str]) -> str:
    """
    >>> listed(["Tinker", "Evers", "Chance"]), listed(["Ruth"])
    ('Tinker, Evers and Chance', 'Ruth')
    """
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def some_of(names: Sequence[str], most: int = 12) -> str:
    """
    >>> some_of(["Tinker", "Evers", "Chance", "Steinfeldt"], 2), some_of(["Ruth", "Gehrig"])
    ('Tinker, Evers and 2 more', 'Ruth, Gehrig')
    """
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more:,} more" if more > 0 else "")
