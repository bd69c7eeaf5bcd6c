"""Saves for a screen, and shows a warning for as long as that fails."""

from collections.abc import Callable
from pathlib import Path

from textual.widgets import Static

from engine.errors import WriteError
from engine.storage import locks
from engine.storage.opening import rescue
from ttt_tui.styles import stylesheet

RETRY = 3.0  # Judged: seconds, so that the warning goes soon after its cause.
_ADVICE = "Play on; it will be saved when it can be."


class Autosave(Static):
    """The save is given up to other copies of the app when its screen closes."""

    DEFAULT_CSS = stylesheet("autosave")

    def __init__(self, path: Path, save: Callable[[], None]) -> None:
        super().__init__(markup=False)
        self._path, self._save = path, save
        self._is_behind = self._has_objected = False

    def on_mount(self) -> None:
        self.set_interval(RETRY, self.catch_up)

    def on_unmount(self) -> None:
        locks.release(self._path)

    def save(self) -> None:
        try:
            self._save()
        except WriteError as error:
            self._is_behind = True
            # A path is long enough to push the cause out of sight, so the cause goes first.
            cause = getattr(error.__cause__, "strerror", None)
            self.update(f"Not saved{f' ({cause})' if cause else ''}. {_ADVICE} {error}")
        else:
            self._is_behind = self._has_objected = False
        self.display = self._is_behind

    def catch_up(self) -> bool:
        """Try again if the last try failed, and say whether everything is now saved."""
        if self._is_behind:
            self.save()
        return not self._is_behind

    def rescue(self) -> bool:
        """Save after a crash, and say whether that worked. Nothing is saved after it, unchecked."""
        save, self._save = self._save, lambda: None
        return rescue(self._path, save) if self._path.name else True  # A past game has none.

    def may_leave(self) -> bool:
        """Whether to leave now. With something unsaved, the player must ask twice."""
        if self.catch_up() or self._has_objected:
            return True
        self._has_objected = True
        self.notify("Leaving now loses what is not saved. Press again to leave.", severity="error")
        return False
