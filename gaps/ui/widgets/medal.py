"""A daily deal's medal. Each has a mark of its own, so colour alone never tells them apart."""

from gaps.core.medals import Medal
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, mix

_LOOKS = {
    Medal.BRONZE: ((214, 142, 88), "spark"),
    Medal.SILVER: ((214, 222, 232), "tick"),
    Medal.GOLD: (GOLD, "crown"),
}


def draw(canvas: Canvas, medal: Medal, at: Point, size: float) -> None:
    """Draw a medal, or a ring for a day that was finished without one."""
    if medal is Medal.NONE:
        canvas.icon("ring", at, size * 0.6, canvas.theme.soft_text)
        return
    metal, mark = _LOOKS[medal]
    canvas.icon("seal", at, size, mix(metal, BLACK, 0.22))
    canvas.icon("dot", at, size * 0.74, metal)
    canvas.icon(mark, at, size * 0.46, mix(metal, DARK_TEXT, 0.75))
