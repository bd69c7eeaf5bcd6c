"""Names and ids that Retrosheet's files can hold."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits

from engine.text.names import first_and_last

# Retrosheet numbers its own players from 001 and 101.
_MADE_UP_NUMBERS = range(501, 700)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Text without accents, commas or double quotes, for which the format has no escape.

    >>> plain('Peña, "Buck"'), plain("大谷")
    ("Pena 'Buck'", '大谷')
    """
    text = unicodedata.normalize("NFC", text).replace(",", " ").replace('"', "'")
    return "".join(map(_unaccented, " ".join(text.split()))) or "?"


def player_ids(retro_id: str, name: str) -> Iterator[str]:
    """The ids that a player could have, best first.

    >>> next(player_ids("", "Mel Ott"))
    'ott-m501'
    """
    if re.fullmatch(r"[a-z][a-z-]{4}[0-9]{3}", retro_id):
        yield retro_id
    first, last = (re.sub("[^a-z]", "", part.lower()) for part in first_and_last(plain(name)))
    stem = f"{last or 'anon':-<4.4}{first:-<1.1}"
    yield from (f"{stem}{number}" for number in _MADE_UP_NUMBERS)
    for letters in product(ascii_lowercase, repeat=5):
        yield from (f"{''.join(letters)}{number}" for number in _MADE_UP_NUMBERS)


def club_codes(retro_code: str, name: str) -> Iterator[str]:
    """The codes that a club could have, best first.

    >>> codes = club_codes("NYA", "New York Yankees")
    >>> next(codes), next(codes)
    ('NYA', 'NYZ')
    """
    if not re.fullmatch("[A-Z][A-Z0-9]{2}", retro_code):
        retro_code = f"{re.sub('[^A-Z]', '', plain(name).upper()):X<3.3}"
    yield retro_code
    # From the end of the alphabet, where they are least likely to be a real club's.
    spare = ascii_uppercase[::-1]
    yield from (retro_code[:2] + last for last in spare + digits)
    yield from map("".join, product(spare, repeat=3))


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() and base.isalpha() else letter
