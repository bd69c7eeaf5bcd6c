import pytest

from engine.storage import locks


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keep every test out of the player's own folders, and out of the terminal's settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("TTT_DATA_DIR", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield folder
    locks.release_all()
