"""An unexpected error: keep the game, write a log, and say where it is."""

import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from gaps import __version__
from gaps.language import tr
from gaps.store.files import data_folder
from gaps.ui.app import App
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene


def report(app: App, can_go_on: bool) -> None:
    """Call while the error is being handled."""
    details = traceback.format_exc()
    log = _write_log(details)
    app.shell.scenes = [Scene(app.shell)]
    with suppress(Exception):  # the error may lie in saving itself; earlier moves are stored already
        app.session.leave()
    where = tr("The details are in {path}", path=log) if log else tr("No log could be written.")
    message = " ".join([tr("Gaps met an unexpected error. Your game is kept."), where])
    print(message if log else details + message, file=sys.stderr)
    if can_go_on:
        app.shell.go(Route.TITLE)
        tell(app.shell, tr("Something went wrong"), message)
    else:
        with suppress(pygame.error):
            pygame.display.message_box(tr("Gaps has to close"), message, "error")


def _write_log(details: str) -> Path | None:
    versions = f"Gaps {__version__}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {versions}, {platform.platform()}\n{details}\n"
    for path in (data_folder() / "errors.log", Path(tempfile.gettempdir()) / "gaps-errors.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as log:
                log.write(entry)
            return path
    return None
