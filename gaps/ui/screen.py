"""Turns a canvas into pixels, repainting only what differs from the frame before."""

from pygame import Rect, Surface

from gaps.ui import shapes, timing
from gaps.ui.canvas import Item
from gaps.ui.theme import Theme

_MOST_PATCHES = 40


class Screen:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._felt: Surface | None = None
        self._leaving: list[Item] = []
        self._same_table = False
        self._fade = 1.0
        self._whole = True

    @property
    def fading(self) -> bool:
        return self._fade < 1

    def reset(self) -> None:
        """Forget the picture: the window's size or its theme has changed."""
        self._felt = None
        self._leaving = []

    def repaint_all(self) -> None:
        self._whole = True

    def begin_fade(self, same_table: bool) -> None:
        """Dissolve what is showing into whatever is drawn next."""
        if self._felt:
            self._leaving = [item for item in self.items if not (same_table and item.on_table)]
            self._same_table = same_table
            self._fade = 0.0

    def update(self, seconds: float) -> None:
        self._fade = min(1.0, self._fade + seconds / timing.SCENE_FADE)
        if not self.fading:
            self._leaving = []

    def paint(self, surface: Surface, theme: Theme, items: list[Item]) -> bool:
        """Returns whether any pixel changed."""
        if self.fading:
            items = self._dissolved(items)
        if not self._felt:
            self._felt, self._whole = shapes.felt(surface, theme.felt, theme.felt_edge), True
        window = surface.get_rect()
        patches = [window] if self._whole else _merged(_differences(self.items, items), window)
        self.items, self._whole = items, False
        rects = [item.rect for item in items] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._felt, patch, patch)
            for index in patch.collidelistall(rects):
                _blit(surface, items[index])
        surface.set_clip(None)
        return bool(patches)

    def _dissolved(self, arriving: list[Item]) -> list[Item]:
        staying = set(self._leaving).intersection(arriving)
        entering = [
            item if item in staying or (self._same_table and item.on_table) else _fainter(item, self._fade)
            for item in arriving
        ]
        leaving = [_fainter(item, (1 - self._fade) ** 2) for item in self._leaving if item not in staying]
        return [item for item in entering + leaving if item.alpha > 8]


def _fainter(item: Item, opacity: float) -> Item:
    return item._replace(alpha=round(item.alpha * opacity))


def _blit(surface: Surface, item: Item) -> None:
    if item.alpha == 255:
        surface.blit(item.image, (item.x, item.y))
    else:
        item.image.set_alpha(item.alpha)
        surface.blit(item.image, (item.x, item.y))
        item.image.set_alpha(255)


def _differences(old: list[Item], new: list[Item]) -> list[Rect]:
    if old == new:
        return []
    changed = set(old).symmetric_difference(new)
    old_order, new_order = ([item for item in items if item not in changed] for items in (old, new))
    if len(old_order) != len(new_order):
        return [item.rect for item in old + new]
    changed.update(item for item, other in zip(old_order, new_order, strict=True) if item != other)
    return [item.rect for item in changed]


def _merged(rects: list[Rect], window: Rect) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
        if len(patches) > _MOST_PATCHES:
            return [rect.unionall(rects).clip(window)]
    return [patch.clip(window) for patch in patches]
