"""Reads a menu, a page or a panel."""

from gaps.ui.shell.scene import Scene
from gaps.ui.speech.phrases import control

_SETTLING = 0.2  # seconds: figures that are still counting up are not worth saying
_FEW_LINES = 2


class PageReader:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._said: list[str] = []
        self._said_focus: tuple[int | None, str] = (None, "")
        self._seen: list[str] | None = None
        self._unsettled = 0.0

    def news(self, seconds: float, prompted: bool) -> list[str]:
        """What has changed since it last spoke. `prompted` is true just after the player has acted."""
        lines = self._lines()
        self._unsettled -= seconds
        if lines != self._seen and self._seen is not None and not prompted:
            self._unsettled = _SETTLING
        self._seen = lines
        if not prompted and self._unsettled > 0:
            return []
        if not self.scene.buttons():
            return []  # a show is still running
        news = []
        if self._unsettled <= 0:
            fresh = [line for line in lines if line not in self._said]
            news, self._said = (fresh if len(fresh) <= _FEW_LINES else lines), lines
        focus = self.scene.focus, self.focus()
        if focus != self._said_focus or len(news) > _FEW_LINES:
            news = [*(line for line in news if not focus[1].startswith(line)), focus[1]]
        self._said_focus = focus
        return news

    def focus(self) -> str:
        button = self.scene.focused_button()
        return control(button) if button else ""

    def state(self) -> list[str]:
        return [*self._lines(), self.focus()]

    def controls(self) -> list[str]:
        return list(dict.fromkeys(control(button._replace(detail="")) for button in self.scene.buttons()))

    def _lines(self) -> list[str]:
        return list(filter(None, self.scene.read_out()))
