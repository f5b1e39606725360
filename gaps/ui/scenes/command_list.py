"""Every command of the scene beneath, for a gamepad, which has too few buttons for them."""

import math

from pygame import Rect

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_COLUMNS, _ROW = 3, 58
# These would lead back to the list, or only close it.
_LEFT_OUT = (Action.TOOLS, Action.BACK, Action.PLAY_HINT, Action.PICK_CARD)


class CommandListScene(Overlay):
    """The panel that Select opens."""

    def __init__(self, shell: Shell, everywhere: list[Command]) -> None:
        super().__init__(shell)
        scene = shell.front
        # The cursor reaches a menu's own buttons, but not those under a table.
        reached = [] if scene.focus is None else [button.command.label for button in scene.buttons()]
        own = [*(button.command for button in scene.buttons()), *scene.commands()]
        commands: dict[Action | str, Command] = {}
        for command in own + everywhere:
            if command.label not in reached and command.action not in _LEFT_OUT:
                commands.setdefault(command.action or command.label, command)
        unbound_first = sorted(commands.values(), key=lambda command: bool(caps.cap(command.action)))
        self._commands = [command.after(shell.pop) for command in unbound_first]

    def buttons(self) -> list[Button]:
        px, panel = self.layout.px, self._panel()
        area = Rect(panel.left + px(24), panel.top + px(84), panel.width - px(48), panel.height - px(108))
        return tile(self.layout, area, list(map(button_for, self._commands)), _COLUMNS)

    def read_out(self) -> list[str]:
        return [tr("What you can do here")]

    def draw(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, self._panel(), tr("What you can do here"))

    def _panel(self) -> Rect:
        px, rows = self.layout.px, math.ceil(len(self._commands) / _COLUMNS)
        panel = Rect(0, 0, px(980), px(100 + _ROW * rows))
        panel.center = self.layout.window.center
        return panel
