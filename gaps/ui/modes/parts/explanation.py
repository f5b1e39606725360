"""A costly move on the table: what it spoilt, and the way to the chapter that teaches better."""

from functools import partial

from pygame import Rect

from gaps.core.cards import Card
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.puzzles import chapters
from gaps.language import tr
from gaps.solver.analysis import Judgement
from gaps.ui.modes.parts.timeline import LOST
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import DARK_TEXT, WARNING, WHITE
from gaps.ui.table import aids
from gaps.ui.table.card_table import CardTable
from gaps.ui.widgets.commands import Action, Command


def practise(shell: Shell, mistake: Judgement) -> Command | None:
    """If a chapter teaches what it missed."""
    idea = mistake.explanation and mistake.explanation.idea
    chapter = idea and next(chapter for chapter in chapters() if chapter.idea is idea)
    return Action.PRACTISE.does(partial(shell.go, Route.CHAPTERS, chapter.puzzles[0])) if chapter else None


def draw_played(canvas: Canvas, grid: Grid, table: CardTable, mistake: Judgement) -> None:
    if isinstance(mistake.move, Move):
        rect = table.rect(grid, mistake.move.card)
        aids.draw_tag(canvas, rect.move(0, -rect.height // 2), tr("you played"), WARNING)


def draw_harm(canvas: Canvas, grid: Grid, table: CardTable, position: Position, mistake: Judgement) -> None:
    """On any table after the mistake."""
    move, found, board = mistake.move, mistake.explanation, position.board
    if not (isinstance(move, Move) and found):
        return
    if found.missed:
        card, cell = found.missed
        _single_out(canvas, grid, table, position, (card, found.blocker or card), move.card)
        aids.draw_trail(canvas, grid, board.cell_of(card), cell, 1)
        _cross(canvas, grid.cell_rect(cell))
    if board[move.cell] == move.card:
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


def _cross(canvas: Canvas, rect: Rect) -> None:
    at = rect.center
    canvas.icon("dot", at, 38, DARK_TEXT)
    canvas.icon("ring", at, 40, LOST)
    canvas.icon("cross", at, 18, WHITE)
