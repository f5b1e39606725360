"""The pause menu. The clock runs only in the play scene, so it stands still here."""

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command


class PauseScene(Overlay):
    def __init__(self, shell: Shell, go: Routes, name: str, own: list[Command], give_up: Command) -> None:
        super().__init__(shell)
        self._go, self._name, self._own, self._give_up = go, name, own, give_up

    def buttons(self) -> list[Button]:
        go, box = self._go, self.layout.box
        pairs = [
            *self._own,
            Action.HELP.does(go.how_to_play),
            Command(tr("Settings"), go.settings),
            Action.COPY.does(go.copy),
            Action.PASTE.does(go.paste),
            self._give_up,
            Action.TITLE.does(go.title),
        ]
        return [
            button_for(
                Action.BACK.does(self.shell.pop, primary=True, label=tr("Resume")), box(370, 222, 460, 54)
            ),
            *tile(self.layout, box(370, 290, 460, 230), list(map(button_for, pairs)), columns=2),
        ]

    def read_out(self) -> list[str]:
        return [tr("Paused"), self._name]

    def draw(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, canvas.layout.box(334, 112, 532, 442), tr("Paused"))
        canvas.label(self._name, 600, 193, 18, 480, canvas.theme.soft_text, "center")
