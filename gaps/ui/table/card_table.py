"""The cards on screen. They hold no game state: they only chase where a board says they are."""

import math
from typing import NamedTuple

from pygame import Rect

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.store.settings import Settings
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point, place_of

_MOST_TILTING = 3  # turning an image is slow, so a crowd slides straight


class Pose(NamedTuple):
    """A card in table space."""

    x: float
    y: float
    turn: float = 0.0  # 0 is face up, 1 face down
    tilt: float = 0.0  # degrees
    height: float = 0.0  # 0 lies on the table, 1 is held; higher cards are drawn on top
    opacity: float = 1.0

    def towards(self, other: "Pose", amount: float) -> "Pose":
        """Return the pose that lies this far, from 0 to 1, on the way to another."""
        return Pose(*(timing.lerp(a, b, amount) for a, b in zip(self, other, strict=True)))


class _Slide:
    """A card on its way to a cell, leaning as it goes."""

    def __init__(self, start: Pose, end: Pose, lean: float) -> None:
        self.start, self.end, self.lean = start, end, lean
        self.time = 0.0

    def pose(self) -> Pose:
        travel = timing.progress(self.time, 0, timing.SLIDE)
        pose = self.start.towards(self.end, timing.ease_out(travel))
        swing = timing.arch(travel) - 0.22 * timing.arch(
            timing.progress(self.time, timing.SLIDE, timing.SETTLE)
        )
        return pose._replace(tilt=pose.tilt + self.lean * swing, height=max(pose.height, timing.arch(travel)))


class CardTable:
    """Where each card is shown, with its slides, lifts and shakes."""

    def __init__(self, board: Board, settings: Settings) -> None:
        self.poses = resting(board)
        self.lifts: dict[Card, float] = {}
        self._settings = settings
        self._wanted_lifts: dict[Card, float] = {}
        self._slides: dict[Card, _Slide] = {}
        self._shakes: dict[Card, float] = {}

    @property
    def moving(self) -> bool:
        return bool(self._slides or self._shakes) or self.lifts != self._wanted_lifts

    def follow(self, board: Board) -> None:
        """Send every card to its cell, from wherever it is now."""
        ends = resting(board)
        self.poses = {card: self.poses.get(card, end) for card, end in ends.items()}
        if self._settings.reduced_motion:
            self.arrange(ends)
        astray = [card for card, end in ends.items() if self._destination(card) != end]
        for card in astray:
            start, end = self.poses[card], ends[card]
            lean = max(-8, min(8, (start.x - end.x) * 2.5)) if len(astray) <= _MOST_TILTING else 0
            self._slides[card] = _Slide(start if lean else start._replace(tilt=0), end, lean)

    def arrange(self, poses: dict[Card, Pose]) -> None:
        """Put the cards exactly here, as a choreography does on every frame."""
        self.poses = poses
        self._slides.clear()

    def hold(self, card: Card, place: Point) -> None:
        """Put a dragged card at a place in table space."""
        self._slides.pop(card, None)
        before = self.poses[card]
        lean = 0 if self._settings.reduced_motion else max(-9, min(9, (before.x - place[0]) * 40))
        self.poses[card] = Pose(*place, tilt=timing.lerp(before.tilt, lean, 0.3), height=1)

    def lift(self, heights: dict[Card, float]) -> None:
        """Raise these cards a little in their cells, by fractions of a row, and lower the rest."""
        self._wanted_lifts = heights

    def shake(self, card: Card) -> None:
        if not self._settings.reduced_motion:
            self._shakes[card] = 0.0

    def rect(self, grid: Grid, card: Card) -> Rect:
        """Return where a card is shown now: lifted, shaking or on its way."""
        return grid.card_rect(self.shown_pose(card)[:2])

    def shown_pose(self, card: Card) -> Pose:
        """Return a card's pose with its lift and its shake."""
        pose = self.poses[card]
        if card not in self.lifts and card not in self._shakes:
            return pose
        shaken = self._shakes.get(card, 0.0) / timing.SHAKE
        wobble = 0.09 * math.sin(shaken * 6 * math.pi) * (1 - shaken)
        return pose._replace(x=pose.x + wobble, y=pose.y - self.lifts.get(card, 0.0))

    def update(self, seconds: float) -> None:
        """Advance the slides, the shakes and the lifts."""
        for card, slide in list(self._slides.items()):
            slide.time += seconds
            self.poses[card] = slide.pose()
            if slide.time >= timing.SLIDE + timing.SETTLE:
                self.poses[card] = self._slides.pop(card).end
        self._shakes = {
            card: age + seconds for card, age in self._shakes.items() if age + seconds < timing.SHAKE
        }
        lifts = {
            card: timing.approach(
                self.lifts.get(card, 0), self._wanted_lifts.get(card, 0), seconds * 2, 0.003
            )
            for card in self.lifts | self._wanted_lifts
        }
        self.lifts = {card: lift for card, lift in lifts.items() if lift}

    def _destination(self, card: Card) -> Pose:
        return self._slides[card].end if card in self._slides else self.poses[card]


def resting(board: Board) -> dict[Card, Pose]:
    """Return each card's pose when it lies in its cell."""
    return {card: Pose(*place_of(cell)) for cell, card in board.placed()}
