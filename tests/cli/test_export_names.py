"""`ttt export` finds a save by a few words, and its format by the name of the file."""

from pathlib import Path

import pytest

from engine.errors import StorageError
from engine.storage import files
from engine.storage.saves import find_save, saves_dir

GAME = files.read_text(Path(__file__).parents[1] / "fixtures" / "game-format-1.toml")


@pytest.fixture(autouse=True)
def _saves():
    lines = GAME.split("\n")
    titles = {"one": "Opening Day", "two": "Opening Day (copy)", "three": "Acuña at Fenway"}
    for day, (name, title) in enumerate(titles.items(), 1):
        own = {"title": f'"{title}"', "saved": f"2020-01-0{day}T12:00:00Z"}
        top = [f"{key} = {own[key]}" if (key := x.split(" ")[0]) in own else x for x in lines[:9]]
        files.write_atomically(saves_dir() / f"{name}.toml", "\n".join(top + lines[9:]), False)


@pytest.mark.parametrize(
    ("words", "name"),
    [("last", "three"), ("thr", "three"), ("fenway ACUNA", "three"), ("opening day", "one")],
)
def test_a_save_is_found_by_part_of_its_name_or_title(words, name):
    assert find_save(words).stem == name


@pytest.mark.parametrize(
    ("words", "message"), [("open", r"2 saves fit.*\n  two .*\n  one "), ("", "There is no save")]
)
def test_words_that_fit_several_saves_or_none_are_refused(words, message):
    with pytest.raises(StorageError, match=message):
        find_save(words)


@pytest.mark.parametrize(
    ("options", "is_html"), [(["a.HTML"], True), (["a.html", "--format", "text"], False)]
)
def test_the_format_follows_the_name_unless_it_is_given(options, is_html, ttt, tmp_path):
    name, *more = options
    assert ttt("export", "last", "--out", tmp_path / name, *more).status == 0
    assert (b"<html" in (tmp_path / name).read_bytes()) == is_html


def test_a_name_that_tells_no_format_is_refused(ttt, tmp_path):
    status, _, err = ttt("export", "last", "--out", tmp_path / "game.pdf")
    assert (status, "add --format" in err) == (2, True)
