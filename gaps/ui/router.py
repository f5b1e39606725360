"""The window as a session's front end: it makes the scenes for what the session opens."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from gaps.ui.scenes.dialog import ask
from gaps.ui.shell.scene import Shell


def mode_class(name: str) -> Any:
    """Import a mode by its name: `watched_run` is `WatchedRunMode`, in `gaps/ui/modes/watched_run.py`."""
    return getattr(import_module(f"gaps.ui.modes.{name}"), f"{name.title().replace('_', '')}Mode")


class Router:
    """Shows a mode in the play scene, a message as a toast, and a question as a dialog."""

    shell: Shell

    def show(self, mode: str, opened: object, on_top: bool = False) -> None:
        from gaps.ui.scenes.play import PlayScene  # kept out of the launch

        scene = PlayScene(self.shell, mode_class(mode)(self.shell, opened))
        (self.shell.push if on_top else self.shell.start_over)(scene)

    def tell(self, message: str) -> None:
        self.shell.toast(message)

    def ask(self, question: str, message: str, verb: str, act: Callable[[], object]) -> None:
        ask(self.shell, question, message, verb, act)
