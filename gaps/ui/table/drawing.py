"""Draws the table: gaps, home runs and cards."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.position import Position
from gaps.core.shape import Shape
from gaps.ui.render import card_art, gap_art, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Grid, place_of
from gaps.ui.style.theme import BLACK, GOLD, LIT, WHITE, Colour
from gaps.ui.table.card_table import CardTable, Pose

_SHADOW_FROM_HEIGHT = 0.4
_MOST_SHADOWS = 2
_LEAST_TILT, _SETTLING_TILT = 0.5, 2.5
_tilted = lru_cache(maxsize=4)(card_art.tilted)


class _Shown(NamedTuple):
    """A card as it is to be drawn."""

    card: Card
    pose: Pose
    paper: Colour
    border: Colour | None


@reused
def draw_gaps(
    canvas: Canvas, grid: Grid, position: Position, lit: tuple[int, ...] = (), labelled: bool = True
) -> None:
    """Draw the gaps: with what each takes, if they are labelled or lit."""
    size = grid.card_size
    for gap in () if position.board.is_won else position.board.gaps:
        at = grid.pixel(place_of(gap))
        if gap in lit:
            draw_glow(canvas, grid, at, LIT)
        if labelled or gap in lit:
            canvas.image(gap_art.gap(canvas, position.fits(gap), size, gap in lit), at)
        else:
            canvas.image(gap_art.plain(size, canvas.theme), at)


@reused
def draw_run_lines(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Underline each home run in gold."""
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
) -> None:
    """Draw every card where it is shown. Those that are home are cream."""
    home_paper = canvas.theme.home_paper
    lying: list[tuple[Card, Pose, Colour]] = []
    aloft: list[_Shown] = []
    for card, pose in table.shown_poses():
        border = borders.get(card)
        stock = home_paper if card in home else WHITE
        if border or pose.height or pose.tilt or pose.turn:
            aloft.append(_Shown(card, pose, stock, border))
        else:
            lying.append((card, pose, stock))
    _draw_lying(canvas, grid, tuple(lying))
    aloft = _in_view(aloft)
    aloft.sort(key=lambda shown: (shown.pose.height, shown.border == LIT))
    has_shadows = sum(shown.pose.height > _SHADOW_FROM_HEIGHT for shown in aloft) <= _MOST_SHADOWS
    # Smooth turning costs nine times as much, so one card gets it: one that is held, or else settling.
    slow = [shown for shown in aloft if shown.pose.height >= 1 or abs(shown.pose.tilt) < _SETTLING_TILT]
    smooth = max(slow, key=lambda shown: (shown.pose.height >= 1, abs(shown.pose.tilt)), default=None)
    for shown in aloft:
        has_shadow = has_shadows and shown.pose.height > _SHADOW_FROM_HEIGHT
        _draw_aloft(canvas, grid, shown, has_shadow, shown is smooth)


@reused
def _draw_lying(canvas: Canvas, grid: Grid, cards: tuple[tuple[Card, Pose, Colour], ...]) -> None:
    size = grid.card_size
    for card, pose, stock in cards:
        image = card_art.face(card, size, stock, canvas.inks[card.suit], None)
        canvas.image(image, grid.pixel(pose[:2]), opacity=pose.opacity, shows=card)


@reused
def _draw_aloft(canvas: Canvas, grid: Grid, shown: _Shown, has_shadow: bool, is_smooth: bool) -> None:
    """Draw a card that is edged, lifted, tilted or turning."""
    card, pose, stock, border = shown
    size, at = grid.card_size, grid.pixel(pose[:2])
    if pose.turn > 0.5:
        canvas.image(_turned(card_art.back(size, _tilt_step(pose)), pose.turn), at)
        return
    image = card_art.face(card, size, stock, canvas.inks[card.suit], border)
    if border == LIT:
        draw_glow(canvas, grid, at, LIT)
    if has_shadow:
        below = at[0], at[1] + size[0] * 0.12 * pose.height
        draw_glow(canvas, grid, below, BLACK, 0.5 * pose.height * pose.opacity)
    if abs(pose.tilt) > _LEAST_TILT:
        image = _tilted(image, round(pose.tilt)) if is_smooth else pygame.transform.rotate(image, pose.tilt)
    canvas.image(_turned(image, pose.turn), at, opacity=pose.opacity, shows=card)


def draw_backs(canvas: Canvas, grid: Grid, shape: Shape) -> None:
    """Cover every cell with a card's back, gaps too, so that nothing can be told of the table."""
    for cell in shape.cells:
        canvas.image(card_art.back(grid.card_size), grid.pixel(place_of(cell)))


def draw_glow(
    canvas: Canvas, grid: Grid, at: tuple[float, float], colour: Colour, opacity: float = 0.9
) -> None:
    size = grid.card_size
    canvas.image(shapes.glow(size, max(2, size[0] // 5), colour), at, opacity=opacity)


def _tilt_step(pose: Pose) -> int:
    """Round a tilt, so that a pile of backs can share a few turned images."""
    return round(pose.tilt / 4) * 4


def _in_view(cards: list[_Shown]) -> list[_Shown]:
    """Return the cards without the backs that a pile hides."""
    backs = sorted((shown for shown in cards if shown.pose.turn == 1), key=lambda shown: shown.pose.height)
    tops = {(round(top.pose.x * 30), round(top.pose.y * 40), _tilt_step(top.pose)): top for top in backs}
    return [shown for shown in cards if shown.pose.turn != 1] + list(tops.values())


def _turned(image: Surface, turn: float) -> Surface:
    """Return an image narrowed, as a card is while it turns over."""
    share = abs(1 - 2 * turn)
    if share > 0.97:
        return image
    return pygame.transform.scale(image, (max(1, round(image.width * share)), image.height))
