"""Seeded damage to text, of the kinds that a slip in an editor or a failing disk might do."""

import re
from contextlib import contextmanager
from random import Random

import pytest

from engine.errors import TttError

NUMBERS = ["0", "0", "1", "-1", "2", "7", "11", "99", "-99", "999", "99999", "9" * 30, "0.5"]
NUMBERS += ["0.0", "1e308", "1e-308", "-1e9", "nan", "inf", "²", "٣"]
WORDS = ["", "--", "-", "x", "B", "H", "P", "true", "[/]", "$", "${", "大", "\\u001b", "\\n", "|"]
_TOKEN = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|\w+|[^\w\s]")


def rounds(quick, slow=30):
    """Seeds for the default run, and many more for `-m slow`."""
    long = pytest.param(range(quick, quick * slow), id="long", marks=pytest.mark.slow)
    return pytest.mark.parametrize("seeds", [pytest.param(range(quick), id="quick"), long])


def mangle(text: str, random: Random) -> str:
    """One token changed, dropped or doubled."""
    tokens = list(_TOKEN.finditer(text))
    if not tokens:
        return random.choice(NUMBERS + WORDS)
    token = random.choice([each for each in tokens if each[0][-1].isalnum()] * 4 + tokens)
    like = NUMBERS if token[0][-1].isdigit() else [each[0] for each in tokens]
    new = random.choice(random.choice([like, like, like, like, WORDS, [token[0] * 2]]))
    return text[: token.start()] + new + text[token.end() :]


def mangle_document(text: str, random: Random) -> tuple[str, str]:
    """A document with one line damaged, and that line.

    Each kind of line is as likely as another, however often it occurs, and half the time every line
    of the kind gets the same text, so that the damage reaches whoever is at bat.
    """
    lines, kinds = text.split("\n"), {}
    for number, line in enumerate(lines):
        if line.strip():
            name = re.match(r"[a-z_]*", line)[0]
            kinds.setdefault(name, []).append(number)
    alike = random.choice(list(kinds.values()))
    number = random.choice(alike)
    name, equals, value = lines[number].partition(" = ")
    if random.random() < 0.05:
        new = ""
    elif equals and random.random() < 0.95:
        new = name + equals + mangle(value, random)
    else:
        new = mangle(lines[number], random)
    for each in alike if equals and random.random() < 0.5 else [number]:
        lines[each] = new
    return "\n".join(lines), new


@contextmanager
def refused_or_clean(damage):
    """Any outcome but a result or a `TttError` fails, and says what the damage was."""
    try:
        yield
    except TttError:
        pass
    except Exception as error:
        error.add_note(f"After this damage: {damage!r}")
        raise


@contextmanager
def refused_naming(file_name):
    """The block succeeds, or raises an error for people that names the file."""
    message = file_name
    try:
        yield
    except TttError as error:
        message = str(error)
    assert file_name in message
