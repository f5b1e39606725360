"""Draws the table: gaps, home runs and cards."""

from collections.abc import Collection, Mapping

import pygame
from pygame import Surface

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.position import Position
from gaps.core.shape import Shape
from gaps.ui.render import card_art, gap_art, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, place_of
from gaps.ui.style.theme import BLACK, GOLD, LIT, WHITE, Colour
from gaps.ui.table.card_table import CardTable, Pose

_SHADOW_FROM_HEIGHT = 0.4
_MOST_SHADOWS = 2
_LEAST_TILT = 0.4


def draw_gaps(canvas: Canvas, grid: Grid, position: Position, lit: Collection[int] = ()) -> None:
    for gap in () if position.board.is_won else position.board.gaps:
        at = grid.pixel(place_of(gap))
        if gap in lit:
            draw_glow(canvas, grid, at, LIT)
        canvas.image(gap_art.gap(canvas, position.fits(gap), grid.card_size, gap in lit), at)


def draw_run_lines(canvas: Canvas, grid: Grid, board: Board) -> None:
    thickness = max(2, round(grid.pitch_x * 0.036))
    for row, length in enumerate(board.runs):
        if length:
            run = grid.card_rect((0, row)).union(grid.card_rect((board.shape.first_column + length - 1, row)))
            line = shapes.rounded((run.width, thickness), thickness, GOLD)
            canvas.image(line, (run.left, run.bottom + thickness), "topleft")


def draw_cards(
    canvas: Canvas,
    grid: Grid,
    table: CardTable,
    home: Collection[Card],
    borders: Mapping[Card, Colour],
    paper: Colour,
) -> None:
    """Home cards are cream, cards with a border white, and the rest on `paper`."""
    size = grid.card_size
    poses = _in_view([(card, table.shown_pose(card)) for card in table.poses])
    poses.sort(key=lambda entry: (entry[1].height, borders.get(entry[0]) == LIT))
    raised = [card for card, pose in poses if pose.height > _SHADOW_FROM_HEIGHT]
    shadowed = raised if len(raised) <= _MOST_SHADOWS else []
    most_tilted = max(poses, key=lambda entry: (entry[1].height >= 1, abs(entry[1].tilt)))[0]
    for card, pose in poses:
        at, border = grid.pixel((pose.x, pose.y)), borders.get(card)
        if pose.turn > 0.5:
            canvas.image(_turned(card_art.back(size, _tilt_step(pose)), pose.turn), at)
            continue
        stock = canvas.theme.home_paper if card in home else WHITE if border else paper
        image = card_art.face(card, size, stock, canvas.inks[card.suit], border)
        if border == LIT:
            draw_glow(canvas, grid, at, LIT)
        if card in shadowed:
            below = at[0], at[1] + size[0] * 0.12 * pose.height
            draw_glow(canvas, grid, below, BLACK, 0.5 * pose.height * pose.opacity)
        if abs(pose.tilt) > _LEAST_TILT:
            # Smooth turning costs seven times as much, so one card a frame gets it.
            image = (card_art.tilted if card == most_tilted else pygame.transform.rotate)(image, pose.tilt)
        canvas.image(_turned(image, pose.turn), at, opacity=pose.opacity, shows=card)


def draw_backs(canvas: Canvas, grid: Grid, shape: Shape) -> None:
    """In the gaps too, so that nothing can be told of the table."""
    for cell in shape.cells:
        canvas.image(card_art.back(grid.card_size), grid.pixel(place_of(cell)))


def draw_glow(
    canvas: Canvas, grid: Grid, at: tuple[float, float], colour: Colour, opacity: float = 0.9
) -> None:
    size = grid.card_size
    canvas.image(shapes.glow(size, max(2, size[0] // 5), colour), at, opacity=opacity)


def _tilt_step(pose: Pose) -> int:
    """Whole steps of tilt let a pile of backs share a few turned images."""
    return round(pose.tilt / 4) * 4


def _in_view(poses: list[tuple[Card, Pose]]) -> list[tuple[Card, Pose]]:
    """Leaves out the backs that a pile hides."""
    backs = sorted((entry for entry in poses if entry[1].turn == 1), key=lambda entry: entry[1].height)
    tops = {(round(pose.x * 30), round(pose.y * 40), _tilt_step(pose)): (card, pose) for card, pose in backs}
    return [entry for entry in poses if entry[1].turn != 1] + list(tops.values())


def _turned(image: Surface, turn: float) -> Surface:
    """Narrowed, as a card is while it turns over."""
    share = abs(1 - 2 * turn)
    if share > 0.97:
        return image
    return pygame.transform.scale(image, (max(1, round(image.width * share)), image.height))
