"""The long animations. Each is a function of time alone, so it can be skipped at any moment."""

import math
from collections.abc import Collection, Mapping

from gaps.core.board import Board
from gaps.core.cards import ACE, Card
from gaps.core.moves import ROWS
from gaps.core.shape import Shape
from gaps.ui.style.layout import Point, place_of
from gaps.ui.style.timing import SLIDE, arch, ease_in_out, ease_out, lerp, progress
from gaps.ui.table.card_table import Pose, resting

RIFFLE_START = 0.45
REDEAL_OUT = 1.05
WAVE_END = 1.5
SWEEP_END = 2.5
_FLIGHT, _BETWEEN_CARDS = 0.34, 0.016
_RING_STRAIGHT = 3.9


def middle(shape: Shape) -> Point:
    """Return the centre of a table, in table space."""
    return (shape.columns - 1) / 2, (ROWS - 1) / 2


def deal_length(shape: Shape) -> float:
    """Return how many seconds `dealing` takes."""
    return _aces_leave(shape) + 0.55


def dealing(board: Board, pack: Mapping[Card, int], time: float) -> dict[Card, Pose]:
    """Return the poses of a deal: the pack flies to its cells, and then the Aces leave or head the rows."""
    shape, poses, aces_out = board.shape, {}, 0
    across = middle(shape)[0]
    for order, (card, cell) in enumerate(pack.items()):
        deck = _stacked((across, ROWS - 0.78), len(pack) - order, len(pack))
        pose = _dealt(deck, cell, progress(time, 0.08 + order * _BETWEEN_CARDS, _FLIGHT))
        if card.rank == ACE:
            rise = progress(time, _aces_leave(shape) + aces_out * 0.04, 0.42)
            aces_out += 1
            if shape.fixed_heads:
                head = Pose(*place_of(board.cell_of(card)))
                pose = pose.towards(head, ease_in_out(rise))._replace(height=max(pose.height, arch(rise)))
            elif rise:
                y = pose.y - 0.75 * ease_in_out(rise)
                pose = Pose(pose.x, y, tilt=(across - pose.x) * 2 * rise, height=rise, opacity=1 - rise**3)
        poses[card] = pose
    return poses


def _aces_leave(shape: Shape) -> float:
    """Return the time in a deal at which the Aces leave."""
    return 0.468 + ROWS * shape.top * _BETWEEN_CARDS


def redealing(before: Board, after: Board, staying: Collection[Card], time: float) -> dict[Card, Pose]:
    """Return the poses of a redeal: the loose cards collapse into a pile, riffle, and are dealt back."""
    poses, centre = resting(after), middle(after.shape)
    loose = [card for card in poses if card not in staying]
    for order, card in enumerate(loose):
        share = order / len(loose)
        pile = _stacked(centre, len(loose) - order, len(loose))
        if time < RIFFLE_START:
            start = Pose(*place_of(before.cell_of(card)))
            pull = progress(time, abs(start.x - centre[0]) * 0.022, 0.3)
            poses[card] = start.towards(pile, ease_in_out(pull))._replace(turn=min(1, pull * 1.6))
        elif time < REDEAL_OUT:
            side = 1 if order % 2 else -1
            split = ease_out(progress(time, RIFFLE_START, 0.14))
            fall = progress(time, RIFFLE_START + 0.16 + (1 - share) * 0.32, 0.11)
            apart = split * (1 - fall)
            x, y = pile.x + side * 0.95 * apart, pile.y - 0.12 * apart - 0.1 * arch(fall)
            poses[card] = pile._replace(x=x, y=y, tilt=-side * 14 * apart)
        else:
            poses[card] = _dealt(
                pile, after.cell_of(card), progress(time, REDEAL_OUT + share * 0.44, _FLIGHT)
            )
    return poses


def sweeping(before: Board, won: Board, time: float) -> dict[Card, Pose]:
    """Return the poses of a cleared table: the last card lands, a wave runs, and the rows are swept off."""
    poses = {}
    for card, rest in resting(won).items():
        pose = Pose(*place_of(before.cell_of(card))).towards(rest, ease_out(progress(time, 0, SLIDE)))
        hop = arch(progress(time, 0.25 + rest.x * 0.04 + rest.y * 0.05, 0.34))
        swept = progress(time, SWEEP_END - 0.6 + rest.y * 0.05, 0.42) ** 2
        x = pose.x + 5 * swept * (1 if rest.y % 2 else -1)
        poses[card] = Pose(x, pose.y - 0.22 * hop, height=0.1 * (pose != rest), opacity=1 - swept)
    return poses


def celebrating(board: Board, time: float, spin: float, stretch: float) -> dict[Card, Pose]:
    """Return the poses of a win: a wave runs through the rows, which stream into a ring turned by `spin`.

    `stretch` is how many of this table's columns make one of the full table's.
    """
    poses, (middle_x, middle_y) = {}, middle(board.shape)
    rests = resting(board)
    for order, (card, rest) in enumerate(rests.items()):
        hop = arch(progress(time, 0.4 + rest.x * 0.05 + rest.y * 0.06, 0.36))
        ring_x, ring_y = _on_ring(order / len(rests) + spin)
        ring_x, ring_y = middle_x + ring_x * stretch, middle_y + ring_y
        ring_y += 0.06 * math.sin(order * math.tau / 12 - spin * 50)
        flight = progress(time, WAVE_END + order * 0.014, 0.6)
        joined = ease_in_out(flight)
        x, y = lerp(rest.x, ring_x, joined), lerp(rest.y - 0.28 * hop, ring_y, joined)
        poses[card] = Pose(x, y, height=0.1 * bool(flight))
    return poses


def _on_ring(share: float) -> tuple[float, float]:
    """Return a point of a racetrack round the results, clockwise from the top left, at an even pace."""
    straight, bend = 2 * _RING_STRAIGHT, 7.3  # lengths, in columns
    half, along = divmod(share % 1 * 2 * (straight + bend), straight + bend)
    angle = math.pi * max(0, along - straight) / bend
    x = min(along, straight) - _RING_STRAIGHT + 1.85 * math.sin(angle)
    y = -1.98 * math.cos(angle)
    side = -1 if half else 1
    return side * x, 0.08 + side * y


def _stacked(place: tuple[float, float], level: int, levels: int) -> Pose:
    """Return the pose of a card in a face-down pile."""
    return Pose(
        place[0] + level * 0.0012, place[1] - level * 0.0016, turn=1, height=0.01 + 0.1 * level / levels
    )


def _dealt(start: Pose, cell: int, flight: float) -> Pose:
    """Return the pose of a card that flies from a pile to its cell, turning over."""
    end = Pose(*place_of(cell))
    if flight in (0, 1):
        return end if flight else start
    pose = start.towards(end, ease_out(flight))
    return pose._replace(turn=1 - progress(flight, 0.1, 0.7), height=0.2 * (1 - flight) + 0.12)
