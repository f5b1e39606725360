"""Marks laid over the cards to help a player think."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect

from gaps.core.cards import TWOS, Card
from gaps.core.chains import GapChain
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.language import index_letter, tr
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.style.theme import CURSOR, DARK_TEXT, LIT, WARNING, WHITE, Colour
from gaps.ui.table.card_table import CardTable

NEIGHBOUR_RING = (153, 101, 255)


def draw_neighbour(canvas: Canvas, rect: Rect, has_edge: bool) -> None:
    """A card that has an edge of its own is ringed inside it, so that both show."""
    px = canvas.layout.px
    margin = 0 if has_edge else px(3)
    size = rect.inflate(2 * margin, 2 * margin).size
    radius = card_art.corner_radius(size) + margin * 2 // 3
    canvas.image(shapes.rounded(size, radius, None, NEIGHBOUR_RING, px(3 if has_edge else 4)), rect.center)


def draw_preview(canvas: Canvas, rect: Rect, takes: tuple[Card, ...]) -> None:
    """What the gap that this card leaves would take."""
    if not takes:
        draw_tag(canvas, rect, tr("then dead"), WARNING)
    elif takes == TWOS:
        draw_tag(canvas, rect, tr("then any 2"), WHITE)
    elif takes[: len(TWOS)] == TWOS:
        draw_tag(canvas, rect, tr("then any 2 or"), WHITE, takes[len(TWOS) :])
    else:
        draw_tag(canvas, rect, tr("then"), WHITE, takes)


def draw_gap_chain(canvas: Canvas, grid: Grid, chain: GapChain) -> None:
    """Each card that the gap's chain moves, by number, and where the gap dies."""
    _draw_outline(canvas, grid.cell_rect(chain.moves[0].cell), LIT, 4)
    for order, cell in enumerate(chain.cells, 1):
        rect, visits = grid.cell_rect(cell), chain.cells[: order - 1].count(cell)
        if not visits:
            _draw_outline(canvas, rect, LIT, 3)
        _draw_number(canvas, rect.move(0, visits * rect.height // 4), order, LIT)
    if chain.dies:
        draw_tag(canvas, grid.cell_rect(chain.cells[-1]), tr("then dead"), WARNING)


def draw_last_move(canvas: Canvas, grid: Grid, game: Game) -> None:
    """A ring where the card was and a bead where it is."""
    if isinstance(move := game.last_step, Move):
        origin = game.position_at(game.place - 1).board.cell_of(move.card)
        canvas.icon("ring", grid.cell_rect(origin).midtop, 13, WHITE)
        canvas.icon("bead", grid.cell_rect(move.cell).midtop, 17, WHITE)


def draw_cursor(canvas: Canvas, rect: Rect) -> None:
    line = canvas.layout.px(6)
    canvas.image(shapes.brackets(rect.inflate(4 * line, 4 * line).size, line, CURSOR), rect.center)


def draw_trail(canvas: Canvas, grid: Grid, start: int, end: int, drawn: float) -> None:
    """Beads in an arc from a hinted card to its gap."""
    (x0, y0), (x1, y1) = grid.pixel(place_of(start)), grid.pixel(place_of(end))
    length = math.hypot(x1 - x0, y1 - y0)
    bow = min(length * 0.2, grid.pitch_y * 0.45) * abs(x1 - x0) / length
    beads = max(6, round(length / (grid.pitch_x * 0.22)))
    ends = grid.cell_rect(start), grid.cell_rect(end)
    for bead in range(round(beads * drawn)):
        t = bead / beads
        at: Point = x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - bow * math.sin(math.pi * t)
        if not any(rect.collidepoint(at) for rect in ends):
            canvas.icon("bead", at, 10 + round(8 * t), LIT)


def draw_tag(canvas: Canvas, card_rect: Rect, label: str, fill: Colour, cards: tuple[Card, ...] = ()) -> None:
    """A small label across the foot of a card."""
    px, type_px = canvas.layout.px, canvas.layout.type_px
    parts = [lettering.line(f"{label} " if cards else label, type_px(17), DARK_TEXT, "Bold")]
    for card in cards:
        ink = canvas.inks[card.suit]
        parts += [
            lettering.line(f" {index_letter(card.label)}", type_px(18), ink, "Bold"),
            card_art.suit(card.suit, type_px(15), ink),
        ]
    tag = Rect(0, 0, sum(part.width for part in parts) + 2 * px(9), type_px(17) + px(8))
    tag.center = card_rect.move(0, -px(5)).midbottom
    tag.clamp_ip(canvas.layout.window)
    canvas.box(tag, fill, 12, DARK_TEXT, 1.5)
    x = tag.left + px(9)
    for part in parts:
        x = canvas.image(part, (x, tag.centery), "midleft", shows=label if part is parts[0] else None).right


def draw_shade(
    canvas: Canvas, grid: Grid, cards: CardTable, shaded: Iterable[Card], opacity: float = 0.62
) -> None:
    shade = shapes.rounded(grid.card_size, card_art.corner_radius(grid.card_size), canvas.theme.well)
    for card in shaded:
        canvas.image(shade, grid.pixel(cards.shown_pose(card)[:2]), opacity=opacity)


def draw_chain(canvas: Canvas, grid: Grid, cards: CardTable, chain: Sequence[Card]) -> None:
    """The pinned card, and those in its way by number."""
    for order, card in enumerate(chain):
        rect = grid.card_rect(cards.shown_pose(card)[:2])
        _draw_outline(canvas, rect, CURSOR, 3 if order else 6)
        _draw_number(canvas, rect, order, CURSOR)


def draw_beacon(canvas: Canvas, grid: Grid, gap: int) -> None:
    rect = grid.cell_rect(gap)
    _draw_outline(canvas, rect, LIT, 5)
    draw_tag(canvas, rect, tr("here"), LIT)


def _draw_outline(canvas: Canvas, rect: Rect, colour: Colour, line: float) -> None:
    radius = card_art.corner_radius(rect.size)
    canvas.image(shapes.rounded(rect.size, radius, None, colour, canvas.layout.px(line)), rect.center)


def _draw_number(canvas: Canvas, rect: Rect, order: int, colour: Colour) -> None:
    """0 is a dot."""
    px = canvas.layout.px
    at = rect.centerx, rect.centery + px(12)
    canvas.icon("dot", at, 44, DARK_TEXT)
    canvas.icon("ring", at, 46, colour)
    if order:
        canvas.image(lettering.line(str(order), px(24), WHITE, "Black"), at)
    else:
        canvas.icon("dot", at, 18, colour)
