"""The long animations. Each is a function of time alone, so it can be skipped at any moment."""

import math
from collections.abc import Sequence

from gaps.core.board import Board
from gaps.core.cards import ACE, Card
from gaps.core.moves import ROWS
from gaps.core.shape import FULL
from gaps.ui.style.layout import place_of
from gaps.ui.style.timing import arch, ease_in_out, ease_out, lerp, progress
from gaps.ui.table.card_table import Pose, resting

MIDDLE = ((FULL.columns - 1) / 2, (ROWS - 1) / 2)
RIFFLE_START = 0.45
REDEAL_OUT = 1.05
WAVE_END = 1.5
_DECK = (MIDDLE[0], ROWS - 0.78)
_FLIGHT = 0.34
_RING_STRAIGHT = 3.9


def dealing(cards: Sequence[Card], time: float) -> dict[Card, Pose]:
    """All 52 cards fly from the deck to their cells; then the aces lift out."""
    poses = {}
    aces_out = 0
    for cell, card in enumerate(cards):
        pose = _dealt(
            _stacked(_DECK, len(FULL.cells) - cell, len(FULL.cells)),
            cell,
            progress(time, 0.08 + cell * 0.016, _FLIGHT),
        )
        if card.rank == ACE:
            rise = progress(time, 1.3 + aces_out * 0.04, 0.42)
            aces_out += 1
            if rise:
                y = pose.y - 0.75 * ease_in_out(rise)
                pose = Pose(pose.x, y, tilt=(MIDDLE[0] - pose.x) * 2 * rise, height=rise, opacity=1 - rise**3)
        poses[card] = pose
    return poses


def redealing(before: Board, after: Board, staying: set[Card], time: float) -> dict[Card, Pose]:
    """The loose cards collapse into a pile, riffle, and are dealt back."""
    poses = resting(after)
    loose = [card for card in poses if card not in staying]
    for order, card in enumerate(loose):
        share = order / len(loose)
        pile = _stacked(MIDDLE, len(loose) - order, len(loose))
        if time < RIFFLE_START:
            start = Pose(*place_of(before.cell_of(card)))
            pull = progress(time, abs(start.x - MIDDLE[0]) * 0.022, 0.3)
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


def celebrating(board: Board, time: float, spin: float) -> dict[Card, Pose]:
    """A wave runs through the rows; then the cards stream into a ring that has turned by `spin`."""
    poses = {}
    for order, (card, rest) in enumerate(resting(board).items()):
        hop = arch(progress(time, 0.4 + rest.x * 0.05 + rest.y * 0.06, 0.36))
        ring_x, ring_y = _on_ring(order / len(FULL.cards) + spin)
        ring_y += 0.06 * math.sin(order * math.tau / 12 - spin * 50)
        flight = progress(time, WAVE_END + order * 0.014, 0.6)
        joined = ease_in_out(flight)
        x, y = lerp(rest.x, ring_x, joined), lerp(rest.y - 0.28 * hop, ring_y, joined)
        poses[card] = Pose(x, y, height=0.1 * bool(flight))
    return poses


def _on_ring(share: float) -> tuple[float, float]:
    """A point of a racetrack around the results panel, clockwise from the top left, at an even pace."""
    straight, bend = 2 * _RING_STRAIGHT, 7.3  # lengths, in columns
    half, along = divmod(share % 1 * 2 * (straight + bend), straight + bend)
    angle = math.pi * max(0, along - straight) / bend
    x = min(along, straight) - _RING_STRAIGHT + 1.85 * math.sin(angle)
    y = -1.98 * math.cos(angle)
    side = -1 if half else 1
    return MIDDLE[0] + side * x, MIDDLE[1] + 0.08 + side * y


def _stacked(place: tuple[float, float], level: int, levels: int) -> Pose:
    return Pose(
        place[0] + level * 0.0012, place[1] - level * 0.0016, turn=1, height=0.01 + 0.1 * level / levels
    )


def _dealt(start: Pose, cell: int, flight: float) -> Pose:
    end = Pose(*place_of(cell))
    if flight in (0, 1):
        return end if flight else start
    pose = start.towards(end, ease_out(flight))
    return pose._replace(turn=1 - progress(flight, 0.1, 0.7), height=0.2 * (1 - flight) + 0.12)
