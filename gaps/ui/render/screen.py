"""Turns a canvas into pixels, repainting only what differs from the frame before."""

from itertools import filterfalse
from operator import attrgetter

from pygame import SRCALPHA, Rect, Surface

from gaps.ui.render.canvas import Item
from gaps.ui.render.felt import Felt
from gaps.ui.style import timing
from gaps.ui.style.theme import Theme

_BANDS = 12
_MOST_DISSOLVED = 0.25  # of the window
_SOFT_EDGE, _STRIPS = 0.2, 24  # a sweep's edge: its share of the window's height, and its shades


class Screen:
    """The window's pixels. A small change of scene dissolves, and a large one sweeps down the window."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self._felt: Felt | None = None
        self._leaving: list[Item] = []
        self._same_table = False
        self._fade = 1.0
        self._sweep: Rect | None = None  # the part of the window that the fade sweeps down
        self._unswept: Rect | None = None  # where the pixels are not yet the items'; None is everywhere
        self._scratch: Surface | None = None  # kept through a sweep, since fresh memory is slow to fill

    @property
    def fading(self) -> bool:
        return self._fade < 1

    def reset(self) -> None:
        """Forget the picture: the window's size has changed."""
        self._felt = self._scratch = None
        self.repaint_all()

    def repaint_all(self) -> None:
        """End any fade, and have the next frame paint every pixel."""
        self._fade, self._unswept = 1.0, None

    def begin_fade(self, same_table: bool) -> None:
        """Pass from what is showing to whatever is drawn next."""
        if self._felt and not (self.fading and self._sweep):
            self._leaving = [item for item in self.items if not item.on_table]
            self._same_table = same_table and (self._same_table or not self.fading)
            self._fade, self._sweep = 0.0, None

    def update(self, seconds: float) -> None:
        """Advance the fade."""
        self._fade = min(1.0, self._fade + seconds / timing.SCENE_FADE)

    def paint(self, surface: Surface, theme: Theme, items: list[Item]) -> bool:
        """Bring the surface up to date with the items, and return whether any pixel changed."""
        window = surface.get_rect()
        self._felt = felt = self._felt or Felt(window.size)
        if theme != felt.theme:
            felt.set_theme(theme)
            self._same_table, self._sweep, self._unswept = False, None, None
        if self.fading and not self._sweep:
            items = self._dissolved(items, window)
        if not self.fading or self._sweep:
            self._leaving = []
        edge, unswept = Rect(), Rect()
        if self.fading and (sweep := self._sweep):
            edge = Rect(sweep.topleft, (sweep.width, window.height * _SOFT_EDGE))
            edge.bottom = sweep.top + round(self._fade * (sweep.height + edge.height))
            unswept = sweep.clip(edge.topleft, (sweep.width, sweep.bottom - edge.top))
        stale = [*_differences(self.items, items), window if self._unswept is None else self._unswept]
        self.items, self._unswept = items, unswept
        if not any(stale) and not unswept:
            return False
        painter = _Painter(surface, felt, items)
        for patch in _covering(stale, window):
            hidden = patch.clip(unswept)
            for piece in _around(hidden, patch) if hidden else [patch]:
                painter.paint(piece)
        if shown := edge.clip(unswept):
            self._scratch = self._scratch or Surface((window.width, edge.height), SRCALPHA)
            painter.blend(edge, shown, self._scratch)
        else:
            self._scratch = None
        surface.set_clip(None)
        return True

    def _dissolved(self, arriving: list[Item], window: Rect) -> list[Item]:
        """Return the items of a dissolve, or start a sweep if too much has changed for one."""
        changing = set(self._leaving).symmetric_difference(item for item in arriving if not item.on_table)
        rects = [window.clip(item.area) for item in changing]
        share = sum(rect.width * rect.height for rect in rects) / (window.width * window.height)
        if not self._same_table or share > _MOST_DISSOLVED:
            # Round a panel that comes over a table, the cards play on.
            wide = [rect for rect in rects if rect.width > window.width / 3 and self._same_table]
            self._sweep = wide[0].unionall(wide) if wide else window
            return arriving
        entering = [_fainter(item, self._fade) if item in changing else item for item in arriving]
        leaving = [_fainter(item, (1 - self._fade) ** 2) for item in self._leaving if item in changing]
        return [item for item in entering + leaving if item.alpha > 8]


class _Painter:
    """Paints patches of one frame."""

    def __init__(self, surface: Surface, felt: Felt, items: list[Item]) -> None:
        self._surface, self._felt, self._items = surface, felt, items
        self._rects = [Rect(item.area) for item in items]
        self._solids = [index for index, item in enumerate(items) if item.is_solid]

    def paint(self, patch: Rect) -> None:
        """Paint a patch, leaving out what a solid panel hides."""
        for index in reversed(self._solids):
            if hidden := patch.clip(self._rects[index]):
                self._stack(hidden, index)
                for piece in _around(hidden, patch):
                    self.paint(piece)
                return
        self._surface.set_clip(patch)
        self._felt.paint(self._surface, patch)
        self._stack(patch, 0)

    def blend(self, edge: Rect, shown: Rect, before: Surface) -> None:
        """Paint a sweep's edge: the items at its top, fading into the old pixels at its foot."""
        surface = self._surface
        before.blit(surface, (0, 0), shown)
        self.paint(shown)
        surface.set_clip(shown)
        height = edge.height // _STRIPS + 1
        for top in range(0, shown.height, height):
            before.set_alpha(min(254, 255 * (shown.top + top + height - edge.top) // edge.height))
            surface.blit(before, (shown.left, shown.top + top), (0, top, shown.width, height))

    def _stack(self, patch: Rect, first: int) -> None:
        """Paint the items that touch a patch, from the `first` up."""
        blit, items = self._surface.blit, self._items
        self._surface.set_clip(patch)
        for index in patch.collidelistall(self._rects[first:]):
            image, area, alpha, _, _, _ = items[first + index]
            if alpha < 255:
                image.set_alpha(alpha)
            if area[3] == image.height:
                blit(image, area)
            else:
                shown = patch.clip(area)
                for top in range(shown.top, shown.bottom, image.height):
                    blit(image, (area[0], top), (0, 0, area[2], shown.bottom - top))
            if alpha < 255:
                image.set_alpha(255)


def _fainter(item: Item, opacity: float) -> Item:
    return Item(item.image, item.area, int(item.alpha * opacity), item.on_table, item.shows)


def _differences(old: list[Item], new: list[Item]) -> list[Rect]:
    """Return the rectangles in which two lists of items would not look the same."""
    if old == new:
        return []
    changed = set(old).symmetric_difference(new)
    old_order, new_order = (list(filterfalse(changed.__contains__, items)) for items in (old, new))
    if old_order != new_order:
        # The same things are stacked another way. It shows only where two that overlap have swapped.
        changed.update(_restacked(old_order, new_order))
    return [Rect(item.area) for item in changed]


def _covering(rects: list[Rect], window: Rect) -> list[Rect]:
    """Return rectangles that cover these and do not overlap. None is tall, to stay in the CPU's cache."""
    band_height = max(1, window.height // _BANDS)
    patches: list[Rect] = []
    for top in range(0, window.height, band_height):
        band = Rect(0, top, window.width, band_height).clip(window)
        pieces = sorted([band.clip(rects[n]) for n in band.collidelistall(rects)], key=attrgetter("left"))
        for index, piece in enumerate(pieces):
            if index and piece.left <= patches[-1].right + band_height // 4:
                patches[-1].union_ip(piece)
            else:
                patches.append(piece)
    return patches


def _around(hole: Rect, patch: Rect) -> list[Rect]:
    """Return what is left of a patch without a part of it."""
    pieces = (
        Rect(patch.left, patch.top, patch.width, hole.top - patch.top),
        Rect(patch.left, hole.top, hole.left - patch.left, hole.height),
        Rect(hole.right, hole.top, patch.right - hole.right, hole.height),
        Rect(patch.left, hole.bottom, patch.width, patch.bottom - hole.bottom),
    )
    return list(filter(None, pieces))


def _restacked(old: list[Item], new: list[Item]) -> list[Item]:
    """Return the items that lie over other things than they did."""

    def stacks(items: list[Item]) -> set[tuple[Item, ...]]:
        rects = [Rect(item.area) for item in items]
        beneath = (rect.collidelistall(rects[:index]) for index, rect in enumerate(rects))
        return {(item, *(items[n] for n in under)) for item, under in zip(items, beneath, strict=True)}

    return [stack[0] for stack in stacks(old) ^ stacks(new)]
