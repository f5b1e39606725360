"""The arcade's header: score, chain, clock, lives and stage."""

import math

from pygame import Rect

from gaps.core.arcade import scoring
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_STAGE
from gaps.language import number, tr
from gaps.play.wording.names import clock as clock_text
from gaps.store.runs import RunSummary
from gaps.ui.render import card_art, lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade.look import ALARM, heat
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD, LIT, PINK, WHITE, mix

LAST_SECONDS = 10
# From the header's middle, in units.
_CHAIN, _LIVES = -330, 190


def score_place(layout: Layout) -> Point:
    return layout.header.left + layout.px(60), _y(layout, -10)


def clock_place(layout: Layout) -> Point:
    return layout.header.centerx, _y(layout, -12)


def draw_score(canvas: Canvas, score: int, swell: float, ladder: list[RunSummary]) -> None:
    """`ladder` is the top ten as it stood when the run began."""
    layout, room = canvas.layout, canvas.layout.px(215)
    left = layout.header.left
    colour = mix(GOLD, WHITE, round(swell, 1))
    canvas.text(
        number(score), (left, _y(layout, -12)), 44 + round(5 * swell), colour, "midleft", "Black", room
    )
    ahead = [rival for rival in ladder if rival.score >= score]
    if ahead:
        line = tr("To beat: {score} for no. {place}", score=number(ahead[-1].score), place=len(ahead))
    else:
        line = tr("Your best yet!") if ladder else tr("Set the first high score")
    colour = GOLD if ladder and not ahead else canvas.theme.soft_text
    canvas.text(line, (left, _y(layout, 22)), 17, colour, widest=room)


def draw_chain(canvas: Canvas, run: Run, swell: float) -> None:
    layout, px = canvas.layout, canvas.layout.px
    left, colour = _x(layout, _CHAIN), heat(run.multiplier)
    canvas.text(tr("CHAIN"), (left, _y(layout, 22)), 15, canvas.theme.soft_text, widest=px(150))
    groups = math.ceil(scoring.MOST_CHAIN / scoring.LINKS_PER_LEVEL)
    pitch = (150 - 4 * groups) / scoring.MOST_CHAIN
    for link in range(scoring.MOST_CHAIN):
        level = link // scoring.LINKS_PER_LEVEL
        height = px(14 + 22 * link / scoring.MOST_CHAIN)
        bar = Rect(left + layout.unit * (link * pitch + level * 4), 0, px(pitch - 3), height)
        bar.bottom = round(_y(layout, 9))
        canvas.box(bar, heat(level + 2) if link < run.chain else canvas.theme.button, 2)
    at = left + px(184), _y(layout, -8)
    canvas.text(f"×{run.multiplier}", at, 38 + round(14 * swell), colour, "center", "Black")


def draw_clock(canvas: Canvas, seconds: float, beat: float) -> None:
    """`beat` falls from 1 to 0 in each of the last seconds."""
    layout, px = canvas.layout, canvas.layout.px
    is_late = seconds <= LAST_SECONDS
    size, colour = (60 + 4 * round(4 * beat), ALARM) if is_late else (48, WHITE)
    text = str(math.ceil(seconds)) if is_late else clock_text(math.ceil(seconds))
    canvas.text(text, clock_place(layout), size, colour, "center", "Black")
    bar = Rect(0, 0, px(180), px(8))
    bar.center = layout.header.centerx, round(_y(layout, 24))
    running_low = seconds <= 3 * LAST_SECONDS
    fill = ALARM if is_late else GOLD if running_low else LIT
    canvas.meter(bar, math.ceil(seconds) / scoring.MOST_SECONDS, fill)


def draw_no_clock(canvas: Canvas) -> None:
    at, room = clock_place(canvas.layout), canvas.layout.px(180)
    canvas.text(tr("PRACTICE"), at, 26, canvas.theme.soft_text, "center", "Black", room)


def draw_lives(canvas: Canvas, lives: int, shown: float) -> None:
    """A heart that is being won or lost is `shown` in part."""
    layout, px = canvas.layout, canvas.layout.px
    left = _x(layout, _LIVES - 50)
    canvas.text(tr("LIVES"), (left, _y(layout, 22)), 15, canvas.theme.soft_text, widest=px(170))
    for life in range(scoring.MOST_LIVES):
        at = left + px(15) + life * px(35), _y(layout, -8)
        canvas.image(card_art.suit("H", px(31), canvas.theme.button), at)
        if (there := min(1.0, shown - life)) > 0:
            rise = px(18) * (1 - there) * (1 if life < lives else -1)
            canvas.image(card_art.suit("H", px(31), PINK), (at[0], at[1] + rise), opacity=there)


def draw_stage(canvas: Canvas, stage: int) -> None:
    layout, px = canvas.layout, canvas.layout.px
    right = layout.header.right
    title = tr("STAGE {stage}", stage=stage)
    words = lettering.line(title, px(32), canvas.theme.text, "Black", px(190))
    canvas.image(words, (right, _y(layout, -10)), "midright", shows=title)
    for step in range(LAST_STAGE):
        pip = Rect(0, 0, px(15), px(8))
        pip.midright = right - (LAST_STAGE - 1 - step) * px(19), round(_y(layout, 22))
        canvas.box(pip, GOLD if step < stage - 1 else LIT if step < stage else canvas.theme.button, 3)


def _x(layout: Layout, units: float) -> float:
    return layout.header.centerx + units * layout.unit


def _y(layout: Layout, units: float) -> float:
    return layout.header.centery + units * layout.unit
