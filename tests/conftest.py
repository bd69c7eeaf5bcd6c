import gc
import socket
from itertools import count

import pytest
from hypothesis import settings

from engine.imports.retrosheet import address
from engine.storage import locks
from tests.network import Site, only_loopback

# Rated seasons stay cached for the whole run, and the collector would keep walking them.
gc.set_threshold(50_000, 20, 100)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
_numbers = count()  # Far cheaper than a `tmp_path` for each of thousands of tests.


@pytest.fixture(autouse=True, scope="session")
def no_site():
    """Keep every test, and every process that it starts, away from Retrosheet's real site.

    Downloads go to a port that is held here and never answers, until a test starts its own server.
    """
    with socket.socket() as held, pytest.MonkeyPatch.context() as patch:
        held.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{held.getsockname()[1]}"
        patch.setenv(address.VARIABLE, nowhere)
        patch.setattr(address, "RETROSHEET", nowhere + "/unset")
        patch.setattr(socket, "getaddrinfo", only_loopback(socket.getaddrinfo))
        yield nowhere


@pytest.fixture
def site(monkeypatch):
    """A stand-in for Retrosheet's site. It has no files until a test gives it some."""
    with Site() as server:
        monkeypatch.setenv(address.VARIABLE, server.address)
        yield server


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """Keep every test out of the player's own folders, and out of the terminal's settings."""
    folder = tmp_path_factory.getbasetemp() / "players" / f"data-{next(_numbers)}"
    folder.parent.mkdir(exist_ok=True)
    monkeypatch.setenv("TTT_DATA_DIR", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    yield folder
    locks.release_all()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Snapshots are slow tests, except those of the game screen at its smallest."""
    for item in items:
        is_snapshot = "snap_compare" in getattr(item, "fixturenames", ())
        if is_snapshot and "game-small" not in item.name:
            item.add_marker(pytest.mark.slow)
        if is_snapshot:
            item.add_marker(pytest.mark.snapshot)
