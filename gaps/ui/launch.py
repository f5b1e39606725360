"""Opens the window and keeps it going."""

from __future__ import annotations

import os
import sys
import time
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.app import App
from gaps.ui.shell.routes import Route
from gaps.ui.style.timing import FRAME
from gaps.ui.system.window import NoDisplayError

if TYPE_CHECKING:
    from gaps.play.session.opening import Opening

_DOZE_AFTER = 2.0
_GLANCES, _GLANCE_EVERY = 6, 0.0525  # with the frame that follows, a third of a second
_LONGEST_STEP = 0.5  # a suspended machine does not run the clock
_ERRORS_BORNE = 3


def run(opening: Opening | None, speech: bool = False) -> int:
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
    for errors in range(1, _ERRORS_BORNE + 1):
        try:
            _loop(app)
        except Exception:
            from gaps.ui import crash

            crash.report(app, can_go_on=errors < _ERRORS_BORNE)
        else:
            return 0
    return 1


def _loop(app: App) -> None:
    app.frame((), 0)
    app.window.native.flip()
    app.finish_starting()
    last_frame = time.perf_counter()
    while app.running:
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
