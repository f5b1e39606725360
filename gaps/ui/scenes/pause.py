"""The pause menu. The clock runs only in the play scene, so it stands still here."""

from functools import partial

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command


class PauseScene(Overlay):
    """Offers a mode's `own` commands among those of every game. The rarer ones are behind More."""

    def __init__(self, shell: Shell, name: str, own: list[Command]) -> None:
        super().__init__(shell)
        self._name, self._own = name, own
        self._shows_more = False

    def buttons(self) -> list[Button]:
        go, box = self.shell.go, self.layout.box
        title = Action.TITLE.does(partial(go, Route.TITLE))
        tiles = [*self._own, Command(tr("Settings"), partial(go, Route.SETTINGS)), title]
        if self._shows_more:
            routes = {Action.HELP: Route.HOW_TO_PLAY, Action.COPY: Route.COPY, Action.PASTE: Route.PASTE}
            tiles = [action.does(partial(go, route)) for action, route in routes.items()]
        tiles.append(Command(tr("Back") if self._shows_more else tr("More…"), self._toggle_more))
        resume = Action.BACK.does(self.shell.pop, primary=True, label=tr("Resume"))
        area = box(370, 318, 460, 60 * ((len(tiles) + 1) // 2) - 10)
        return [
            button_for(resume, box(370, 250, 460, 54)),
            *tile(self.layout, area, list(map(button_for, tiles)), columns=2),
        ]

    def read_out(self) -> list[str]:
        return [tr("Paused"), self._name]

    def draw(self, canvas: Canvas) -> None:
        panel = canvas.layout.box(334, 140, 532, 0)
        panel.height = self.buttons()[-1].rect.bottom + canvas.layout.px(34) - panel.top
        self.draw_panel(canvas, panel, tr("Paused"))
        canvas.label(self._name, 600, 221, 18, 480, canvas.theme.soft_text, "center")

    def _toggle_more(self) -> None:
        """Switch between the usual commands and the rarer ones."""
        self._shows_more, self.focus = not self._shows_more, 1
