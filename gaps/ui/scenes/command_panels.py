"""Panels for the commands that have no room on the toolbar, or no button on a gamepad."""

import math
from collections.abc import Callable

from pygame import Rect

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command, Tool

_COLUMNS, _ROW = 3, 58
# These would lead back to the list, or only close it.
_LEFT_OUT = (Action.TOOLS, Action.BACK, Action.PLAY_HINT, Action.PICK_CARD)


def tools_button(shell: Shell, tools: Callable[[], list[Tool]]) -> Command:
    """Return the command that opens the tray."""
    return Action.TOOLS.does(lambda: shell.push(TrayScene(shell, tools())))


class TrayScene(Overlay):
    """The tools that would crowd the toolbar. Their keys work without it."""

    def __init__(self, shell: Shell, tools: list[Tool]) -> None:
        super().__init__(shell)
        self._tools, self._columns = tools, 2 if len(tools) > 3 else len(tools)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.TOOLS else action)

    def read_out(self) -> list[str]:
        return [tr("Tools")]

    def click(self, at: Point, repeat: bool) -> None:
        if self._panel().collidepoint(at):
            super().click(at, repeat)
        else:
            self.shell.pop()

    def buttons(self) -> list[Button]:
        buttons = [
            button_for(command.after(self.shell.pop), detail=detail) for command, detail in self._tools
        ]
        margin = -self.layout.px(32)
        return tile(self.layout, self._panel().inflate(margin, margin), buttons, self._columns)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        canvas.panel(self._panel())

    def _panel(self) -> Rect:
        px, bar = self.layout.px, self.layout.bar
        panel = Rect(0, 0, px(900), px(24 + 76 * math.ceil(len(self._tools) / self._columns)))
        panel.midbottom = bar.centerx, bar.top - px(12)
        return panel


class CommandListScene(Overlay):
    """Every command of the scene beneath, which a gamepad's Select opens."""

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
