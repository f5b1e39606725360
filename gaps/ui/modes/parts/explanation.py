"""A costly move on the table: beside the better one, what it spoilt, and the chapter that teaches it."""

import math
from functools import partial

from pygame import Rect, Surface, Vector2

from gaps.core.cards import Card
from gaps.core.moves import Move, Step
from gaps.core.puzzles.catalogue import chapters
from gaps.language import tr
from gaps.solver.analysis import Judgement
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid, place_of
from gaps.ui.style.theme import DARK_TEXT, GOOD, WHITE, Colour, hex_code
from gaps.ui.table import aids
from gaps.ui.table.table import Table
from gaps.ui.widgets.commands import Action, Command

COSTLY: Colour = (255, 140, 128)
_SHORTEST_ARROW = 28  # units: between cards that touch, it is little more than its head
_Tags = dict[int, tuple[str, Colour, tuple[Card, ...]]]  # by cell: the words, their ground, and cards named


def practise(shell: Shell, mistake: Judgement) -> Command | None:
    """Return the way to the chapter that teaches what a move missed, if one does."""
    idea = mistake.explanation and mistake.explanation.idea

    def open_chapter() -> None:  # the chapters are slow to read, so not until now
        shell.go(Route.CHAPTERS, next(each.puzzles[0] for each in chapters() if each.idea is idea))

    return Action.PRACTISE.does(open_chapter) if idea else None


def draw_choice(canvas: Canvas, grid: Grid, table: Table, played: Step, better: Move | None = None) -> None:
    """On the table where a move was played, draw it as an arrow, and the better move too if that is given."""
    board, rect = table.playthrough.game.board, partial(_rect, grid, table)
    looks = {played: (COSTLY, tr("you played")), better: (GOOD, tr("better"))}
    moves, tags = [move for move in looks if isinstance(move, Move)], _Tags()
    for move in moves:
        (colour, label), start = looks[move], board.cell_of(move.card)
        aids.draw_outline(canvas, rect(start), colour)
        aids.draw_outline(canvas, rect(move.cell), colour)
        _draw_arrow(canvas, grid, start, move.cell, colour)
        is_one_card = sum(other.card == move.card for other in moves) > 1
        tags[move.cell if is_one_card else start] = label, colour, ()
    _draw_tags(canvas, grid, table, tags)


def draw_harm(canvas: Canvas, grid: Grid, table: Table, mistake: Judgement) -> None:
    """On a table after a costly move, mark the card that is stuck, its place, and what is in its way."""
    move, found, position = mistake.move, mistake.explanation, table.playthrough.position
    board, tags = position.board, _Tags()
    if not isinstance(move, Move):
        return
    if board[move.cell] == move.card:
        tags[move.cell] = tr("you played"), COSTLY, ()
    if found and found.dead_gap in board.gaps and not position.fits(found.dead_gap):
        tags[found.dead_gap] = tr("now dead"), COSTLY, ()
    if found and found.missed and board[found.missed.cell] != found.missed.card:
        (card, cell), blocker = found.missed, found.blocker
        aids.draw_outline(canvas, _rect(grid, table, board.cell_of(card)), COSTLY)
        tags.setdefault(cell, (tr("place for"), WHITE, (card,)))
        if blocker and mistake.position.after(move).board[board.cell_of(blocker)] == blocker:
            _draw_arrow(canvas, grid, board.cell_of(blocker), board.cell_of(card), WHITE)
            tags[board.cell_of(blocker)] = tr("blocks"), WHITE, (card,)
        elif not position.moves_of(card):
            tags[board.cell_of(card)] = tr("stuck"), COSTLY, ()
    _draw_tags(canvas, grid, table, tags)


def _rect(grid: Grid, table: Table, cell: int) -> Rect:
    """Return where a mark on a cell goes: it rises and slides with the card there."""
    card = table.playthrough.game.board[cell]
    return table.view.cards.rect(grid, card) if card else grid.cell_rect(cell)


def _draw_tags(canvas: Canvas, grid: Grid, table: Table, tags: _Tags) -> None:
    """Draw tags by their cells. One may be wider than its card, so of two side by side one is raised."""
    for cell, tag in tags.items():
        is_raised = cell + 1 in tags and cell + 2 not in tags
        aids.draw_tag(canvas, _rect(grid, table, cell).move(0, -canvas.layout.px(16 + 29 * is_raised)), *tag)


def _draw_arrow(canvas: Canvas, grid: Grid, start: int, end: int, colour: Colour) -> None:
    """Draw an arrow from the edge of one cell to the edge of another, so that it hides neither's rank."""
    way = Vector2(grid.pixel(place_of(end))) - grid.pixel(place_of(start))
    middle, (width, height) = grid.pixel(place_of(start)) + way / 2, grid.card_size
    cards_apart = max(abs(way.x) / width, abs(way.y) / height)  # half a card is left off at each end
    way.scale_to_length(max(way.length() * (1 - 1 / cards_apart), canvas.layout.px(_SHORTEST_ARROW)))
    canvas.image(_arrow(round(way.x), round(way.y), canvas.layout.px(6), colour), (middle.x, middle.y))


@cached
def _arrow(across: int, down: int, line: int, colour: Colour) -> Surface:
    """Return an arrow with a dark edge, whose middle is that of the image."""
    half, size = math.hypot(across, down) / 2, (abs(across) + 6 * line, abs(down) + 6 * line)
    neck, shaft, barb = half - 3.6 * line, 0.65 * line, 2.1 * line
    return shapes.rasterise(
        f'<svg viewBox="{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}">'
        f'<path d="M{-half} {-shaft}H{neck}V{-barb}L{half} 0L{neck} {barb}V{shaft}H{-half}Z"'
        f' transform="rotate({math.degrees(math.atan2(down, across))})" fill="{hex_code(colour)}"'
        f' stroke="{hex_code(DARK_TEXT)}" stroke-width="{line / 3}" stroke-linejoin="round"/></svg>',
        size,
    )
