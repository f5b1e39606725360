"""Where the art and the sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(folder: str, name: str) -> Path:
    """A file of `sprites` or `sounds`: inside the package once installed or frozen, else beside it."""
    packaged = _PACKAGE / folder
    return (packaged if packaged.is_dir() else _PACKAGE.parent / folder) / name
