"""A losing move on the table: what it made impossible, and the way to the chapter that teaches better."""

from functools import lru_cache, partial

from pygame import Rect

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.lessons import idea_behind
from gaps.core.moves import Move
from gaps.core.obstacles import Frozen
from gaps.core.position import Position
from gaps.core.puzzles import chapters
from gaps.language import tr
from gaps.solver.client.reports import Mistake
from gaps.ui.modes.parts.timeline import LOST
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, WARNING, WHITE
from gaps.ui.table import aids
from gaps.ui.table.card_table import CardTable
from gaps.ui.widgets.commands import Action, Command

_idea_behind = lru_cache(maxsize=1)(idea_behind)  # it is asked for on every frame


def practise(shell: Shell, mistake: Mistake) -> Command | None:
    """If a chapter teaches what it missed."""
    if not (isinstance(mistake.move, Move) and mistake.proved):
        return None
    idea = _idea_behind(mistake.position, mistake.move, mistake.line)
    chapter = idea and next(chapter for chapter in chapters() if chapter.idea is idea)
    return Action.PRACTISE.does(partial(shell.go, Route.PUZZLES, chapter.puzzles[0])) if chapter else None


def draw_played(canvas: Canvas, grid: Grid, table: CardTable, mistake: Mistake) -> None:
    if isinstance(mistake.move, Move):
        rect = table.rect(grid, mistake.move.card)
        aids.draw_tag(canvas, rect.move(0, -rect.height // 2), tr("you played"), WARNING)


def draw_harm(canvas: Canvas, grid: Grid, table: CardTable, position: Position, mistake: Mistake) -> None:
    """On any table after the mistake."""
    move, why, board = mistake.move, mistake.why, position.board
    if not isinstance(move, Move):
        return
    rects = {card: table.rect(grid, card) for card in table.poses}
    crossed = None
    if isinstance(why, Frozen):
        crossed = why.card
        _single_out(canvas, grid, table, position, (why.card, *why.holders), move.card)
        _tag_holders(canvas, rects, board, why)
        _cross(canvas, rects[why.card])
    elif why:
        crossed, (card, cell) = board[why.move.cell], why.move
        _single_out(canvas, grid, table, position, (card,), move.card)
        aids.draw_outline(canvas, grid.cell_rect(cell), LOST)
        aids.draw_trail(canvas, grid, board.cell_of(card), cell, 1)
        aids.draw_tag(canvas, grid.cell_rect(cell), tr("never"), WHITE, (card,))
        _cross(canvas, grid.cell_rect(cell))
    if board[move.cell] == move.card != crossed:
        draw_played(canvas, grid, table, mistake)


def _single_out(
    canvas: Canvas, grid: Grid, table: CardTable, position: Position, cards: tuple[Card, ...], played: Card
) -> None:
    """Outline cards, and shade all others but the one played and those that they want to go beside."""
    beside = {place.beside for card in cards for place in position.waits_for(card)}
    aids.draw_shade(
        canvas, grid, table, (card for card in table.poses if card not in (*cards, *beside, played))
    )
    for card in cards:
        aids.draw_outline(canvas, table.rect(grid, card), LOST)


def _tag_holders(canvas: Canvas, rects: dict[Card, Rect], board: Board, why: Frozen) -> None:
    """A tag may be wider than its card, so of two side by side one is lowered."""
    holders = [*why.holders, why.card] if why.is_ring else why.holders
    blocked = dict(zip(holders, (why.card, *why.holders), strict=False))
    raised: set[Card] = set()
    for cell, card in board.placed():
        if card in blocked:
            if board.left_of(cell) not in raised:
                raised.add(card)
            rect = rects[card].move(0, canvas.layout.px(-19 if card in raised else 7))
            aids.draw_tag(canvas, rect, tr("blocks"), WHITE, (blocked[card],))


def _cross(canvas: Canvas, rect: Rect) -> None:
    at = rect.center
    canvas.icon("dot", at, 38, DARK_TEXT)
    canvas.icon("ring", at, 40, LOST)
    canvas.icon("cross", at, 18, WHITE)
