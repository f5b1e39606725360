"""The table of high scores."""

from pygame import Rect

from gaps.language import number, tr
from gaps.play.wording.arcade import points
from gaps.store.runs import TOP_PLACES, RunSummary
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import DARK_TEXT, GOLD, LIT, PINK, Colour, mix
from gaps.ui.widgets.badge import badge

WIDTH, PITCH = 420, 41
_PODIUM = (GOLD, LIT, PINK)


def _row_rect(layout: Layout, left: float, top: float, place: int) -> Rect:
    return layout.box(left, top + 40 + place * PITCH, WIDTH, PITCH - 4)


def read_out(runs: tuple[RunSummary, ...]) -> list[str]:
    return [
        " · ".join(filter(None, (tr("Place {n}", n=place), " ".join(run.initials), points(run.score))))
        for place, run in enumerate(runs, 1)
    ]


@reused
def draw(
    canvas: Canvas, runs: tuple[RunSummary, ...], left: float, top: float, lit: int | None = None
) -> None:
    theme = canvas.theme
    canvas.label(tr("TOP TEN"), left + WIDTH / 2, top + 14, 24, WIDTH, GOLD, "center", "Black")
    for place in range(TOP_PLACES):
        y = top + 40 + (place + 0.5) * PITCH - 2
        canvas.box(
            _row_rect(canvas.layout, left, top, place),
            GOLD if place == lit else mix(theme.panel, theme.button, 0.4),
            9,
        )
        is_taken = place < len(runs)
        ink = _PODIUM[place] if place < len(_PODIUM) and is_taken else theme.text
        ink, soft = (DARK_TEXT, DARK_TEXT) if place == lit else (ink, theme.soft_text)
        canvas.label(str(place + 1), left + 36, y, 20, 32, soft, "midright", "Bold")
        if is_taken:
            run = runs[place]
            canvas.label(run.initials or "···", left + 50, y, 22, 58, ink, weight="Black")
            _draw_reach(canvas, run, left + 116, y, soft)
            canvas.label(number(run.score), left + WIDTH - 14, y, 22, 104, ink, "midright", "Black")
            if run.cleared_all:
                canvas.icon("star", canvas.layout.at(left + 292, y), 20, DARK_TEXT if place == lit else GOLD)


def _draw_reach(canvas: Canvas, run: RunSummary, left: float, y: float, colour: Colour) -> None:
    """Its perks, one for each table cleared, show both how far a run got and how."""
    for index, perk in enumerate(run.perks):
        canvas.image(badge(perk, canvas.layout.px(24)), canvas.layout.at(left + 11 + index * 23.5, y))
    if not run.perks:
        canvas.label(tr("Stage {stage}", stage=run.stage), left, y, 17, 150, colour, weight="Regular")
