"""A run's figures: score, combo, clock, redeals, rival and stage above the table, and its target."""

from pygame import Rect

from gaps.core.arcade.earnings import Checkpoint
from gaps.language import number, tr
from gaps.play.wording import arcade as words
from gaps.play.wording.names import clock as clock_text
from gaps.ui.arcade.look import ALARM, heat
from gaps.ui.render import lettering, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import DARK_TEXT, GOLD, GOOD, LIT, NEIGHBOUR, WARNING, WHITE

LAST_SECONDS = 10
# From the header's middle, in units.
_COMBO, _REDEALS, _RIVAL = -340, 116, 246
_SCORE_ROOM, _PIP_PITCH = 222, 19
_TUBE, _ROOMY = 34, 480  # the width of the target's gauge, and a height at which it has room for captions
_BACK = (176, 30, 58)


def score_place(layout: Layout) -> Point:
    return layout.header.left + layout.px(60), _y(layout, -10)


def clock_place(layout: Layout) -> Point:
    return layout.header.centerx, _y(layout, -12)


def combo_rect(layout: Layout) -> Rect:
    return Rect(_x(layout, _COMBO - 12), _y(layout, -36), layout.px(234), layout.px(73))


def redeals_rect(layout: Layout) -> Rect:
    return Rect(_x(layout, _REDEALS - 12), _y(layout, -36), layout.px(126), layout.px(73))


def _spare_rect(layout: Layout) -> Rect:
    """Return the room for a rival, or for the target of a table that leaves none at its side."""
    return Rect(_x(layout, _RIVAL), _y(layout, -36), layout.px(160), layout.px(73))


@reused
def draw_score(canvas: Canvas, score: int) -> None:
    at = canvas.layout.header.left, _y(canvas.layout, -12)
    canvas.text(number(score), at, 44, GOLD, "midleft", "Black", canvas.layout.px(_SCORE_ROOM))


@reused
def draw_score_to_beat(canvas: Canvas, score: int, ladder: tuple[int, ...]) -> None:
    """Name the next place to win in the top ten."""
    layout, ahead = canvas.layout, [each for each in ladder if each >= score]
    if ahead:
        line = tr("To beat: {score} for no. {place}", score=number(ahead[-1]), place=len(ahead))
    else:
        line = tr("Your best yet!") if ladder else tr("POINTS")
    colour = GOLD if ladder and not ahead else canvas.theme.soft_text
    at = layout.header.left, _y(layout, 22)
    canvas.text(line, at, 17 if ladder else 15, colour, widest=layout.px(_SCORE_ROOM))


@reused
def draw_lead(canvas: Canvas, lead: int, rival: Checkpoint, last: int) -> None:
    """Draw the lead under the score, and a marker that follows the rival along the stages."""
    layout, px = canvas.layout, canvas.layout.px
    colour = GOOD if lead > 0 else WARNING if lead else canvas.theme.soft_text
    canvas.text(words.lead(lead), (layout.header.left, _y(layout, 22)), 18, colour, widest=px(_SCORE_ROOM))
    pip = _pip(layout, rival.stage, last)
    canvas.icon("bead", (pip.left + pip.width * rival.home, pip.bottom + px(7)), 15, NEIGHBOUR)


@reused
def draw_rival(canvas: Canvas, rival: Checkpoint, is_out: bool) -> None:
    layout, room = canvas.layout, _spare_rect(canvas.layout)
    at = room.left, _y(layout, -8)
    canvas.text(number(rival.score), at, 28, NEIGHBOUR, weight="Black", widest=room.width)
    caption = tr("RIVAL · FINAL") if is_out else tr("RIVAL · TABLE {stage}", stage=rival.stage)
    canvas.text(caption, (room.left, _y(layout, 22)), 15, canvas.theme.soft_text, widest=room.width)


@reused
def draw_combo(
    canvas: Canvas, combo: int, links_per_step: int, most: int, multiplier: int, swell: int
) -> None:
    """Draw a bar for each link, and the multiplier, which is larger by `swell` as it rises."""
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
    at = _x(canvas.layout, _COMBO + 188), _y(canvas.layout, -8)
    canvas.text(f"×{multiplier}", at, 38 + swell, heat(multiplier), "center", "Black")


@reused
def draw_clock(canvas: Canvas, seconds: int, most: int, beat: int) -> None:
    """Draw the seconds left. `beat` falls from 4 to 0 in each of the last seconds."""
    layout, px = canvas.layout, canvas.layout.px
    is_late = seconds <= LAST_SECONDS
    size, colour = (60 + 4 * beat, ALARM) if is_late else (48, WHITE)
    canvas.text(
        str(seconds) if is_late else clock_text(seconds), clock_place(layout), size, colour, "center", "Black"
    )
    bar = Rect(0, 0, px(180), px(8))
    bar.center = layout.header.centerx, round(_y(layout, 24))
    canvas.meter(bar, seconds / most, ALARM if is_late else GOLD if seconds <= 3 * LAST_SECONDS else LIT)


@reused
def draw_redeals(canvas: Canvas, left: int, most: int, shown: float) -> None:
    """Draw a place for each redeal that can be held. One that is being won or spent is `shown` in part."""
    layout, px = canvas.layout, canvas.layout.px
    x = _x(layout, _REDEALS)
    canvas.text(tr("REDEALS"), (x, _y(layout, 22)), 15, canvas.theme.soft_text, widest=px(110))
    for index in range(most):
        place = Rect(x + index * px(34), _y(layout, -30), px(28), px(39))
        canvas.box(place, canvas.theme.well, 4, canvas.theme.button, 2)
        with canvas.faded(there := min(max(shown - index, 0), 1)):
            rise = px(18) * (1 - there) * (1 if index < left else -1)
            _draw_redeal(canvas, (place.centerx, place.centery + rise), 28)


def _draw_redeal(canvas: Canvas, at: Point, width: float) -> None:
    """Draw the sign of a redeal: a card's back, with an arrow that goes round."""
    px = canvas.layout.px
    canvas.image(shapes.rounded((px(width), px(width * 1.4)), px(4), _BACK, WHITE, px(2)), at)
    canvas.icon("redeal", at, width * 0.68, WHITE)


@reused
def draw_stage(canvas: Canvas, stage: int, last: int) -> None:
    layout, title = canvas.layout, tr("TABLE {stage}", stage=stage)
    image = lettering.line(title, layout.px(32), canvas.theme.text, "Black", layout.px(150))
    canvas.image(image, (layout.header.right, _y(layout, -10)), "midright", shows=title)
    for each in range(1, last + 1):
        canvas.box(
            _pip(layout, each, last),
            GOLD if each < stage else LIT if each == stage else canvas.theme.button,
            3,
        )


@reused
def draw_gauge(canvas: Canvas, side: Rect, points: int, target: int, seconds: int, redeals: int) -> None:
    """Draw the target over what meeting it earns, and a tube that fills with the table's points."""
    px, theme, x, is_met = canvas.layout.px, canvas.theme, side.centerx, points >= target
    colour, y = GOOD if is_met else GOLD, side.top + px(80)
    canvas.text(tr("TARGET"), (x, side.top + px(14)), 17, theme.soft_text, "center", "Bold", side.width)
    canvas.text(number(target), (x, side.top + px(44)), 38, colour, "center", "Black", side.width)
    if (seconds or redeals) and side.height > px(_ROOMY):
        canvas.text(tr("REWARD"), (x, y + px(4)), 17, theme.soft_text, "center", "Bold", side.width)
        y += px(30)
    if seconds:
        canvas.text(tr("+{seconds} s", seconds=seconds), (x, y), 23, LIT, "center", "Bold", side.width)
        y += px(32)
    for index in range(redeals):
        _draw_redeal(canvas, (x + px(25) * (index - (redeals - 1) / 2), y), 21)
    y += px(32) if redeals else 0
    tube = Rect(x - px(_TUBE / 2), y - px(6), px(_TUBE), side.bottom - y - px(34))
    canvas.box(tube, theme.well, _TUBE / 2, theme.edge, 2)
    inside = tube.inflate(-px(10), -px(10))
    height = inside.width + round((inside.height - inside.width) * min(1, points / target))
    canvas.box(Rect(inside.left, inside.bottom - height, inside.width, height), colour, _TUBE / 2 - 5)
    if is_met:
        canvas.icon("dot", (x, tube.centery), 58, GOOD)
        canvas.icon("tick", (x, tube.centery), 32, DARK_TEXT)
    canvas.text(number(points), (x, tube.bottom + px(20)), 25, None, "center", "Bold", side.width)


@reused
def draw_meter(canvas: Canvas, points: int, target: int) -> None:
    """Draw the table's points and its target in the header, for a table that leaves no room for the gauge."""
    px, room, is_met = canvas.layout.px, _spare_rect(canvas.layout), points >= target
    colour = GOOD if is_met else GOLD
    canvas.text(number(points), (room.left, room.top + px(16)), 24, colour, weight="Bold", widest=room.width)
    canvas.meter(Rect(room.left, room.top + px(33), room.width, px(10)), min(1, points / target), colour)
    caption = tr("Target met") if is_met else tr("Target {points}", points=number(target))
    canvas.text(caption, (room.left, room.top + px(58)), 15, canvas.theme.soft_text, widest=room.width)


def _pip(layout: Layout, stage: int, last: int) -> Rect:
    pip = Rect(0, 0, layout.px(15), layout.px(8))
    pip.midright = layout.header.right - (last - stage) * layout.px(_PIP_PITCH), round(_y(layout, 18))
    return pip


def _x(layout: Layout, units: float) -> float:
    return layout.header.centerx + units * layout.unit


def _y(layout: Layout, units: float) -> float:
    return layout.header.centery + units * layout.unit
