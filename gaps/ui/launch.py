"""Opens the window and keeps it going, through an unexpected error too."""

import os
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from gaps import __version__
from gaps.language import tr
from gaps.solver.client.hints import Hints
from gaps.store.files import data_folder
from gaps.store.store import Store
from gaps.ui.app import App
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene
from gaps.ui.style.timing import FRAME
from gaps.ui.system.window import NoDisplayError

if TYPE_CHECKING:
    from gaps.play.session.opening import Opening

_DOZE_AFTER = 2.0
_GLANCES, _GLANCE_EVERY = 6, 0.0525  # with the frame that follows, a third of a second
_LONGEST_STEP = 0.5  # a suspended machine does not run the clock
_MOST_ERRORS = 3


def run(opening: "Opening | None", speech: bool = False) -> int:
    """Play in a window, from the title or on the `opening`, and return the exit status."""
    store = Store()
    try:
        app = App(store, Hints())
    except NoDisplayError as error:
        store.close()
        print(
            f"gaps: cannot open a window ({error}). Start Gaps from a desktop, or connect with ssh -X.",
            file=sys.stderr,
        )
        return 1
    store.settings.speech |= speech
    try:
        if opening is not None:
            from gaps.play.session.opening import start  # the title needs none of it

            start(app.session, opening)
        else:
            app.shell.go(Route.TITLE)
        return keep_going(app)
    finally:
        app.close()
        pygame.quit()


def keep_going(app: App) -> int:
    """Play until the player quits, coming back to the title after an unexpected error."""
    for errors in range(1, _MOST_ERRORS + 1):
        try:
            _loop(app)
        except Exception:
            _report_error(app, can_go_on=errors < _MOST_ERRORS)
        else:
            return 0
    return 1


def _loop(app: App) -> None:
    """Show the first frame, and then one after another until the player quits."""
    app.frame((), 0)
    app.window.native.flip()
    app.finish_starting()
    last_frame = time.perf_counter()
    while app.shell.is_running:
        if app.left_alone > _DOZE_AFTER and not (app.moving or app.hints.thinking):
            _doze()
        now = time.perf_counter()
        if app.frame(pygame.event.get(), min(now - last_frame, _LONGEST_STEP)):
            app.window.native.flip()
        last_frame = now
        time.sleep(max(0.0, now + FRAME - time.perf_counter()))


def _doze() -> None:
    """Wait for an event, or for the clock's next chance to tick. `event.wait` would cost far more CPU."""
    for _ in range(_GLANCES):
        time.sleep(_GLANCE_EVERY)
        if pygame.event.peek():
            return


def _report_error(app: App, can_go_on: bool) -> None:
    """Keep the game, log the error that is being handled, and say where the log is."""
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
    """Append to the log of errors, and return its path, or None if none can be written."""
    versions = f"Gaps {__version__}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {versions}, {platform.platform()}\n{details}\n"
    for path in (data_folder() / "errors.log", Path(tempfile.gettempdir()) / "gaps-errors.log"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as log:
                log.write(entry)
            return path
    return None
