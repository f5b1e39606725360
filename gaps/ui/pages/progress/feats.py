"""The page of feats, and their badges: solid once earned, and hollow until then."""

from functools import partial

from pygame import Rect, Surface

from gaps.language import tr, translatable
from gaps.play.feats import FEATS, Career, Category, Feat
from gaps.ui.pages.page import FOOT, LEFT, TOP, WIDTH, Page
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, GOOD, LIT, PINK, Colour, hex_code, mix
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, Style, tile

_COLOURS = {Category.SKILL: GOLD, Category.DISCOVERY: GOOD, Category.PUZZLES: LIT, Category.ARCADE: PINK}
_SHIELD = "M50 5L89 27.5V72.5L50 95L11 72.5V27.5Z"
# Strokes in a square of 100.
_MARKS = {
    "finish": "M32 69V48A18 18 0 0 1 68 48V69ZM50 31V69",
    "solved": "M32 52L45 65L69 37",
    "cleared": "M50 31a20 20 0 1 0 .1 0M50 40V52L58 57",
    "first": "M37 74V28M37 30H69L61 40L69 50H37",
    "alone": "M50 28a10 10 0 1 0 .1 0M31 70Q33 55 50 55Q67 55 69 70Z",
    "no-undo": "M29 50H70M55 34L71 50L55 66",
    "one-round": "M42 41L52 33V67M42 67H62",
    "quick": "M55 26L35 54H49L45 74L66 45H52Z",
    "hard": "M26 66L44 34L54 52L61 43L74 66Z",
    "three": "M27 66H73M37 66L35 33H65L63 66M37 55H63",
    "gold": "M50 40a10 10 0 1 0 .1 0M50 25V29M50 71V75M25 50H29M71 50H75"
    "M32 32L35 35M65 65L68 68M32 68L35 65M65 35L68 32",
    "again": "M67 41A19 19 0 1 0 68 56M69 28V42H55",
    "two-way": "M27 50H73M39 38L27 50L39 62M61 38L73 50L61 62",
    "moon": "M50 28A22 22 0 1 0 71 56A18 18 0 0 1 50 28Z",
    "house": "M28 50L50 29L72 50M35 45V69H65V45M50 69V57",
    "tour": "M50 74Q34 54 34 43A16 16 0 0 1 66 43Q66 54 50 74ZM50 42v1",
    "chapter": "M50 27L57 42L73 44L61 55L64 71L50 63L36 71L39 55L27 44L43 42Z",
    "comeback": "M42 61V57A16 16 0 1 1 58 57V61ZM44 71H56",
    "seven": "M37 34H65L46 69",
    "upset": "M32 66L29 38L41 48L50 31L59 48L71 38L68 66Z",
    "half": "M35 29H65L35 71H65Z",
    "mix": "M50 29a8 8 0 1 0 .1 0M36 53a8 8 0 1 0 .1 0M64 53a8 8 0 1 0 .1 0",
    "rival": "M33 35L48 50L33 65M53 35L68 50L53 65",
    "sweep": "M38 30H62V44A12 12 0 0 1 38 44ZM50 57V69M40 70H60M38 35H29Q29 47 38 48M62 35H71Q71 47 62 48",
}


class FeatsScene(Page):
    """Every feat's badge, easiest first, and what the one that is pointed at asks."""

    heading = translatable("Feats")
    host = portrait.PROGRESS

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._earned = Career(self.store).feats()
        self._chosen = self.focus = next((n for n, feat in enumerate(FEATS) if feat not in self._earned), 0)

    def point(self, at: Point) -> None:
        if (index := self.button_at(at)) is not None:
            self.focus = index

    def update(self, seconds: float, motion: float) -> None:
        if self.focus is not None and self.focus < len(FEATS):
            self._chosen = self.focus

    def buttons(self) -> list[Button]:
        badges = [
            Button(
                tr(feat.name),
                self.shell.redraw,
                style=Style.CHOSEN if feat is FEATS[self._chosen] else Style.PLAIN,
                name=f"{tr(feat.name)}. {self._standing(feat)}. {tr(feat.task)}",
                picture=Picture(partial(draw_badge, feat, feat in self._earned), 74),
            )
            for feat in FEATS
        ]
        return tile(self.layout, self.layout.box(LEFT, TOP, WIDTH, 466), badges, columns=6) + self.foot()

    def read_out(self) -> list[str]:
        return [tr(self.heading), self._tally()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_aside(canvas, self._tally(), is_figure=True)
        canvas.panel(canvas.layout.box(LEFT, 590, WIDTH, 62))
        task = f"{self._standing(FEATS[self._chosen])} · {tr(FEATS[self._chosen].task)}"
        canvas.label(task, 600, 621, 23, WIDTH - 48, None, "center")
        note = tr("A full game has 13 columns, and no house rules.")
        canvas.label(note, LEFT + WIDTH, FOOT + 25, 17, 800, canvas.theme.soft_text, "midright", "Regular")

    def _standing(self, feat: Feat) -> str:
        return tr("Earned") if feat in self._earned else tr("Still to earn")

    def _tally(self) -> str:
        return tr("{earned} of {all} earned", earned=len(self._earned), all=len(FEATS))


def draw_badge(feat: Feat, is_earned: bool, canvas: Canvas, area: Rect) -> None:
    """Draw a feat's shield: in its field's colour if it is earned, and else hollow."""
    theme, colour = canvas.theme, _COLOURS[feat.category]
    paints = (
        (colour, mix(colour, BLACK, 0.3), DARK_TEXT) if is_earned else (theme.well, theme.edge, theme.edge)
    )
    canvas.image(_badge(feat.id, min(area.size), *paints), area.center)


@cached
def _badge(mark: str, size: int, fill: Colour, rim: Colour, ink: Colour) -> Surface:
    return shapes.rasterise(
        '<svg viewBox="0 0 100 100"><g stroke-width="6" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{_SHIELD}" fill="{hex_code(fill)}" stroke="{hex_code(rim)}"/>'
        f'<path d="{_MARKS[mark]}" fill="none" stroke="{hex_code(ink)}"/></g></svg>',
        (size, size),
    )
