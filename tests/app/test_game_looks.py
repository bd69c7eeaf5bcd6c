import pytest

from tests.app.game_table import looks_the_same, stored_game

SMALL, BETWEEN, LARGE = (80, 24), (120, 36), (160, 50)

LOOKS = {
    "game-small-dark": (SMALL, "dark", []),
    "game-small-light": (SMALL, "light", []),
    "game-between-dark": (BETWEEN, "dark", []),
    "game-large-dark": (LARGE, "dark", []),
    "game-large-light": (LARGE, "light", []),
    "why-small-dark": (SMALL, "dark", ["y"]),
    "why-large-light": (LARGE, "light", ["y", "up"]),
    "lesson-small-light": (SMALL, "light", ["T"]),
    "box-small-dark": (SMALL, "dark", ["x"]),
    "box-large-light": (LARGE, "light", ["x"]),
    "pinch-small-light": (SMALL, "light", ["p", "enter"]),
    "cards-large-dark": (LARGE, "dark", ["c"]),
    "odds-small-dark": (SMALL, "dark", ["o"]),
    "plays-small-light": (SMALL, "light", ["l"]),
    "chart-small-dark": (SMALL, "dark", ["question_mark", "down", "down"]),
}


@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, tmp_path, look):
    size, theme, keys = LOOKS[look]
    assert looks_the_same(snap_compare, stored_game(tmp_path), size, keys, theme)
