"""Every feat, and what it asks."""

from collections.abc import Collection

from gaps.language import tr, translatable
from gaps.play.feats import FEATS, Feat
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.pages.progress.badges import COLOURS, draw_badge
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button

_ROWS, _TOP, _ACROSS, _DOWN = 8, 100, 369, 71


def tally(earned: Collection[Feat]) -> str:
    return tr("{earned} of {all} earned", earned=len(earned), all=len(FEATS))


class FeatsScene(Page):
    heading = translatable("Feats")

    def __init__(self, shell: Shell, earned: Collection[Feat]) -> None:
        super().__init__(shell)
        self._earned = frozenset(earned)

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def read_out(self) -> list[str]:
        lines = [tr(self.heading), tally(self._earned)]
        for caption, is_earned in ((tr("Earned"), True), (tr("Still to earn"), False)):
            if feats := [feat for feat in FEATS if (feat in self._earned) is is_earned]:
                lines += [caption, *(f"{tr(feat.name)}. {tr(feat.task)}" for feat in feats)]
        return lines

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.label(tally(self._earned), LEFT + WIDTH, 58, 26, 500, GOLD, "midright", "Bold")
        _draw_feats(canvas, self._earned)
        note = tr("A full game has 13 columns, and no house rules.")
        canvas.label(note, LEFT + WIDTH, FOOT + 25, 17, 800, canvas.theme.soft_text, "midright", "Regular")


@reused
def _draw_feats(canvas: Canvas, earned: frozenset[Feat]) -> None:
    layout, theme = canvas.layout, canvas.theme
    for index, feat in enumerate(FEATS):
        x, y, is_earned = (
            LEFT + index // _ROWS * _ACROSS,
            _TOP + index % _ROWS * _DOWN,
            feat in earned,
        )
        canvas.box(layout.box(x, y, _ACROSS - 7, _DOWN - 5), theme.panel, 12)
        draw_badge(canvas, feat, is_earned, layout.at(x + 38, y + 38), 60)
        ink = COLOURS[feat.field] if is_earned else theme.text
        canvas.label(tr(feat.name), x + 74, y + 18, 18, 280, ink, weight="Bold")
        canvas.paragraph(tr(feat.task), layout.box(x + 74, y + 30, 282, 45), 16)
