"""The tally after a table, and the card that announces the next. Neither costs any clock."""

from pygame import Rect

from gaps.core.arcade.earnings import Tally
from gaps.core.arcade.run import Run
from gaps.core.cards import Card
from gaps.language import number, tr, trn
from gaps.play.race import Race
from gaps.play.wording import arcade as words
from gaps.ui.render import card_art, lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, GOLD, LIT, PINK, Colour
from gaps.ui.style.timing import ease_out, overshoot, progress
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose
from gaps.ui.widgets.buttons import Button

BONUS_DUE = 1.25  # seconds into the tally
_TALLY = choreography.SWEEP_END
_LINES_FROM, _LINE_EVERY = 0.6, 0.2


class TallyScene(InterludeScene):
    has_caption = is_guarded = True

    def __init__(self, mode: Mode, result: Tally, table_points: int) -> None:
        cues = (0.3, "clear"), *((_LINES_FROM + line * _LINE_EVERY, "count") for line in range(3))
        super().__init__(mode, _TALLY, cues, result.game.board)
        self._result, self._table_points = result, table_points

    def buttons(self) -> list[Button]:
        """The toolbar is the next table's already, and a perk may have to be chosen first."""
        return []

    def poses(self, time: float) -> dict[Card, Pose]:
        return choreography.sweeping(self._result.before, self._result.game.board, time)

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        _draw_tally(self._result, self._table_points, self.settings.reduced_motion, canvas, grid, self.time)


class StageDealScene(DealScene):
    has_caption = True

    def __init__(self, mode: Mode, run: Run, race: Race | None) -> None:
        super().__init__(mode)
        self._title = (
            tr("FINAL STAGE") if run.stage == run.last_stage else tr("STAGE {stage}", stage=run.stage)
        )
        self._note = words.explained(run.twist) if run.twist else words.goal(run)
        if race and run.stage == 1:
            self._note = tr("You race a run that scored {points}.", points=number(race.rival.score))
        self.length += 0.4
        self.cues += ((0, "stage"),)

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        still = self.settings.reduced_motion
        _draw_stage_card(self._title, self._note, self.length, still, canvas, grid, self.time)


def _draw_tally(
    result: Tally, table_points: int, still: bool, canvas: Canvas, grid: Grid, time: float
) -> None:
    px, lines = canvas.layout.px, _lines(result)
    shown = progress(time, 0.35, 0.15) * (1 - progress(time, _TALLY - 0.15, 0.15))
    panel = Rect(0, 0, px(560), px(190 + 48 * len(lines)))
    panel.center = grid.area.center
    panel.y += 0 if still else round(px(50) * (1 - overshoot(progress(time, 0.35, 0.3))))
    with canvas.faded(shown):
        canvas.box(panel, canvas.theme.panel, 22, GOLD, 3)
        title = tr("CLEAR!") if result.redeals else tr("PERFECT!")
        canvas.text(title, (panel.centerx, panel.top + px(62)), 72, GOLD, "center", "Black", px(470))
        for index, (name, value, colour) in enumerate(lines):
            y = panel.top + px(136 + 48 * index)
            with canvas.faded(progress(time, _LINES_FROM + index * _LINE_EVERY, 0.1)):
                canvas.text(name, (panel.left + px(44), y), 25, widest=px(330))
                figure = canvas.text(value, (panel.right - px(44), y), 32, colour, "midright", "Black")
                if colour == PINK:
                    canvas.image(card_art.suit("H", px(28), PINK), (figure.left - px(22), y))
        y, total = panel.bottom - px(44), round(table_points * ease_out(progress(time, _LINES_FROM, 0.7)))
        canvas.box(Rect(panel.left + px(44), y - px(36), panel.width - px(88), px(2)), canvas.theme.edge, 1)
        canvas.text(tr("This table"), (panel.left + px(44), y), 28, weight="Bold", widest=px(220))
        canvas.text(number(total), (panel.right - px(44), y), 46, GOLD, "midright", "Black", px(240))


def _lines(result: Tally) -> list[tuple[str, str, Colour]]:
    lines = [(name, f"+{number(points)}", GOLD) for name, points in words.tally_lines(result)]
    if seconds := round(result.seconds):
        lines.append((tr("Time"), tr("+{seconds} s", seconds=seconds), LIT))
    if result.redeals_won:
        lines.append(
            (trn("Extra redeal", "Extra redeals", result.redeals_won), f"+{result.redeals_won}", PINK)
        )
    return lines


def _draw_stage_card(
    title: str, note: str, length: float, still: bool, canvas: Canvas, grid: Grid, time: float
) -> None:
    px, window = canvas.layout.px, canvas.layout.window
    arrived, left = progress(time, 0, 0.3), progress(time, length - 0.3, 0.3)
    ribbon = Rect(0, 0, px(640), px(156))
    ribbon.center = window.centerx, round(grid.area.top + grid.area.height * 0.38)
    ribbon.x += 0 if still else round(px(420) * (left**2 - 1 + ease_out(arrived)))
    with canvas.faded(arrived * (1 - left)):
        canvas.box(ribbon, canvas.theme.panel, 22, LIT, 3)
        words_ = lettering.outlined(title, px(76), LIT, DARK_TEXT)
        canvas.image(words_, (ribbon.centerx, ribbon.top + px(58)), shows=title)
        canvas.text(note, (ribbon.centerx, ribbon.bottom - px(36)), 25, None, "center", widest=px(590))
