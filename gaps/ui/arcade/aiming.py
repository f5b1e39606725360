"""The table while a power is aimed: what cannot be picked lies in shade, and the power goes with the hand."""

from gaps.play.aim import AimedPower
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD, LIT
from gaps.ui.table import aids
from gaps.ui.table.table import Table
from gaps.ui.widgets.badge import badge

_MOST_LIT = 8  # with more to pick from, light on them all would say nothing
_IN_HAND = 62


def draw_aim(canvas: Canvas, grid: Grid, table: Table, aim: AimedPower) -> None:
    board, cards, px = table.playthrough.game.board, table.view.cards, canvas.layout.px
    lit = aim.cells if len(aim.cells) <= _MOST_LIT else set()
    borders = {card: LIT for cell, card in board.placed() if cell in lit}
    if aim.first is not None and (picked := board[aim.first]):
        borders[picked] = GOLD
    canvas.box(grid.area.inflate(px(8), px(2)), None, 14, LIT, 3)
    table.view.draw(canvas, grid, [gap for gap in board.gaps if gap in lit or gap == aim.first], borders)
    unusable = (card for cell, card in board.placed() if cell not in aim.cells and cell != aim.first)
    aids.draw_shade(canvas, grid, cards, unusable, 0.55)
    if table.hand.shows_cursor:
        aids.draw_cursor(canvas, grid.cell_rect(table.hand.cursor))
    for held in () if table.held else (aim.first, table.pointed if table.pointed in aim.cells else None):
        if held is not None:
            rect = grid.cell_rect(held)
            canvas.image(badge(aim.perk, px(_IN_HAND)), (rect.centerx, rect.bottom - px(36)))
