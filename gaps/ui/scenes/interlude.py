"""What the deal, the redeal and the tally share. The game has changed already, so any key skips one."""

from collections.abc import Callable

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode
from gaps.ui.shell.scene import Scene
from gaps.ui.style.layout import Grid
from gaps.ui.table.card_table import Pose, resting
from gaps.ui.table.view import draw_run_lines
from gaps.ui.widgets.buttons import Button, toolbar
from gaps.ui.widgets.commands import Action

# These skip the show and then act. Any other key only skips it.
_ACT_AT_ONCE = (
    *(Action.HINT, Action.UNDO, Action.REDO, Action.NEW_GAME, Action.SHOW_ME),
    *(Action.REVEAL, Action.STEP_BACK),
)


class InterludeScene(Scene):
    """An animation of the cards that lies over the play scene, and is a function of time alone."""

    is_interlude = True
    has_caption = False  # with reduced motion only a caption shows
    is_guarded = False

    def __init__(
        self,
        mode: Mode,
        poses: Callable[[float], dict[Card, Pose]],
        length: float,
        cues: tuple[tuple[float, str], ...],
        before: Board | None = None,
    ) -> None:
        """`poses` place the cards at a time; `cues` start the sounds. The runs of `before` stay on show."""
        super().__init__(mode.shell)
        self.focus, self.table, self.theme, self.music = (
            None,
            mode.table,
            mode.header.theme,
            mode.header.music,
        )
        self._poses, self.length, self.cues, self.time = poses, length, cues, 0.0
        self._mode, self._view, self._before = mode, mode.table.view, before

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        """Draw over the cards."""

    @property
    def moving(self) -> bool:
        return True

    def enter(self) -> None:
        self._view.earlier_board = self._before
        self._view.cards.lift({})
        self._pose()

    def leave(self) -> None:
        self._view.earlier_board = None
        self._view.catch_up()
        if self.time < self.length:
            self._mode.waiting.clear()
            self.shell.audio.fade("deal", "shuffle")
        if self.shell.front.table is not self.table:
            self._mode.stop_playing()
            self._mode.playthrough.checkpoint()

    def lose_focus(self) -> None:
        self._mode.lose_focus()

    def update(self, seconds: float, motion: float) -> None:
        for start, sound in self.cues:
            if self.time <= start < self.time + motion:
                self.shell.sound(sound)
        self.time += motion
        self._pose()
        self._view.update(motion)
        self._mode.header.animate(motion)
        if self.time >= self.length:
            self.shell.pop()

    def buttons(self) -> list[Button]:
        return toolbar(self.layout, *self._mode.toolbar())

    def press(self) -> None:
        self.shell.pointer.cancel_press()
        self._mode.stop_playing()
        self.shell.pop()

    def act(self, action: Action) -> None:
        took_over = self._mode.stop_playing()
        self.shell.pop()
        if not took_over and action in _ACT_AT_ONCE:
            self.shell.front.act(action)

    def draw(self, canvas: Canvas) -> None:
        grid = self._mode.grid
        self._mode.header.draw(canvas)
        if self._before and not self.has_caption:
            draw_run_lines(canvas, grid, self._before)
        self._view.draw_cards(canvas, grid, self._before, {})
        self._view.effects.draw(canvas, grid)
        self.draw_caption(canvas, grid)
        self._mode.header.draw_over(canvas, grid)

    def _pose(self) -> None:
        if self.settings.reduced_motion:
            self._view.cards.arrange(resting(self._before or self._mode.playthrough.game.board))
        else:
            self._view.cards.arrange(self._poses(self.time))
