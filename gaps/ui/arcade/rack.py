"""The perks held, as badges in the room that the toolbar leaves."""

from pygame import Rect

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.ui.arcade.look import BADGE, FAMILY_COLOURS
from gaps.ui.render import lettering, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import DARK_TEXT, WHITE
from gaps.ui.style.timing import arch, progress
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.buttons import Button

_PITCH, _HOP, _GLOW = 52, 0.3, 0.7


class Rack:
    def __init__(self, run: Run) -> None:
        self.armed: Perk | None = None
        self._run = run
        self._ages: dict[Perk, float] = {}  # since each paid; below 0 while it waits its turn
        self._rects: dict[Perk, Rect] = {}

    @property
    def moving(self) -> bool:
        return bool(self._ages)

    def flash(self, perk: Perk, delay: float = 0) -> None:
        if self._ages.get(perk, 0) >= 0:
            self._ages[perk] = -delay

    def update(self, seconds: float) -> None:
        self._ages = {perk: age + seconds for perk, age in self._ages.items() if age < _GLOW}

    def perk_at(self, at: Point | None) -> Perk | None:
        """As they were last drawn."""
        return next((perk for perk, rect in self._rects.items() if at and rect.collidepoint(at)), None)

    def places(self, layout: Layout, toolbar: list[Button], on_the_left: int) -> dict[Perk, Rect]:
        """Against the buttons at the right, which stay as they are; closer together if room is short."""
        perks, side, margin = self._run.perks, layout.px(BADGE), layout.px(10)
        left = toolbar[on_the_left - 1].rect.right if on_the_left else layout.bar.left
        right = toolbar[on_the_left].rect.left - margin
        pitch = min(layout.px(_PITCH), (right - left - margin - side) / max(1, len(perks) - 1))
        last = Rect(right - side, layout.bar.centery - side // 2, side, side)
        return {perk: last.move(-pitch * (len(perks) - 1 - index), 0) for index, perk in enumerate(perks)}

    def draw(self, canvas: Canvas, places: dict[Perk, Rect], still: bool) -> None:
        self._rects = places
        for perk, rect in reversed(places.items()):
            age = self._ages.get(perk, -1)
            glow = 1.0 if perk is self.armed else 1 - progress(age, 0, _GLOW) if age >= 0 else 0.0
            hop = 0 if still else canvas.layout.px(16) * arch(progress(age, 0, _HOP))
            uses = self._run.table.uses_left(perk) if perk.power else None
            _draw_badge(canvas, perk, rect.move(0, -hop), glow, uses)


@reused
def _draw_badge(canvas: Canvas, perk: Perk, rect: Rect, glow: float, uses: int | None) -> None:
    px = canvas.layout.px
    if glow:
        canvas.image(shapes.glow(rect.size, px(18), FAMILY_COLOURS[perk.family]), rect.center, opacity=glow)
    canvas.image(badge(perk, rect.width), rect.center, opacity=0.4 if uses == 0 else 1)
    if uses is not None:
        corner = rect.right - px(7), rect.top + px(5)
        canvas.icon("bead", corner, 27, WHITE if uses else canvas.theme.soft_text)
        canvas.image(lettering.line(str(uses), px(17), DARK_TEXT, "Black"), corner)
