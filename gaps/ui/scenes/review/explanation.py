"""A losing move on the table: what it made impossible, and the way to the chapter that teaches better."""

from functools import lru_cache, partial

from pygame import Rect

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.lessons import idea_behind
from gaps.core.moves import Move
from gaps.core.obstacles import Barred, Frozen, Obstacle
from gaps.core.position import Position
from gaps.core.puzzles import chapters
from gaps.language import tr
from gaps.solver.client.reports import Mistake
from gaps.ui.render import card_art, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.review.timeline import LOST
from gaps.ui.shell.routes import Routes
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, WARNING, WHITE
from gaps.ui.table import aids
from gaps.ui.table.card_table import CardTable
from gaps.ui.widgets.commands import Action, Command

_idea_behind = lru_cache(maxsize=1)(idea_behind)  # it is asked for on every frame


def practise(go: Routes, mistake: Mistake) -> Command | None:
    """If a chapter teaches what it missed."""
    if not (isinstance(mistake.move, Move) and mistake.proved):
        return None
    idea = _idea_behind(mistake.position, mistake.move, mistake.line)
    chapter = idea and next(chapter for chapter in chapters() if chapter.idea is idea)
    return Action.PRACTISE.does(partial(go.puzzles.map, chapter.puzzles[0])) if chapter else None


def draw_played(canvas: Canvas, grid: Grid, board: Board, mistake: Mistake) -> None:
    if isinstance(mistake.move, Move):
        rect = grid.cell_rect(board.cell_of(mistake.move.card))
        aids.draw_tag(canvas, rect.move(0, -rect.height // 2), tr("you played"), WARNING)


def draw_harm(canvas: Canvas, grid: Grid, table: CardTable, position: Position, mistake: Mistake) -> None:
    """On any table after the mistake."""
    if not isinstance(mistake.move, Move):
        return
    if mistake.why:
        _draw_obstacle(canvas, grid, table, position, mistake.why, mistake.move.card)
    is_marked = mistake.why and _crossed(position.board, mistake.why) == mistake.move.cell
    if position.board[mistake.move.cell] == mistake.move.card and not is_marked:
        draw_played(canvas, grid, position.board, mistake)


def _crossed(board: Board, why: Obstacle) -> int:
    return why.move.cell if isinstance(why, Barred) else board.cell_of(why.card)


def _draw_obstacle(
    canvas: Canvas, grid: Grid, table: CardTable, position: Position, why: Obstacle, played: Card
) -> None:
    """Cards with no part in it are shaded."""
    board = position.board
    cards = [why.move.card] if isinstance(why, Barred) else [why.card, *why.holders]
    beside = {place.beside for card in cards for place in position.waits_for(card)}
    shade = shapes.rounded(grid.card_size, card_art.corner_radius(grid.card_size), canvas.theme.well)
    rects = {card: grid.card_rect(table.shown_pose(card)[:2]) for card in table.poses}
    for card, rect in rects.items():
        if card not in (*cards, played):
            canvas.image(shade, rect.center, opacity=0.25 if card in beside else 0.62)
    for card in cards:
        _outline(canvas, rects[card])
    if isinstance(why, Barred):
        _outline(canvas, grid.cell_rect(why.move.cell))
        aids.draw_trail(canvas, grid, board.cell_of(why.move.card), why.move.cell, 1)
        aids.draw_tag(canvas, grid.cell_rect(why.move.cell), tr("never"), WHITE, (why.move.card,))
    else:
        _tag_holders(canvas, grid, position, _links(position, why))
    _cross(canvas, grid, _crossed(board, why))


def _links(position: Position, why: Frozen) -> dict[int, Card]:
    """By each holder's cell, the card that it blocks."""
    holders = [*why.holders, why.card] if why.is_ring else why.holders
    return {
        position.board.cell_of(holder): card
        for card, holder in zip((why.card, *why.holders), holders, strict=False)
    }


def _tag_holders(canvas: Canvas, grid: Grid, position: Position, links: dict[int, Card]) -> None:
    """A tag may be wider than its card, so of two side by side one is lowered."""
    lowered: set[int] = set()
    for cell in filter(links.__contains__, position.board.shape.cells):
        left = position.board.left_of(cell)
        if left and (beside := position.board.cell_of(left)) in links and beside not in lowered:
            lowered.add(cell)
        rect = grid.cell_rect(cell).move(0, canvas.layout.px(14 if cell in lowered else -14))
        aids.draw_tag(canvas, rect, tr("blocks"), WHITE, (links[cell],))


def _outline(canvas: Canvas, around: Rect) -> None:
    px = canvas.layout.px
    rect = around.inflate(2 * px(2), 2 * px(2))
    canvas.image(shapes.rounded(rect.size, card_art.corner_radius(rect.size), None, LOST, px(5)), rect.center)


def _cross(canvas: Canvas, grid: Grid, cell: int) -> None:
    at = grid.cell_rect(cell).center
    canvas.icon("dot", at, 38, DARK_TEXT)
    canvas.icon("ring", at, 40, LOST)
    canvas.icon("cross", at, 18, WHITE)
