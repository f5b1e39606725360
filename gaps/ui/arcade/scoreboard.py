"""The arcade's header: score, combo, clock, lives, rival and stage."""

from pygame import Rect

from gaps.core.arcade.earnings import Checkpoint
from gaps.language import number, tr
from gaps.play.wording import arcade as words
from gaps.play.wording.names import clock as clock_text
from gaps.ui.arcade.look import ALARM, heat
from gaps.ui.render import card_art, lettering
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD, GOOD, LIT, NEIGHBOUR, PINK, WARNING, WHITE, mix

LAST_SECONDS = 10
# From the header's middle, in units.
_COMBO, _LIVES, _RIVAL = -340, 116, 240
_SCORE_ROOM, _PIP_PITCH = 222, 19


def score_place(layout: Layout) -> Point:
    return layout.header.left + layout.px(60), _y(layout, -10)


def clock_place(layout: Layout) -> Point:
    return layout.header.centerx, _y(layout, -12)


def combo_rect(layout: Layout) -> Rect:
    return Rect(_x(layout, _COMBO - 12), _y(layout, -36), layout.px(234), layout.px(73))


def lives_rect(layout: Layout) -> Rect:
    return Rect(_x(layout, _LIVES - 12), _y(layout, -36), layout.px(98), layout.px(73))


@reused
def draw_score(canvas: Canvas, score: int, swell: float) -> None:
    layout, colour = canvas.layout, mix(GOLD, WHITE, swell)
    at, size = (layout.header.left, _y(layout, -12)), 44 + round(5 * swell)
    canvas.text(number(score), at, size, colour, "midleft", "Black", layout.px(_SCORE_ROOM))


@reused
def draw_target(canvas: Canvas, score: int, ladder: tuple[int, ...]) -> None:
    """The next place to win in the top ten."""
    layout, ahead = canvas.layout, [each for each in ladder if each >= score]
    if ahead:
        line = tr("To beat: {score} for no. {place}", score=number(ahead[-1]), place=len(ahead))
    else:
        line = tr("Your best yet!") if ladder else tr("POINTS")
    colour = GOLD if ladder and not ahead else canvas.theme.soft_text
    at = layout.header.left, _y(layout, 22)
    canvas.text(line, at, 17 if ladder else 15, colour, widest=layout.px(_SCORE_ROOM))


@reused
def draw_race(canvas: Canvas, lead: int, rival: Checkpoint, is_out: bool, last: int) -> None:
    """The lead under the score, the rival's score, and a marker that runs along the stages."""
    layout, px, soft = canvas.layout, canvas.layout.px, canvas.theme.soft_text
    colour = GOOD if lead > 0 else WARNING if lead else soft
    canvas.text(words.lead(lead), (layout.header.left, _y(layout, 22)), 18, colour, widest=px(_SCORE_ROOM))
    left = _x(layout, _RIVAL)
    canvas.text(number(rival.score), (left, _y(layout, -8)), 28, NEIGHBOUR, weight="Black", widest=px(170))
    caption = tr("RIVAL · FINAL") if is_out else tr("RIVAL · STAGE {stage}", stage=rival.stage)
    canvas.text(caption, (left, _y(layout, 22)), 15, soft, widest=px(175))
    pip = _pip(layout, rival.stage, last)
    canvas.icon("bead", (pip.left + pip.width * rival.home, pip.bottom + px(7)), 15, NEIGHBOUR)


@reused
def draw_combo(canvas: Canvas, combo: int, links_per_step: int, most: int) -> None:
    layout, px = canvas.layout, canvas.layout.px
    left = _x(layout, _COMBO)
    canvas.text(tr("COMBO"), (left, _y(layout, 22)), 15, canvas.theme.soft_text, widest=px(150))
    pitch = (150 - 3 * most // links_per_step) / most
    for link in range(most):
        level = link // links_per_step
        bar = Rect(
            left + layout.unit * (link * pitch + level * 3), 0, px(pitch * 0.72), px(14 + 22 * link / most)
        )
        bar.bottom = round(_y(layout, 9))
        canvas.box(bar, heat(level + 2) if link < combo else canvas.theme.button, 2)


def draw_multiplier(canvas: Canvas, multiplier: int, swell: float) -> None:
    at = _x(canvas.layout, _COMBO + 188), _y(canvas.layout, -8)
    canvas.text(f"×{multiplier}", at, 38 + round(14 * swell), heat(multiplier), "center", "Black")


@reused
def draw_clock(canvas: Canvas, seconds: int, most: int, beat: int) -> None:
    """`beat` falls from 4 to 0 in each of the last seconds."""
    layout, px = canvas.layout, canvas.layout.px
    is_late = seconds <= LAST_SECONDS
    size, colour = (60 + 4 * beat, ALARM) if is_late else (48, WHITE)
    canvas.text(
        str(seconds) if is_late else clock_text(seconds), clock_place(layout), size, colour, "center", "Black"
    )
    bar = Rect(0, 0, px(180), px(8))
    bar.center = layout.header.centerx, round(_y(layout, 24))
    canvas.meter(bar, seconds / most, ALARM if is_late else GOLD if seconds <= 3 * LAST_SECONDS else LIT)


def draw_no_clock(canvas: Canvas, reason: str) -> None:
    at, room = clock_place(canvas.layout), canvas.layout.px(180)
    canvas.text(reason, at, 26, canvas.theme.soft_text, "center", "Black", room)


@reused
def draw_lives(canvas: Canvas, lives: int, most: int, shown: float) -> None:
    """A heart that is being won or lost is `shown` in part."""
    layout, px = canvas.layout, canvas.layout.px
    left = _x(layout, _LIVES)
    canvas.text(tr("REDEALS"), (left, _y(layout, 22)), 15, canvas.theme.soft_text, widest=px(110))
    for life in range(most):
        at = left + px(15) + life * px(35), _y(layout, -8)
        canvas.image(card_art.suit("H", px(31), canvas.theme.button), at)
        if (there := min(1.0, shown - life)) > 0:
            rise = px(18) * (1 - there) * (1 if life < lives else -1)
            canvas.image(card_art.suit("H", px(31), PINK), (at[0], at[1] + rise), opacity=there)


@reused
def draw_stage(canvas: Canvas, stage: int, last: int) -> None:
    layout, title = canvas.layout, tr("STAGE {stage}", stage=stage)
    image = lettering.line(title, layout.px(32), canvas.theme.text, "Black", layout.px(150))
    canvas.image(image, (layout.header.right, _y(layout, -10)), "midright", shows=title)
    for each in range(1, last + 1):
        canvas.box(
            _pip(layout, each, last),
            GOLD if each < stage else LIT if each == stage else canvas.theme.button,
            3,
        )


def _pip(layout: Layout, stage: int, last: int) -> Rect:
    pip = Rect(0, 0, layout.px(15), layout.px(8))
    pip.midright = layout.header.right - (last - stage) * layout.px(_PIP_PITCH), round(_y(layout, 18))
    return pip


def _x(layout: Layout, units: float) -> float:
    return layout.header.centerx + units * layout.unit


def _y(layout: Layout, units: float) -> float:
    return layout.header.centery + units * layout.unit
