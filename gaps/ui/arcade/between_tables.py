"""The tally after a table, and the card that announces the next. Neither costs any clock."""

from functools import partial

from pygame import Rect

from gaps.core.arcade.earnings import Tally
from gaps.core.arcade.run import Run
from gaps.language import number, tr, trn
from gaps.play.race import Race
from gaps.play.wording import arcade as words
from gaps.ui.arcade.look import TWIST
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, GOLD, GOOD, LIT
from gaps.ui.style.timing import ease_out, overshoot, progress
from gaps.ui.table import choreography
from gaps.ui.widgets.buttons import Button

BONUS_DUE = 1.1  # seconds into the tally
_TALLY = choreography.SWEEP_END + 0.7
_LINES_FROM, _LINE_EVERY = 0.6, 0.2


class TallyScene(InterludeScene):
    """Adds up a cleared table's points, and says what else it has won."""

    has_caption = is_guarded = True

    def __init__(self, mode: Mode, tally: Tally) -> None:
        self._tally, self._lines = tally, words.tally_lines(tally)
        counts = ((_LINES_FROM + line * _LINE_EVERY, "count") for line in range(len(self._lines) + 1))
        poses = partial(choreography.sweeping, tally.before, tally.game.board)
        super().__init__(mode, poses, _TALLY, ((0.3, "clear"), *counts), tally.game.board)

    def buttons(self) -> list[Button]:
        """Return none: the toolbar is the next table's already, and a perk may have to be chosen first."""
        return []

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        px, time, tally = canvas.layout.px, self.time, self._tally
        panel = Rect(0, 0, px(520), px(270 + 44 * len(self._lines)))
        panel.center = grid.area.center
        panel.y += (
            0 if self.settings.reduced_motion else round(px(50) * (1 - overshoot(progress(time, 0.35, 0.3))))
        )
        left, right, y = panel.left + px(40), panel.right - px(40), panel.top + px(132)
        with canvas.faded(progress(time, 0.35, 0.15) * progress(_TALLY, time, 0.15)):
            canvas.box(panel, canvas.theme.panel, 22, GOLD, 3)
            title = tr("CLEAR!") if tally.redeals else tr("PERFECT!")
            canvas.text(title, (panel.centerx, panel.top + px(62)), 72, GOLD, "center", "Black", px(440))
            for index, (name, points) in enumerate([*self._lines, (tr("This table"), tally.points)]):
                is_total = index == len(self._lines)
                with canvas.faded(progress(time, _LINES_FROM + index * _LINE_EVERY, 0.1)):
                    if is_total:
                        canvas.box(Rect(left, y - px(20), right - left, px(2)), canvas.theme.edge, 1)
                        y += px(14)
                    canvas.text(name, (left, y), 25, widest=px(260))
                    size, colour = (44, GOLD) if is_total else (28, None)
                    canvas.text(number(points), (right, y), size, colour, "midright", "Black", px(175))
                y += px(44)
            with canvas.faded(progress(time, BONUS_DUE + 0.2, 0.1)):
                # Apart from the sum: what the table won besides points.
                rewards = [
                    tr("+{seconds} s", seconds=round(tally.seconds)) if round(tally.seconds) else "",
                    trn("+{n} redeal", "+{n} redeals", tally.redeals_won) if tally.redeals_won else "",
                ]
                at = panel.centerx, panel.bottom - px(72)
                canvas.text(" · ".join(filter(None, rewards)), at, 25, LIT, "center", "Bold", px(440))
                if tally.target:
                    missed = tr(
                        "{points} short of the target",
                        points=number(tally.target - tally.card_points - tally.bonus),
                    )
                    said, colour = (tr("Target met"), GOOD) if tally.met_target else (missed, TWIST)
                    canvas.text(
                        said, (panel.centerx, panel.bottom - px(38)), 27, colour, "center", "Bold", px(440)
                    )


class StageDealScene(DealScene):
    """A deal, under a card that names the stage and its twist."""

    has_caption = True

    def __init__(self, mode: Mode, run: Run, race: Race | None) -> None:
        super().__init__(mode)
        is_last, level = run.stage == run.last_stage, words.level_name(run.level if run.stage == 1 else None)
        self._title = level.upper() or (
            tr("FINAL TABLE") if is_last else tr("TABLE {stage}", stage=run.stage)
        )
        self._note = words.explained(run.twist) if run.twist else words.target_offer(run) or words.goal(run)
        if race and run.stage == 1:
            self._note = tr("You race a run that scored {points}.", points=number(race.rival.score))
        self._colour = TWIST if run.twist else LIT
        self.length += 0.4
        self.cues += ((0, "twist" if run.twist else "stage"),)

    def draw_caption(self, canvas: Canvas, grid: Grid) -> None:
        px = canvas.layout.px
        arrived, gone = progress(self.time, 0, 0.3), progress(self.time, self.length - 0.3, 0.3)
        ribbon = Rect(0, 0, px(640), px(172))
        ribbon.center = grid.area.centerx, round(grid.area.top + grid.area.height * 0.38)
        ribbon.x += 0 if self.settings.reduced_motion else round(px(420) * (gone**2 - 1 + ease_out(arrived)))
        with canvas.faded(arrived * (1 - gone)):
            canvas.box(ribbon, canvas.theme.panel, 22, self._colour, 3)
            title = lettering.outlined(self._title, px(76), self._colour, DARK_TEXT)
            canvas.image(title, (ribbon.centerx, ribbon.top + px(58)), shows=self._title)
            note = Rect(ribbon.left + px(20), ribbon.top + px(104), px(600), px(62))
            canvas.paragraph(self._note, note, 24, canvas.theme.text, centred=True)
