"""The headers outside the arcade: a game's figures, and a title with an instruction under it."""

from abc import abstractmethod

from gaps.core.attempt import Attempt
from gaps.play.wording import results
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets import hud


class GameHeader(Header):
    """The deal, the cards home, the score and the clock."""

    def __init__(self, mode: Mode, attempt: Attempt) -> None:
        self._mode, self._attempt, self._second = mode, attempt, 0

    def summary(self) -> str:
        return results.summary(self._attempt)

    def animate(self, motion: float) -> None:
        before, self._second = self._second, int(self._attempt.seconds)
        if before != self._second:
            self._mode.shell.redraw()

    def draw(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self._attempt, self._mode.table.view, self._mode.settings)


class TaskHeader(Header):
    """A title, and what to do."""

    badge_room = 0  # left free at the right

    @abstractmethod
    def title(self) -> str:
        """Return the upper line."""

    def draw(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        room = header.width - px(self.badge_room)
        canvas.text(
            self.title(), (header.left, header.centery - px(16)), 27, GOLD, weight="Bold", widest=room
        )
        canvas.text(self.instruction(), (header.left, header.centery + px(16)), 21, widest=room)
