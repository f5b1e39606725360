"""How wide buttons are, given their words. A crowded row gives up its padding before its type."""

from functools import lru_cache

from gaps.ui.render import lettering
from gaps.ui.style.layout import Layout, Size

LABEL, PADDING, TIGHT_PADDING, SPACING = 19, 14, 6, 8
_SMALLEST, _SMALLEST_CAP = 5, 11  # pixels

Row = tuple[tuple[str, str], ...]  # each button's label and key cap


def cap_type(label_size: int) -> int:
    return max(min(label_size, _SMALLEST_CAP), round(label_size * 0.75))


def cap_size(name: str, label_size: int) -> Size:
    size = cap_type(label_size)
    height = round(size * 1.55)
    return max(height, lettering.text_width(name, size, "Semibold") + round(size * 0.7)), height


def content_width(label: str, cap: str, size: int) -> int:
    width = lettering.text_width(label, size, "Semibold")
    return width + round(size * 0.4) + cap_size(cap, size)[0] if cap else width


def fitting_type(layout: Layout, row: Row, room: int) -> int:
    """One size for the whole row: the largest that fits, up to the one that is asked for."""
    sizes = range(layout.type_px(LABEL), _SMALLEST, -1)
    return next((n for n in sizes if sum(content_width(*each, n) for each in row) <= room), _SMALLEST)


@lru_cache(maxsize=32)
def natural_widths(layout: Layout, row: Row) -> tuple[int, ...]:
    return tuple(content_width(*each, layout.type_px(LABEL)) + 2 * layout.px(PADDING) for each in row)


@lru_cache(maxsize=32)
def shared_widths(layout: Layout, row: Row, room: int) -> tuple[int, ...]:
    """Each button's words, and an equal share of what is left."""
    size = fitting_type(layout, row, room - 2 * layout.px(TIGHT_PADDING) * len(row))
    widths = [content_width(*each, size) for each in row]
    return tuple(width + (room - sum(widths)) // len(row) for width in widths)
