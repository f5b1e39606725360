"""A scene with a full-size table, which a deal or a redeal can lead into."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.scene import Scene
from gaps.ui.widgets import hud

if TYPE_CHECKING:
    from gaps.ui.shell.app import App


class StagedScene(Scene):
    match: Match
    shows_table = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.focus = None
        self.match = match

    def think_ahead(self) -> None:
        """The scene is about to be shown, perhaps after a deal or a redeal."""

    def take_over(self) -> bool:
        """The player has acted. Returns whether that stopped the game from playing itself."""
        return False

    def draw_header(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self.match)
