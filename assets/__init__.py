"""Charts, commentary, stylesheets and templates. Private to ttt."""

from importlib.resources import files


def read(path: str) -> str:
    """The text of one asset, such as `charts/ttt/first_roll.toml`."""
    return files(__name__).joinpath(*path.split("/")).read_text(encoding="utf-8")
