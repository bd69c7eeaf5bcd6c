"""A flat record as one line of `key value` words, which TOML writes far faster than a table."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from engine.errors import MalformedError

FlatRecord = TypeVar("FlatRecord", bound=msgspec.Struct)


def join_pairs(pairs: Mapping[str, object]) -> str:
    """
    >>> join_pairs({"HR": "1-3-2:14", "K": -12})
    'HR 1-3-2:14 K -12'
    """
    return " ".join(f"{key} {value}" for key, value in pairs.items())


def split_pairs(text: str) -> dict[str, str]:
    words = text.split()
    if len(words) % 2:
        raise MalformedError(f"{text!r} should be names and values in turn; one is missing.")
    return dict(zip(words[::2], words[1::2], strict=True))


def write_record(record: msgspec.Struct) -> str:
    return join_pairs(msgspec.to_builtins(record))


def read_record(text: str, kind: type[FlatRecord]) -> FlatRecord:
    try:
        return msgspec.convert(split_pairs(text), kind, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError(f"Cannot read {text!r}: {error}.") from error
