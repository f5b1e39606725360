"""A tutorial at the table: the move that it points out, and its marks."""

from functools import partial

from gaps.core.moves import Move
from gaps.language import tr
from gaps.play.tutorial import Mark, Tutorial, dead_gaps
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command


class Guide(Part):
    """Shows a tutorial's present topic on the table."""

    def __init__(self, mode: Mode, tutorial: Tutorial) -> None:
        self._mode, self._tutorial = mode, tutorial

    def commands(self) -> list[Command]:
        """Return Enter, which takes the step that is asked for unless the cursor is in use."""
        step = self._tutorial.step
        if not step or (isinstance(step, Move) and self._mode.table.hand.shows_cursor):
            return []
        return [Action.PLAY_HINT.does(partial(self._mode.play, step))]

    def suggestion(self) -> Move | None:
        step = self._tutorial.step
        return step if isinstance(step, Move) and self._tutorial.topic.mark is not Mark.CHAIN else None

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        position, mark, step = self._mode.playthrough.position, self._tutorial.topic.mark, self._tutorial.step
        if mark is Mark.DEAD_GAPS:
            for gap in dead_gaps(position):
                aids.draw_tag(canvas, grid.cell_rect(gap), tr("dead gap"), GOLD)
        elif mark is Mark.CHAIN and isinstance(step, Move):
            self._mode.table.draw_look_ahead(canvas, grid, step.cell)
