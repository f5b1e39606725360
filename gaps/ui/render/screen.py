"""Turns a canvas into pixels, repainting only what differs from the frame before."""

from operator import attrgetter

from pygame import Rect, Surface

from gaps.ui.render import shapes
from gaps.ui.render.canvas import Item
from gaps.ui.style import timing
from gaps.ui.style.theme import Theme

_FEW = 10
_BANDS = 8


class Screen:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._felt: Surface | None = None
        self._theme: Theme | None = None
        self._leaving: list[Item] = []
        self._same_table = False
        self._fade = 1.0
        self._is_fade_new = False
        self._whole = True

    @property
    def fading(self) -> bool:
        return self._fade < 1

    def reset(self) -> None:
        """Forget the picture: the window's size has changed."""
        self._felt = None
        self._leaving = []

    def repaint_all(self) -> None:
        self._whole = True

    def begin_fade(self, same_table: bool) -> None:
        """Dissolve what is showing into whatever is drawn next."""
        if self._felt:
            self._leaving = [item for item in self.items if not (same_table and item.on_table)]
            self._same_table = same_table
            self._fade, self._is_fade_new = 0.0, True

    def update(self, seconds: float) -> None:
        if self._is_fade_new:
            # The first frame has a new scene's images to make, so it is spared repainting the old scene.
            self._is_fade_new, seconds = False, max(0.0, seconds - 2 * timing.FRAME)
        self._fade = min(1.0, self._fade + seconds / timing.SCENE_FADE)
        if not self.fading:
            self._leaving = []

    def paint(self, surface: Surface, theme: Theme, items: list[Item]) -> bool:
        """Returns whether any pixel changed."""
        if self.fading:
            items = self._dissolved(items)
        if not self._felt or theme != self._theme:
            # Painted over and not replaced: freeing so large a block makes the allocator hoard memory.
            self._felt = self._felt or Surface(surface.size, 0, 32)
            shapes.paint_felt(self._felt, theme.felt, theme.felt_edge)
            self._theme, self._whole = theme, True
        window = surface.get_rect()
        patches = _patches([window] if self._whole else _differences(self.items, items), window)
        self.items, self._whole = items, False
        rects = [Rect(item.area) for item in items] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._felt, patch, patch)
            for index in patch.collidelistall(rects):
                _blit(surface, items[index])
        surface.set_clip(None)
        return bool(patches)

    def _dissolved(self, arriving: list[Item]) -> list[Item]:
        staying = set(self._leaving).intersection(arriving)
        if self._same_table:
            staying.update(item for item in arriving if item.on_table)
        coming, going = self._fade, (1 - self._fade) ** 2
        if len(staying) < _FEW:
            # Two whole scenes at once are a muddle, and twice the work: one makes way for the other.
            coming, going = timing.progress(self._fade, 0.4, 0.6), 1 - timing.progress(self._fade, 0, 0.4)
        entering = [item if item in staying else _fainter(item, coming) for item in arriving]
        leaving = [_fainter(item, going) for item in self._leaving if item not in staying]
        return [item for item in entering + leaving if item.alpha > 8]


def _fainter(item: Item, opacity: float) -> Item:
    return Item(item.image, item.area, int(item.alpha * opacity), item.on_table, item.shows)


def _blit(surface: Surface, item: Item) -> None:
    if item.alpha == 255:
        surface.blit(item.image, item.area)
    else:
        item.image.set_alpha(item.alpha)
        surface.blit(item.image, item.area)
        item.image.set_alpha(255)


def _differences(old: list[Item], new: list[Item]) -> list[Rect]:
    if old == new:
        return []
    changed = set(old).symmetric_difference(new)
    old_order, new_order = ([item for item in items if item not in changed] for items in (old, new))
    if old_order != new_order:
        # The same things are stacked another way. It shows only where two that overlap have swapped.
        changed.update(_restacked(old_order, new_order))
    return [Rect(item.area) for item in changed]


def _restacked(old: list[Item], new: list[Item]) -> list[Item]:
    def stacks(items: list[Item]) -> set[tuple[Item, ...]]:
        rects = [Rect(item.area) for item in items]
        beneath = (rect.collidelistall(rects[:index]) for index, rect in enumerate(rects))
        return {(item, *(items[n] for n in under)) for item, under in zip(items, beneath, strict=True)}

    return [stack[0] for stack in stacks(old) ^ stacks(new)]


def _patches(rects: list[Rect], window: Rect) -> list[Rect]:
    """Rectangles that cover these and do not overlap. None is tall, so each stays in the CPU's cache."""
    band_height = max(1, window.height // _BANDS)
    patches: list[Rect] = []
    for top in range(0, window.height, band_height) if rects else ():
        band = Rect(0, top, window.width, band_height).clip(window)
        pieces = sorted(
            (band.clip(rects[index]) for index in band.collidelistall(rects)), key=attrgetter("left")
        )
        for index, piece in enumerate(pieces):
            if index and piece.left <= patches[-1].right + band_height // 4:
                patches[-1].union_ip(piece)
            else:
                patches.append(piece)
    return patches
