"""Marks laid over the cards to help a player think. A mark on a card goes wherever the card is shown."""

import math
from collections.abc import Iterable

from pygame import Rect

from gaps.core.cards import Card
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


def draw_outline(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """Edge a card or a gap, over any edge that it has."""
    canvas.image(card_art.edge(rect.size, colour), rect.center)


def draw_neighbours(canvas: Canvas, grid: Grid, cards: CardTable, neighbours: Iterable[Card]) -> None:
    """Outline cards in violet: inside the edge of one that can move, so that both show."""
    for card in neighbours:
        inset = canvas.layout.px(9) * (card in cards.lifts)
        draw_outline(canvas, cards.rect(grid, card).inflate(-inset, -inset), NEIGHBOUR_RING)


def draw_dead_end(canvas: Canvas, rect: Rect) -> None:
    """Tag a card that would leave a dead gap."""
    draw_tag(canvas, rect, tr("then dead"), WARNING)


def draw_look_ahead(canvas: Canvas, grid: Grid, cards: CardTable, chain: GapChain) -> None:
    """Number the cards that would follow one another into a gap, and tag the one after which it is dead."""
    draw_outline(canvas, grid.cell_rect(chain.moves[0].cell), LIT)
    _draw_numbered(canvas, grid, cards, dict.fromkeys(move.card for move in chain.moves), LIT)
    if chain.dies:
        draw_dead_end(canvas, cards.rect(grid, chain.moves[-1].card))


def draw_pin(canvas: Canvas, grid: Grid, cards: CardTable, pinned: Card, blockers: Iterable[Card]) -> None:
    """Outline a pinned card, and number those in its way."""
    draw_outline(canvas, cards.rect(grid, pinned), CURSOR)
    canvas.icon("bead", cards.rect(grid, pinned).midtop, 26, CURSOR)
    _draw_numbered(canvas, grid, cards, blockers, CURSOR)


def draw_last_move(canvas: Canvas, grid: Grid, cards: CardTable, game: Game) -> None:
    """Put a ring where the last card moved was, and a bead on it."""
    if isinstance(move := game.last_step, Move):
        origin = game.position_at(game.place - 1).board.cell_of(move.card)
        canvas.icon("ring", grid.cell_rect(origin).midtop, 13, WHITE)
        canvas.icon("bead", cards.rect(grid, move.card).midtop, 17, WHITE)


def draw_cursor(canvas: Canvas, rect: Rect) -> None:
    """Bracket the card or the gap that the keys or the gamepad point at."""
    line = canvas.layout.px(6)
    canvas.image(shapes.brackets(rect.inflate(4 * line, 4 * line).size, line, CURSOR), rect.center)


def draw_trail(canvas: Canvas, grid: Grid, start: int, end: int, drawn: float) -> None:
    """Lay beads in an arc from a hinted card to its gap."""
    (x0, y0), (x1, y1) = grid.pixel(place_of(start)), grid.pixel(place_of(end))
    length = math.hypot(x1 - x0, y1 - y0)
    bow = min(length * 0.2, grid.pitch_y * 0.45) * abs(x1 - x0) / length
    beads = max(6, round(length / (grid.pitch_x * 0.22)))
    ends = grid.cell_rect(start), grid.cell_rect(end)
    for bead in range(round(beads * drawn)):
        t = bead / beads
        at: Point = x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - bow * math.sin(math.pi * t)
        if not any(rect.collidepoint(at) for rect in ends):
            canvas.icon("bead", at, round((10 + 8 * t) * min(1, grid.pitch_x / canvas.layout.px(80))), LIT)


def draw_tag(canvas: Canvas, card_rect: Rect, label: str, fill: Colour, cards: tuple[Card, ...] = ()) -> None:
    """Put a small label across the foot of a card."""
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
    tag.clamp_ip(canvas.layout.window.inflate(-px(16), 0))
    canvas.box(tag, fill, 12, DARK_TEXT, 1.5)
    x = tag.left + px(9)
    for part in parts:
        x = canvas.image(part, (x, tag.centery), "midleft", shows=label if part is parts[0] else None).right


def draw_shade(canvas: Canvas, grid: Grid, cards: CardTable, shaded: Iterable[Card], opacity: float) -> None:
    """Darken cards, each with its edge if it has one."""
    for card in shaded:
        rect = cards.rect(grid, card)
        size = card_art.edge(rect.size, LIT).size if card in cards.lifts else rect.size
        shade = shapes.rounded(size, card_art.corner_radius(size), canvas.theme.well)
        canvas.image(shade, rect.center, opacity=opacity)


def draw_beacon(canvas: Canvas, grid: Grid, gap: int) -> None:
    """Point out the gap that a hint is about."""
    draw_outline(canvas, grid.cell_rect(gap), LIT)
    draw_tag(canvas, grid.cell_rect(gap), tr("here"), LIT)


def _draw_numbered(
    canvas: Canvas, grid: Grid, cards: CardTable, order: Iterable[Card], colour: Colour
) -> None:
    """Outline cards, and number them low down, clear of their ranks and faces."""
    px = canvas.layout.px
    for number, card in enumerate(order, 1):
        rect = cards.rect(grid, card)
        at = rect.left + px(17), rect.bottom - px(33)
        draw_outline(canvas, rect, colour)
        canvas.icon("dot", at, 36, DARK_TEXT)
        canvas.icon("dot", at, 32, colour)
        canvas.image(lettering.line(str(number), px(23), DARK_TEXT, "Black"), at, shows=str(number))
