"""A daily deal's medal. Each has a mark of its own, so colour alone never tells them apart."""

from gaps.core.medals import Medal
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, mix

_LOOKS = {
    Medal.BRONZE: ((214, 142, 88), "dash"),
    Medal.SILVER: ((214, 222, 232), "tick"),
    Medal.GOLD: (GOLD, "star"),
}


def draw(canvas: Canvas, medal: Medal, at: Point, size: float) -> None:
    if medal is Medal.NONE:
        canvas.icon("ring", at, size * 0.6, canvas.theme.soft_text)
        return
    metal, mark = _LOOKS[medal]
    canvas.icon("dot", at, size, mix(metal, BLACK, 0.3))
    canvas.icon("dot", at, size * 0.84, metal)
    canvas.icon(mark, at, size * 0.52, mix(metal, DARK_TEXT, 0.75))
