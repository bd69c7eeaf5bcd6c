"""The player's edits to parks. They are his own `parks` chart, so games and projects keep them."""

import tomlkit
from tomlkit.exceptions import TOMLKitError

from engine.errors import StorageError
from engine.rulebooks.charts import FORMAT, Charts, Park
from engine.rulebooks.house.parks import park_of
from engine.storage import files
from engine.storage.custom_charts import charts_dir, custom_chart_files, read_chart

_NEW_FILE = f'format = {FORMAT}\norigin = "player"\n\n[parks]\n'


def load_park(team_id: str) -> Park:
    """A club's park as a new game would have it, or `TttError` if the player's file is unusable."""
    own = {name: read_chart(path) for name, path in custom_chart_files().items() if name == "parks"}
    return park_of(Charts(["house/parks"], own), team_id)


def save_park(team_id: str, park: Park | None) -> None:
    """Keep an edit, or with no park forget it. The file's other lines and comments stay."""
    load_park(team_id)  # A file that cannot be read is never written over.
    path = custom_chart_files().get("parks")
    try:
        document = tomlkit.parse(files.read_text(path) if path else _NEW_FILE)
    except TOMLKitError as error:
        raise StorageError(f"{path} cannot be edited: {error}.") from error
    parks = document.setdefault("parks", {})
    parks.pop(team_id, None)
    if park:
        line = tomlkit.inline_table()
        line.update({"surface": park.surface} | ({"fences": park.fences} if park.fences else {}))
        parks[team_id] = line
    files.write_text(path or charts_dir() / "parks.toml", tomlkit.dumps(document))
