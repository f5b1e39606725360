"""The tools that would crowd the toolbar. Their keys work without it."""

import math
from collections.abc import Callable

from pygame import Rect

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

Tool = tuple[Command, str]  # and a line on what it does


def tools_button(shell: Shell, tools: Callable[[], list[Tool]]) -> Command:
    return Action.TOOLS.does(lambda: shell.push(TrayScene(shell, tools())))


class TrayScene(Overlay):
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
