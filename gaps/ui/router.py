"""The window as a session's front end: it makes the scenes for what the session opens."""

from collections.abc import Callable
from pkgutil import resolve_name

from gaps.ui.scenes.dialog import ask
from gaps.ui.shell.scene import Shell


class Router:
    """The mode `watched_run` is the class `WatchedRunMode` in `gaps/ui/modes/watched_run.py`."""

    shell: Shell

    def show(self, mode: str, opened: object, on_top: bool = False) -> None:
        from gaps.ui.scenes.play import PlayScene  # kept out of the launch

        make = resolve_name(f"gaps.ui.modes.{mode}:{mode.title().replace('_', '')}Mode")
        (self.shell.push if on_top else self.shell.start_over)(
            PlayScene(self.shell, make(self.shell, opened))
        )

    def tell(self, message: str) -> None:
        self.shell.toast(message)

    def ask(self, question: str, message: str, verb: str, act: Callable[[], object]) -> None:
        ask(self.shell, question, message, verb, act)
