"""The game's entry in the Linux applications menu, as the freedesktop.org specification has it."""

import os
import re
import sys
from pathlib import Path

from gaps.assets import asset
from gaps.core.errors import GapsError

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Gaps
GenericName=Solitaire
Comment=Slide cards into the gaps until every suit is in order
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=solitaire;patience;montana;cards;
StartupWMClass=gaps
"""


def add_to_menu() -> Path:
    """Write the entry and its icon for this user, and return the entry's path."""
    if sys.platform in ("win32", "darwin"):
        raise GapsError("only Linux has an applications menu that Gaps can add itself to")
    data_home = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data_home.is_absolute():
        data_home = Path.home() / ".local" / "share"
    icon = data_home / "icons" / "hicolor" / "scalable" / "apps" / "gaps.svg"
    entry = data_home / "applications" / "gaps.desktop"
    text = _ENTRY.format(command=_escaped(" ".join(map(_quoted, _command()))), icon=_escaped(str(icon)))
    try:
        for path, content in ((icon, asset("sprites", "icon.svg").read_bytes()), (entry, os.fsencode(text))):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise GapsError(f"cannot add Gaps to the menu in {data_home}: {error.strerror}") from error
    return entry


def _command() -> list[str]:
    """Return what starts this very copy of the game, whatever the menu's PATH and working folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    launcher = Path(__file__).parent.parent / "main.py"
    if launcher.is_file() and launcher.with_name("pyproject.toml").is_file():
        return [sys.executable, str(launcher)]
    return [sys.executable, "-P", "-m", "gaps"]


def _quoted(argument: str) -> str:
    """Quote one argument of the `Exec` line."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """Escape a value, as every one must be, on top of the command's quoting."""
    return value.replace("\\", r"\\").replace("\n", r"\n").replace("\r", r"\r").replace("\t", r"\t")
