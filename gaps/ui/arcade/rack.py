"""The perks held and the table's twist: large beside the table, or along the toolbar if that is too wide."""

from pygame import Rect

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.tuning import Modifier
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import perks
from gaps.store.settings import Settings
from gaps.ui.arcade.look import colour_of
from gaps.ui.render import lettering, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import DARK_TEXT, GOLD, WHITE
from gaps.ui.style.timing import arch, progress
from gaps.ui.widgets.badge import badge

NAMED_FROM = 128  # the width of a side that has room for words
_LEAST_SLOTS, _MOST_NAMED, _LARGEST, _IN_A_ROW = 3, 5, 124, 46
_HOP, _GLOW = 0.3, 1.1  # seconds


class Rack:
    """Draws the badges, and lights up each one as it takes effect."""

    def __init__(self, playthrough: RunPlaythrough, settings: Settings) -> None:
        self.armed: Perk | None = None  # the power being aimed
        self.places: dict[Modifier, Rect] = {}  # as last drawn
        self._playthrough, self._settings = playthrough, settings
        self.flashes: dict[Modifier | None, tuple[float, str]] = {}  # each one's age, and what it did

    def flash(self, modifier: Modifier | None, factor: str = "") -> None:
        """Light up a badge, if there is one, with what it has just multiplied by."""
        self.flashes[modifier] = 0, factor

    def update(self, seconds: float) -> None:
        self.flashes = {
            each: (age + seconds, factor) for each, (age, factor) in self.flashes.items() if age < _GLOW
        }

    def at(self, pixel: Point | None) -> Modifier | None:
        """Return the perk or twist whose badge is there."""
        return next((each for each, rect in self.places.items() if pixel and rect.collidepoint(pixel)), None)

    def rank(self, modifier: Modifier) -> int:
        """Return the rank of a perk that is held. A twist has only one."""
        return self._playthrough.run.rank(modifier) if isinstance(modifier, Perk) else 1

    def draw_column(self, canvas: Canvas, side: Rect) -> None:
        """Draw the perks one under another: smaller, and at last without names, as there are more."""
        run, px = self._playthrough.run, canvas.layout.px
        count = max(len(run.perks), _LEAST_SLOTS)
        pitch = side.height // count
        size = min(side.width * 7 // 8, pitch - px(36 if count <= _MOST_NAMED else 16), px(_LARGEST))
        first = Rect(side.centerx - size // 2, side.top + (pitch - size - px(24)) // 2, size, size)
        self.places = {perk: first.move(0, index * pitch) for index, perk in enumerate(run.perks)}
        for perk, slot in self.places.items():
            _draw_name(canvas, perk, self.rank(perk), slot, side.width if count <= _MOST_NAMED else 0)
            self._draw(canvas, perk)

    def draw_twist(self, canvas: Canvas, twist: Modifier, side: Rect) -> Rect:
        """Draw the twist at the top of a side, and return the room that is left under it."""
        px = canvas.layout.px
        size = min(side.width - px(8), px(96))
        self.places[twist] = slot = Rect(side.centerx - size // 2, side.top + px(6), size, size)
        self._draw(canvas, twist)
        _draw_name(canvas, twist, 1, slot, side.width)
        top = slot.bottom
        if side.width >= px(NAMED_FROM):
            words = Rect(side.left + px(3), slot.bottom + px(30), side.width - px(6), px(130))
            top = canvas.paragraph(perks.sentence(twist), words, 19, canvas.theme.text, centred=True).bottom
        return Rect(side.left, top + px(22), side.width, side.bottom - top - px(22))

    def draw_row(self, canvas: Canvas, twist: Modifier | None, room: Rect) -> None:
        """Draw the twist and the perks at the right of this room, smaller if they would not fit."""
        layout, shown = canvas.layout, [*filter(None, [twist]), *self._playthrough.run.perks]
        step = layout.px(4)  # so that the badges are not drawn anew whenever a button changes
        size = max(step, min(layout.px(_IN_A_ROW), (room.width // max(1, len(shown)) // step - 1) * step))
        last, pitch = Rect(room.right - size, room.centery - size // 2, size, size), size + step
        self.places = {each: last.move(pitch * (n + 1 - len(shown)), 0) for n, each in enumerate(shown)}
        for each in shown:
            self._draw(canvas, each)

    def _draw(self, canvas: Canvas, modifier: Modifier) -> None:
        run, px, rect = self._playthrough.run, canvas.layout.px, self.places[modifier]
        age, factor = self.flashes.get(modifier, (_GLOW, ""))
        glow = 1 if modifier is self.armed else 1 - progress(age, _GLOW / 2, _GLOW / 2)
        rect = rect.move(0, 0 if self._settings.reduced_motion else -px(14) * arch(progress(age, 0, _HOP)))
        if glow:
            canvas.image(shapes.glow(rect.size, px(18), colour_of(modifier)), rect.center, opacity=glow)
        uses = run.table.uses_left(modifier) if isinstance(modifier, Perk) and modifier.power else None
        is_locked = uses is not None and run.powers_are_locked
        draw_badge(canvas, modifier, rect, self.rank(modifier), 0 if is_locked else uses, is_locked)
        if factor:
            plate = lettering.on_plate(factor, px(16) + rect.width // 5, DARK_TEXT, colour_of(modifier))
            canvas.image(
                plate,
                (rect.centerx, rect.top + rect.height * (0.22 if rect.width > px(_IN_A_ROW) else -0.2)),
                opacity=glow,
                shows=factor,
            )


@reused
def draw_badge(
    canvas: Canvas,
    modifier: Modifier,
    rect: Rect,
    rank: int,
    uses: int | None = None,
    is_locked: bool = False,
) -> None:
    """Draw a badge, with a star for each rank once it is raised, and a power's uses or lock in its corner."""
    canvas.image(badge(modifier, rect.width), rect.center, opacity=0.4 if uses == 0 else 1)
    size = 10 + rect.width / canvas.layout.unit / 7
    for star in range(rank if rank > 1 else 0):
        at = rect.centerx + canvas.layout.px(size) * (star - (rank - 1) / 2), rect.bottom - rect.width * 0.09
        canvas.icon("star", at, size * 1.4, DARK_TEXT)
        canvas.icon("star", at, size, GOLD)
    if uses is not None:
        corner = rect.right - rect.width * 0.13, rect.top + rect.width * 0.11
        canvas.icon("bead", corner, size * 1.75, WHITE if uses else canvas.theme.soft_text)
        figure = lettering.line(str(uses), canvas.layout.px(size), DARK_TEXT, "Black")
        canvas.image(
            shapes.icon("lock", canvas.layout.px(size * 0.75), DARK_TEXT) if is_locked else figure, corner
        )


@reused
def _draw_name(canvas: Canvas, modifier: Modifier, rank: int, slot: Rect, room: int) -> None:
    if room >= canvas.layout.px(NAMED_FROM):
        at = slot.centerx, slot.bottom + canvas.layout.px(14)
        canvas.text(perks.name(modifier, rank), at, 21, colour_of(modifier), "center", "Bold", room)
