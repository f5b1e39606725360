"""The arcade's colours, its neon, and the room at either side of its table."""

from pygame import Rect

from gaps.core.arcade.perks import Family, Perk
from gaps.core.arcade.tuning import Modifier
from gaps.store.settings import Settings
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD, HEATS, LIT, NIGHT, PINK, WHITE, Colour, Theme, mix

ALARM: Colour = (255, 104, 104)
TWIST: Colour = (255, 160, 72)
_FAMILY_COLOURS = {Family.POWER: LIT, Family.SCORING: GOLD, Family.WAGER: PINK}
_NARROWEST_SIDE, _WIDEST_SIDE = 80, 250


def theme_for(settings: Settings) -> Theme | None:
    """Return the arcade's own theme, or None for a player who needs high contrast."""
    return None if settings.theme == "contrast" else NIGHT


def heat(multiplier: int) -> Colour:
    """Return the colour of a combo's multiplier."""
    return HEATS[min(multiplier, len(HEATS)) - 1]


def colour_of(modifier: Modifier) -> Colour:
    """Return the colour of a perk's family, or of a twist."""
    return _FAMILY_COLOURS[modifier.family] if isinstance(modifier, Perk) else TWIST


def sides(layout: Layout, table: Rect) -> tuple[Rect, Rect] | None:
    """Return the room to the left and the right of a table, unless it leaves too little."""
    width = min(table.left - layout.px(25), layout.px(_WIDEST_SIDE))
    left = Rect(0, table.top, width, table.height)
    left.right = table.left - layout.px(17) - min(table.left - layout.px(25) - width, layout.px(80)) // 2
    right = left.move(layout.window.width - left.right - left.left, 0)
    return (left, right) if width >= layout.px(_NARROWEST_SIDE) else None


@reused
def draw_tubes(canvas: Canvas, table: Rect, colour: Colour, brightness: float) -> None:
    """Draw a neon tube at each side of the table."""
    px = canvas.layout.px
    size = px(4), table.height - px(16)
    for x in (table.left - px(8), table.right + px(8)):
        canvas.image(shapes.glow((px(10), size[1]), px(14), colour), (x, table.centery), opacity=brightness)
        canvas.image(shapes.rounded(size, px(2), mix(colour, WHITE, 0.45)), (x, table.centery))


def draw_alarm(canvas: Canvas, strength: float) -> None:
    """Make the window's sides burn red."""
    window, px = canvas.layout.window, canvas.layout.px
    glow = shapes.glow((px(30), window.height), px(70), ALARM)
    for at in (window.midleft, window.midright):
        canvas.image(glow, at, opacity=strength)
