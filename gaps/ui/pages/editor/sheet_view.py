"""Where the editor's grid and tray lie, and how they look."""

from collections.abc import Collection

from pygame import Rect

from gaps.core.cards import SUITS, Card
from gaps.core.moves import ROW_NAMES, ROWS
from gaps.core.notation.cells import NOT_GIVEN, Cell
from gaps.language import index_letter, tr
from gaps.play.editor.sheet import Sheet
from gaps.ui.render import card_art, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import STAGE_WIDTH, Grid, Layout, Point
from gaps.ui.style.theme import BLACK, LIT, WARNING, WHITE, Colour, mix

_PITCH, _GRID_TOP, _ROW = 76, 94, 88
_TRAY_TOP, _TRAY_ROW = 492, 42
_WRONG: Colour = (255, 72, 72)
_LONGEST_WORD = 6


def grid_of(layout: Layout, sheet: Sheet) -> Grid:
    columns = sheet.shape.columns
    corner = layout.at((STAGE_WIDTH - columns * _PITCH) / 2, _GRID_TOP)
    return Grid(*corner, _PITCH * layout.unit, _ROW * layout.unit, columns)


def tray_of(layout: Layout, sheet: Sheet) -> list[tuple[Card | None, Rect, bool]]:
    """Return each card and gap of the tray, its fixed place, and whether it is still there."""
    shape, unplaced = sheet.shape, sheet.unplaced
    left = (STAGE_WIDTH - shape.columns * _PITCH) / 2

    def place(row: int, column: int) -> Rect:
        x, y = left + column * _PITCH, _TRAY_TOP + row * _TRAY_ROW
        (x0, y0), (x1, y1) = (map(int, at) for at in (layout.at(x, y), layout.at(x + _PITCH, y + _TRAY_ROW)))
        return Rect(x0, y0, x1 - x0, y1 - y0)

    return [
        *(
            (c, place(SUITS.index(c.suit), c.rank - 2 + shape.first_column), c in unplaced)
            for c in sheet.pack
        ),
        *((None, place(row, shape.columns - 1), row < sheet.gaps_left) for row in range(ROWS)),
    ]


def draw_tray(canvas: Canvas, sheet: Sheet, pointer: Point | None) -> None:
    for card, rect, is_there in tray_of(canvas.layout, sheet):
        _draw_slot(canvas, card, rect, is_there, bool(pointer and rect.collidepoint(pointer)))


@reused
def _draw_slot(canvas: Canvas, card: Card | None, slot: Rect, is_there: bool, hovered: bool) -> None:
    """Draw a card or a gap of the tray, or the outline of one that is placed."""
    theme, px = canvas.theme, canvas.layout.px
    rect, edge = slot.inflate(-px(6), -px(4)), LIT if hovered else None
    if not is_there:
        canvas.box(rect, None, 7, mix(theme.well, theme.edge, 0.3))
    elif card:
        ink = canvas.inks[card.suit]
        canvas.box(rect, WHITE, 7, edge, 2.5)
        canvas.text(index_letter(card.label), rect.move(px(1), 0).center, 23, ink, "midright", "Bold")
        canvas.image(card_art.suit(card.suit, px(19), ink), rect.move(px(13), 0).center)
    else:
        canvas.box(rect, theme.well, 7, edge or theme.edge, 2.5 if edge else 1)
        canvas.text(tr("Gap"), rect.center, 17, anchor="center", widest=rect.width - px(8))


def draw_grid(canvas: Canvas, sheet: Sheet, marked: Collection[int]) -> None:
    """Draw the cells with their names, and a cross on each that is `marked`."""
    grid, px, soft = grid_of(canvas.layout, sheet), canvas.layout.px, canvas.theme.soft_text
    for row, name in enumerate(ROW_NAMES):
        canvas.text(name.upper(), (grid.left - px(14), grid.pixel((0, row))[1]), 16, soft, "center")
    for column in range(grid.columns):
        canvas.text(str(column + 1), (grid.pixel((column, 0))[0], grid.top - px(7)), 14, soft, "center")
    for cell in sheet.shape.cells:
        rect = grid.cell_rect(cell)
        draw_entry(canvas, sheet[cell], rect, sheet.is_locked(cell))
        if cell in marked:
            canvas.box(rect.inflate(px(4), px(4)), None, 8, _WRONG, 4)
            canvas.icon("dot", rect.move(-px(11), -px(11)).bottomright, 24, _WRONG)
            canvas.icon("cross", rect.move(-px(11), -px(11)).bottomright, 12, BLACK)


@reused
def draw_entry(canvas: Canvas, entry: Cell, rect: Rect, is_home: bool = False) -> None:
    """Draw what a cell holds: a card, a gap, nothing yet, or a word that is no card."""
    theme = canvas.theme
    if isinstance(entry, Card):
        canvas.image(card_art.face(canvas, entry, rect.size, is_home), rect.center, shows=entry)
    elif entry is None:
        canvas.image(card_art.plain_gap(rect.size, theme), rect.center)
    else:
        canvas.box(
            rect, theme.button if entry == NOT_GIVEN else theme.well, 6, mix(theme.button, theme.edge, 0.45)
        )
        word = entry if len(entry) <= _LONGEST_WORD else f"{entry[: _LONGEST_WORD - 1]}…"
        canvas.text(word, rect.center, 24, WARNING, "center", "Bold", rect.width - canvas.layout.px(12))


def draw_cursor(canvas: Canvas, rect: Rect, pending: str) -> None:
    """Draw the cursor, and in it any rank that waits for its suit."""
    px = canvas.layout.px
    if pending:
        canvas.image(card_art.blank(rect.size, WHITE), rect.center)
        canvas.text(pending.upper(), rect.center, 40, BLACK, "center", "Bold")
    canvas.image(shapes.brackets(rect.inflate(px(14), px(14)).size, px(4), LIT), rect.center)
