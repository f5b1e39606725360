"""The end of a game: a show for a win, how near it was for a loss, and the figures."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode
from gaps.ui.shell.scene import Scene
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD
from gaps.ui.table.celebration import Celebration
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_BANNER_FADE = 0.25
_COUNT_UP = 0.9


class Panel(Protocol):
    """What a result shows, and where its buttons go."""

    def draw(self, canvas: Canvas, counted: float) -> None:
        """Draw all but the buttons. `counted` runs from 0 to 1 as the figures count up."""

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        """Return the buttons for the ways on."""

    def read_out(self) -> list[str]:
        """Return the lines that speech says of it."""


class MessagePanel(NamedTuple):
    """A result that is only a headline and a few words."""

    headline: str
    message: str

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(293, 446, 614, 52), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        return [self.headline, self.message]

    def draw(self, canvas: Canvas, counted: float) -> None:
        canvas.panel(canvas.layout.box(265, 226, 670, 300))
        canvas.label(self.headline, 600, 276, 46, 600, GOLD, "center", "Black")
        canvas.paragraph(
            self.message, canvas.layout.box(320, 326, 560, 100), 24, canvas.theme.text, centred=True
        )


class ResultsScene(Scene):
    """Celebrates a win or pauses on a loss, and then shows a panel with the ways on."""

    has_show = True  # for a win
    fanfare = "win"

    def __init__(
        self, mode: Mode, panel: Panel, ways_on: list[Command], by_key: Sequence[Command] = ()
    ) -> None:
        """`ways_on` have a button each. `by_key` have none."""
        super().__init__(mode.shell)
        shell, table = mode.shell, mode.table
        self.table = self._table = table
        self.theme, self._header = mode.header.theme, mode.header
        self._panel, self._ways_on, self._by_key = panel, ways_on, by_key
        position = table.playthrough.position
        won = position.board.is_won
        self._time = 0.0
        self._celebration = None
        self._panel_due = 0 if position.legal_moves and not won else timing.LOSS_PAUSE
        if won and self.has_show and not self.settings.reduced_motion:
            self._celebration = Celebration(table.view, position.board, shell.sound)
            self._panel_due = timing.WIN_SHOW
        table.view.cards.lift({})
        shell.sound(self.fanfare if won else "loss")

    @property
    def moving(self) -> bool:
        celebrating = bool(self._celebration and self._celebration.moving)
        return self._time < self._panel_due + _COUNT_UP or celebrating or self._table.view.moving

    def hold_panel(self, seconds: float) -> None:
        """Leave the table on show for a moment before the panel comes."""
        self._panel_due = seconds

    def update(self, seconds: float, motion: float) -> None:
        if self._time < self._panel_due <= self._time + motion:
            self.shell.dissolve()
        self._time += motion
        if self._celebration:
            self._celebration.update(motion)
        self._table.view.update(motion)

    def come_to_rest(self) -> None:
        left = max(0.0, self._panel_due + _COUNT_UP - self._time)
        self.update(left, left)
        self._table.view.come_to_rest()

    def press(self) -> None:
        self._skip()

    def act(self, action: Action) -> None:
        at_once = action is Action.UNDO or (action is Action.AGAIN and not self._celebration)
        if not self._skip() or at_once:
            super().act(action)

    def buttons(self) -> list[Button]:
        return [] if self._time < self._panel_due else self._panel.place(self.layout, self._ways_on)

    def commands(self) -> list[Command]:
        return [*super().commands(), *self._by_key]

    def read_out(self) -> list[str]:
        return self._panel.read_out()

    def draw(self, canvas: Canvas) -> None:
        view = self._table.view
        if self._celebration:
            self._celebration.draw(canvas, banner=timing.progress(self._panel_due, self._time, _BANNER_FADE))
        else:
            grid = canvas.layout.grid(self._table.playthrough.game.board.shape)
            self._header.draw(canvas)
            view.draw(canvas, grid)
            view.effects.draw(canvas, grid)
        if self._time >= self._panel_due:
            if not self._celebration:
                canvas.dim()
            self._panel.draw(canvas, timing.ease_out(timing.progress(self._time, self._panel_due, _COUNT_UP)))

    def _skip(self) -> bool:
        """Bring the panel up now. Return whether it was still to come."""
        waiting = self._time < self._panel_due
        if waiting:
            self._panel_due = self._time
            self.shell.dissolve()
            self.shell.pointer.cancel_press()
        return waiting
