"""Which parts of the window have to be painted again."""

from itertools import filterfalse
from operator import attrgetter

from pygame import Rect

from gaps.ui.render.canvas import Item

_BANDS = 12


def differences(old: list[Item], new: list[Item]) -> list[Rect]:
    """Return the rectangles in which two lists of items would not look the same."""
    if old == new:
        return []
    changed = set(old).symmetric_difference(new)
    old_order, new_order = (list(filterfalse(changed.__contains__, items)) for items in (old, new))
    if old_order != new_order:
        # The same things are stacked another way. It shows only where two that overlap have swapped.
        changed.update(_restacked(old_order, new_order))
    return [Rect(item.area) for item in changed]


def covering(rects: list[Rect], window: Rect) -> list[Rect]:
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


def around(hole: Rect, patch: Rect) -> list[Rect]:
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
