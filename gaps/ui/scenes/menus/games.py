"""The list of saved games."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt
from gaps.core.shape import FULL
from gaps.store.loading import GameSummary
from gaps.ui import wording
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.scenes.replay import ReplayScene
from gaps.ui.scenes.scene import Scene
from gaps.ui.style.theme import GOLD, LIT
from gaps.ui.widgets.buttons import Button, Style, tile

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_PER_PAGE, _TOP, _PITCH = 7, 102, 79


class GamesScene(Page):
    heading = "Your games"

    def __init__(self, app: App, back: Scene) -> None:
        super().__init__(app, back)
        self._pages = max(1, math.ceil(app.store.count() / _PER_PAGE))
        self._page = 0
        self.scroll(0)

    def scroll(self, direction: int) -> None:
        self._page = min(max(self._page + direction, 0), self._pages - 1)
        self._games = self.app.store.games(self._page * _PER_PAGE, _PER_PAGE)

    def buttons(self) -> list[Button]:
        layout, go, buttons = self.app.layout, self.app.go, []
        for row, game in enumerate(self._games):
            actions = [
                Button("Play again", partial(self._open, game, go.start_again)),
                Button("Watch", partial(self._open, game, self._watch)),
            ]
            if not game.is_over:
                actions.insert(0, Button("Resume", partial(self._open, game, go.resume), style=Style.PRIMARY))
            width = 124 * len(actions) - 8
            buttons += tile(layout, layout.box(1136 - width, _TOP + row * _PITCH + 13, width, 44), actions)
        buttons.append(self.back_button())
        if self._pages > 1:
            turns = (
                ("Newer", -1, "pgup", self._page == 0),
                ("Older", 1, "pgdn", self._page == self._pages - 1),
            )
            paging = [
                Button(label, partial(self.scroll, step), key=key, style=Style.DIM if at_end else Style.PLAIN)
                for label, step, key, at_end in turns
            ]
            buttons += tile(layout, layout.box(830, FOOT, 320, 50), paging)
        return buttons

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, soft = canvas.layout, canvas.theme.soft_text
        if not self._games:
            canvas.text("Every game you start is kept here.", layout.at(600, 360), 24, soft, "center")
        if self._pages > 1:
            canvas.text(
                f"Page {self._page + 1:,} of {self._pages:,}", layout.at(810, FOOT + 25), 18, soft, "midright"
            )
        for row, game in enumerate(self._games):
            _draw_row(canvas, game, _TOP + row * _PITCH)

    def _open(self, game: GameSummary, use: Callable[[Attempt], None]) -> None:
        if attempt := self.app.store.load(game.id):
            use(attempt)
        else:
            self.app.toast("That game could not be read")

    def _watch(self, attempt: Attempt) -> None:
        self.app.show(ReplayScene(self.app, attempt, self))


def _draw_row(canvas: Canvas, game: GameSummary, top: float) -> None:
    layout, soft = canvas.layout, canvas.theme.soft_text
    canvas.box(layout.box(LEFT, top, WIDTH, _PITCH - 9), canvas.theme.panel, 14)
    if not game.is_over:
        state, icon, colour = f"Round {game.round}", "arrow", LIT
    elif game.home == len(FULL.cards):
        aided = game.result and game.result.aided
        state, icon, colour = "Won with help" if aided else "Won", "ring" if aided else "star", GOLD
    else:
        state, icon, colour = "Lost", "cross", soft
    canvas.icon(icon, layout.at(LEFT + 32, top + 35), 24, colour)
    name = f"{wording.rules_name(game.rules)} · {wording.deal_name(game.deal, game.daily)}"
    canvas.text(name, layout.at(LEFT + 62, top + 23), 20, widest=layout.px(410))
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(game.played)).lstrip("0")
    effort = f"{when} · {wording.count(game.moves, 'move')} · {wording.clock(game.seconds)}"
    if game.is_over and game.result:
        effort += f" · {game.result.score:,} points"
    canvas.text(effort, layout.at(LEFT + 62, top + 49), 17, soft, weight="Regular")
    canvas.text(f"{state} · {game.home} home", layout.at(540, top + 25), 18, colour, widest=layout.px(215))
    canvas.meter(layout.box(540, top + 45, 210, 8), game.home / len(FULL.cards), GOLD)
