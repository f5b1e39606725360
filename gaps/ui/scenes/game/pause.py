"""The pause menu. The clock runs only in the play scene, so it stands still here."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gaps.ui import wording
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.settings import SettingsScene
from gaps.ui.scenes.overlay import Overlay
from gaps.ui.widgets.buttons import Button, Style, switch, tile

if TYPE_CHECKING:
    from gaps.ui.scenes.game.play import PlayScene
    from gaps.ui.shell.app import App


class PauseScene(Overlay):
    def __init__(self, app: App, play: PlayScene) -> None:
        super().__init__(app, play)
        self._play = play

    def buttons(self) -> list[Button]:
        app, attempt, box = self.app, self._play.match.attempt, self.app.layout.box
        pairs = [
            Button("Restart this deal", partial(app.go.start_again, attempt)),
            Button("New game", partial(app.go.new_game, attempt.game.rules), key="n"),
            Button("How to play", app.go.how_to_play, key="f1"),
            Button("Settings", lambda: app.show(SettingsScene(app, self))),
            Button("Copy this game", app.go.copy),
            Button("Paste a game", app.go.paste),
            Button("Give up", partial(self._play.ask_to_give_up, "Give up")),
            Button("Title", app.go.title, key="t"),
        ]
        coach = app.settings.coach
        return [
            Button("Resume", self.close, box(370, 222, 460, 54), "esc", Style.PRIMARY),
            *tile(app.layout, box(370, 290, 460, 230), pairs, columns=2),
            switch(
                "Coach",
                coach,
                partial(app.change_setting, "coach", not coach),
                box(370, 536, 460, 64),
                "Says if you can still win; counts as help",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout = canvas.layout
        self.draw_panel(canvas, layout.box(334, 112, 532, 522), "Paused")
        name = wording.game_name(self._play.match.attempt)
        canvas.text(name, layout.at(600, 193), 18, canvas.theme.soft_text, "center", widest=layout.px(480))
