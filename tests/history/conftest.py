import pytest

from tests.cli.conftest import ttt as ttt
from tests.history.games import COMEBACK, store


@pytest.fixture
def comeback(tmp_path):
    store(tmp_path, COMEBACK)
