"""Writes an export, without ever replacing a save."""

from pathlib import Path

from engine.errors import StorageError


def write_export(path: Path, text: str) -> None:
    try:
        if path.is_dir():
            raise StorageError(f"{path} is a folder. Give --out the name of a file.")
        if path.exists() and path.resolve().suffix.lower() == ".toml":
            raise StorageError(f"{path} may be a save, so it was left alone. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
