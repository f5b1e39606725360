"""The table of high scores."""

from pygame import Rect

from gaps.language import number, tr, trn
from gaps.store.runs import RunSummary
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import DARK_TEXT, GOLD, LIT, PINK, mix

PLACES, WIDTH, PITCH = 10, 420, 41
_PODIUM = (GOLD, LIT, PINK)


def row_rect(layout: Layout, left: float, top: float, place: int) -> Rect:
    return layout.box(left, top + 40 + place * PITCH, WIDTH, PITCH - 4)


def read_out(runs: list[RunSummary]) -> list[str]:
    return [
        " · ".join(
            filter(
                None,
                (tr("Place {n}", n=place), " ".join(run.initials), trn("{n} point", "{n} points", run.score)),
            )
        )
        for place, run in enumerate(runs, 1)
    ]


def draw(canvas: Canvas, runs: list[RunSummary], left: float, top: float, lit: int | None = None) -> None:
    theme = canvas.theme
    canvas.label(tr("TOP TEN"), left + WIDTH / 2, top + 14, 24, WIDTH, GOLD, "center", "Black")
    for place in range(PLACES):
        y = top + 40 + (place + 0.5) * PITCH - 2
        canvas.box(
            row_rect(canvas.layout, left, top, place),
            GOLD if place == lit else mix(theme.panel, theme.button, 0.4),
            9,
        )
        is_taken = place < len(runs)
        ink = _PODIUM[place] if place < len(_PODIUM) and is_taken else theme.text
        ink, soft = (DARK_TEXT, DARK_TEXT) if place == lit else (ink, theme.soft_text)
        canvas.label(str(place + 1), left + 38, y, 20, 34, soft, "midright", "Bold")
        if is_taken:
            run = runs[place]
            canvas.label(run.initials or "···", left + 60, y, 23, 80, ink, weight="Black")
            canvas.label(tr("Stage {stage}", stage=run.stage), left + 160, y, 17, 110, soft, weight="Regular")
            canvas.label(number(run.score), left + WIDTH - 18, y, 23, 130, ink, "midright", "Black")
