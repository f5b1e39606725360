"""The tally after a table, and the card that announces the next. Neither costs any clock."""

from pygame import Rect

from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import Tally
from gaps.core.cards import Card
from gaps.language import number, tr, trn
from gaps.play.wording import arcade as words
from gaps.ui.render import card_art, lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.deal import DealScene
from gaps.ui.scenes.game.interlude import Host, InterludeScene
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, GOLD, LIT, PINK
from gaps.ui.style.timing import ease_out, overshoot, progress
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose

BONUS_DUE = 1.25  # seconds into the tally
_TALLY = choreography.SWEEP_END
_LINES_FROM, _LINE_EVERY = 0.75, 0.3
_GRACE = 0.6  # the rest of a double-click must not skip it


class TallyScene(InterludeScene):
    has_caption, grace = True, _GRACE

    def __init__(self, host: Host, result: Tally) -> None:
        cues = (0.3, "clear"), *((_LINES_FROM + line * _LINE_EVERY, "count") for line in range(3))
        super().__init__(host, _TALLY, cues, result.game.board)
        self._result = result

    def poses(self, time: float) -> dict[Card, Pose]:
        game = self._result.game
        return choreography.sweeping(game.position_at(game.place - 1).board, game.board, time)

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        _draw_tally(self._result, self._host.settings.reduced_motion, canvas, grid, self.time)


class StageDealScene(DealScene):
    has_caption = True

    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host)
        self._run = run
        self.length += 0.4
        self.cues += ((0, "stage"),)

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        _draw_stage_card(self._run, self.length, self._host.settings.reduced_motion, canvas, grid, self.time)


def _draw_tally(result: Tally, still: bool, canvas: Canvas, grid: Grid, time: float) -> None:
    px = canvas.layout.px
    shown = progress(time, 0.35, 0.15) * (1 - progress(time, _TALLY - 0.15, 0.15))
    panel = Rect(0, 0, px(520), px(290))
    panel.center = grid.area.center
    panel.y += 0 if still else round(px(50) * (1 - overshoot(progress(time, 0.35, 0.3))))
    bonus = round(result.bonus * ease_out(progress(time, _LINES_FROM, 0.5)))
    lines = [(words.bonus_name(result), f"+{number(bonus)}", GOLD)]
    if result.seconds:
        lines.append((tr("Time"), tr("+{seconds} s", seconds=round(result.seconds)), LIT))
    if result.lives:
        lines.append((trn("Extra life", "Extra lives", result.lives), f"+{result.lives}", PINK))
    with canvas.faded(shown):
        canvas.box(panel, canvas.theme.panel, 22, GOLD, 3)
        title = tr("CLEAR!") if result.redeals else tr("PERFECT!")
        canvas.text(title, (panel.centerx, panel.top + px(62)), 72, GOLD, "center", "Black", px(470))
        for index, (name, value, colour) in enumerate(lines):
            y = panel.top + px(145 + 50 * index)
            with canvas.faded(progress(time, _LINES_FROM + index * _LINE_EVERY, 0.1)):
                canvas.text(name, (panel.left + px(44), y), 27, widest=px(270))
                figure = canvas.text(value, (panel.right - px(44), y), 36, colour, "midright", "Black")
                if colour == PINK:
                    canvas.image(card_art.suit("H", px(28), PINK), (figure.left - px(22), y))


def _draw_stage_card(run: Run, length: float, still: bool, canvas: Canvas, grid: Grid, time: float) -> None:
    px, window = canvas.layout.px, canvas.layout.window
    arrived, left = progress(time, 0, 0.3), progress(time, length - 0.3, 0.3)
    ribbon = Rect(0, 0, px(640), px(156))
    ribbon.center = window.centerx, round(grid.area.top + grid.area.height * 0.38)
    ribbon.x += 0 if still else round(px(420) * (left**2 - 1 + ease_out(arrived)))
    title = tr("FINAL STAGE") if run.stage == LAST_STAGE else tr("STAGE {stage}", stage=run.stage)
    with canvas.faded(arrived * (1 - left)):
        canvas.box(ribbon, canvas.theme.panel, 22, LIT, 3)
        words_ = lettering.outlined(title, px(76), LIT, DARK_TEXT)
        canvas.image(words_, (ribbon.centerx, ribbon.top + px(58)), shows=title)
        canvas.text(
            words.goal(run), (ribbon.centerx, ribbon.bottom - px(36)), 25, None, "center", widest=px(590)
        )
