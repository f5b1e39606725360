"""Marks laid over the cards to help a player think."""

import math
from collections.abc import Iterable

from pygame import Rect

from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.shape import FULL
from gaps.ui.match import Match
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Point, place_of
from gaps.ui.style.theme import CURSOR, DARK_TEXT, LIT, NEIGHBOUR, WARNING, WHITE, Colour

_NEIGHBOUR_RING = (153, 101, 255)


def draw_neighbours(canvas: Canvas, match: Match, card: Card, neighbours: Iterable[Card | None]) -> None:
    px = canvas.layout.px
    for neighbour in filter(None, neighbours):
        rect = canvas.layout.grid.card_rect(match.table.shown_pose(neighbour)[:2]).inflate(
            2 * px(3), 2 * px(3)
        )
        ring = shapes.rounded(
            rect.size, card_art.corner_radius(rect.size) + px(2), None, _NEIGHBOUR_RING, px(4)
        )
        canvas.image(ring, rect.center)
        label = "below" if neighbour == FULL.below(card) else "above"
        draw_tag(canvas, match.game.board.cell_of(neighbour), label, NEIGHBOUR)


def draw_preview(canvas: Canvas, cell: int, takes: tuple[Card, ...]) -> None:
    """What the gap that this card leaves would take."""
    if not takes:
        draw_tag(canvas, cell, "then dead", WARNING)
    elif len(takes) > 2:
        draw_tag(canvas, cell, "then any 2", WHITE)
    else:
        draw_tag(canvas, cell, "then", WHITE, takes)


def draw_last_move(canvas: Canvas, game: Game) -> None:
    """A ring where the card was and a bead where it is."""
    if isinstance(move := game.last_step, Move):
        origin = game.position_at(game.place - 1).board.cell_of(move.card)
        canvas.icon("ring", _rect(canvas, origin).midtop, 13, WHITE)
        canvas.icon("bead", _rect(canvas, move.cell).midtop, 17, WHITE)


def draw_cursor(canvas: Canvas, cell: int) -> None:
    rect, line = _rect(canvas, cell), canvas.layout.px(6)
    canvas.image(shapes.brackets(rect.inflate(4 * line, 4 * line).size, line, CURSOR), rect.center)


def draw_trail(canvas: Canvas, start: int, end: int, drawn: float) -> None:
    """Beads in an arc from a hinted card to its gap."""
    grid = canvas.layout.grid
    (x0, y0), (x1, y1) = grid.pixel(place_of(start)), grid.pixel(place_of(end))
    length = math.hypot(x1 - x0, y1 - y0)
    bow = min(length * 0.2, grid.pitch_y * 0.45) * abs(x1 - x0) / length
    beads = max(6, round(length / (grid.pitch_x * 0.22)))
    ends = _rect(canvas, start), _rect(canvas, end)
    for bead in range(round(beads * drawn)):
        t = bead / beads
        at: Point = x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - bow * math.sin(math.pi * t)
        if not any(rect.collidepoint(at) for rect in ends):
            canvas.icon("bead", at, 10 + round(8 * t), LIT)


def _rect(canvas: Canvas, cell: int) -> Rect:
    return canvas.layout.grid.card_rect(place_of(cell))


def draw_tag(canvas: Canvas, cell: int, label: str, fill: Colour, cards: tuple[Card, ...] = ()) -> None:
    """A small label across the foot of a card."""
    px = canvas.layout.px
    parts = [lettering.line(label + " " * bool(cards), px(17), DARK_TEXT, "Bold")]
    for card in cards:
        ink = canvas.inks[card.suit]
        parts += [
            lettering.line(f" {card.label}", px(18), ink, "Bold"),
            card_art.suit(card.suit, px(15), ink),
        ]
    tag = Rect(0, 0, sum(part.width for part in parts) + 2 * px(9), px(25))
    tag.center = _rect(canvas, cell).move(0, -px(5)).midbottom
    tag.clamp_ip(canvas.layout.window)
    canvas.box(tag, fill, 12, DARK_TEXT, 1.5)
    x = tag.left + px(9)
    for part in parts:
        x = canvas.image(part, (x, tag.centery), "midleft", shows=label if part is parts[0] else None).right
