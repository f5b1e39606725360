"""Draws a playthrough's table. It only listens and chases, so input never waits for an animation."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, transform

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.position import Position
from gaps.core.shape import Shape
from gaps.play.events import Event, Moved, Redealt, Rewound, Updated
from gaps.play.hand import movable_cards
from gaps.play.playthrough import Playthrough
from gaps.store.settings import Settings
from gaps.ui.render import card_art, shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.style.theme import BLACK, GOLD, LIT, MOVABLE, Colour
from gaps.ui.table import aids
from gaps.ui.table.card_table import CardTable, Pose
from gaps.ui.table.effects import Effects

_LONG_ENOUGH = 10.0  # seconds, for any card to land
_SHADOW_FROM_HEIGHT = 0.4
_MOST_SHADOWS = 2
_LEAST_TILT, _SETTLING_TILT = 0.5, 2.5
_tilted = lru_cache(maxsize=4)(card_art.tilted)


class TableView:
    """The cards, gaps and effects of a playthrough, and its figures as they count up."""

    def __init__(self, playthrough: Playthrough, settings: Settings) -> None:
        self.cards = CardTable(playthrough.game.board, settings)
        self.effects = Effects(settings)
        self.earlier_board: Board | None = None  # one that the playthrough has left, but is still on show
        self.shows_aids = True  # without them, no card is marked and no gap says what it takes
        self.shaded: Collection[Card] = ()  # cards that are beside the point
        self.shown_score = float(playthrough.score)
        self.shown_home = float(playthrough.game.board.home)
        self._playthrough = playthrough
        self._settings = settings
        playthrough.listen(self._follow)

    @property
    def moving(self) -> bool:
        playthrough = self._playthrough
        counting = (self.shown_score, self.shown_home) != (playthrough.score, playthrough.game.board.home)
        return self.cards.moving or self.effects.moving or counting

    @property
    def shape(self) -> Shape:
        """The shape of the table on show."""
        return (self.earlier_board or self._playthrough.game.board).shape

    @property
    def marks_movable(self) -> bool:
        """Whether the cards that can move are lifted and edged."""
        return self.shows_aids and self._settings.mark_movable and not self.shaded

    def catch_up(self) -> None:
        """Send the cards to where the playthrough has them."""
        self.cards.follow(self._playthrough.game.board)

    def come_to_rest(self) -> None:
        """End every animation at once."""
        self.effects.clear()
        self.update(_LONG_ENOUGH)

    def update(self, seconds: float) -> None:
        self.cards.update(seconds)
        self.effects.update(seconds)
        self.shown_score = timing.approach(self.shown_score, self._playthrough.score, seconds * 0.7, 4)
        self.shown_home = timing.approach(
            self.shown_home, self._playthrough.game.board.home, seconds * 0.7, 0.05
        )

    def draw(
        self, canvas: Canvas, grid: Grid, lit_gaps: Collection[int] = (), borders: Mapping[Card, Colour] = {}
    ) -> None:
        """Draw the home runs, the gaps and the cards. The effects are drawn apart, over any marks."""
        position = self._playthrough.position
        marked = dict.fromkeys(movable_cards(position) if self.marks_movable else (), MOVABLE)
        draw_run_lines(canvas, grid, position.board)
        _draw_gaps(canvas, grid, position, tuple(lit_gaps), self.shows_aids)
        self.draw_cards(canvas, grid, position.board, marked | dict(borders))
        aids.draw_shade(canvas, grid, self.cards, self.shaded, 0.5)

    def draw_cards(
        self, canvas: Canvas, grid: Grid, home_on: Board | None, borders: Mapping[Card, Colour] = {}
    ) -> None:
        """Draw the cards alone, with those that are home on `home_on` in cream."""
        with canvas.table_layer():
            _draw_cards(canvas, grid, self.cards, home_on.kept_cards if home_on else (), borders)

    def _follow(self, event: Event) -> None:
        """Show what has just happened in the playthrough."""
        if isinstance(event, Moved) and event.cards_home > 0:
            self.effects.sparkle(event)
        elif isinstance(event, Redealt | Rewound):
            self.effects.clear()
        if not isinstance(event, Updated):
            self.catch_up()


class _Shown(NamedTuple):
    """A card as it is to be drawn."""

    card: Card
    pose: Pose
    is_home: bool
    border: Colour | None


@reused
def _draw_gaps(canvas: Canvas, grid: Grid, position: Position, lit: tuple[int, ...], labelled: bool) -> None:
    """Draw the gaps: with what each takes, if they are labelled or lit."""
    size = grid.card_size
    for gap in () if position.board.is_won else position.board.gaps:
        at = grid.pixel(place_of(gap))
        if gap in lit:
            _draw_glow(canvas, grid, at, LIT)
        if labelled or gap in lit:
            canvas.image(card_art.gap(canvas, position.fits(gap), size, gap in lit), at)
        else:
            canvas.image(card_art.plain_gap(size, canvas.theme), at)


@reused
def draw_run_lines(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Underline each home run in gold."""
    thickness = max(2, round(grid.pitch_x * 0.036))
    for row, length in enumerate(board.runs):
        if length:
            run = grid.card_rect((0, row)).union(grid.card_rect((board.shape.first_column + length - 1, row)))
            line = shapes.rounded((run.width, thickness), thickness, GOLD)
            canvas.image(line, (run.left, run.bottom + thickness), "topleft")


def _draw_cards(
    canvas: Canvas, grid: Grid, table: CardTable, home: Collection[Card], borders: Mapping[Card, Colour]
) -> None:
    """Draw every card where it is shown. Those that are home are cream."""
    lying: list[tuple[Card, Pose, bool]] = []
    aloft: list[_Shown] = []
    for card in table.poses:
        pose, border = table.shown_pose(card), borders.get(card)
        if border or pose.height or pose.tilt or pose.turn:
            aloft.append(_Shown(card, pose, card in home, border))
        else:
            lying.append((card, pose, card in home))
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
def _draw_lying(canvas: Canvas, grid: Grid, cards: tuple[tuple[Card, Pose, bool], ...]) -> None:
    """Draw the cards that lie flat, which in most frames are as they were."""
    size = grid.card_size
    for card, pose, is_home in cards:
        image = card_art.face(canvas, card, size, is_home)
        canvas.image(image, grid.pixel(pose[:2]), opacity=pose.opacity, shows=card)


@reused
def _draw_aloft(canvas: Canvas, grid: Grid, shown: _Shown, has_shadow: bool, is_smooth: bool) -> None:
    """Draw a card that is edged, lifted, tilted or turning."""
    card, pose, is_home, border = shown
    size, at = grid.card_size, grid.pixel(pose[:2])
    if pose.turn > 0.5:
        canvas.image(_turned(card_art.back(size, _tilt_step(pose)), pose.turn), at)
        return
    image = card_art.face(canvas, card, size, is_home, border)
    if border == LIT:
        _draw_glow(canvas, grid, at, LIT)
    if has_shadow:
        below = at[0], at[1] + size[0] * 0.12 * pose.height
        _draw_glow(canvas, grid, below, BLACK, 0.5 * pose.height * pose.opacity)
    if abs(pose.tilt) > _LEAST_TILT:
        image = _tilted(image, round(pose.tilt)) if is_smooth else transform.rotate(image, pose.tilt)
    canvas.image(_turned(image, pose.turn), at, opacity=pose.opacity, shows=card)


def draw_backs(canvas: Canvas, grid: Grid, shape: Shape) -> None:
    """Cover every cell with a card's back, gaps too, so that nothing can be told of the table."""
    for cell in shape.cells:
        canvas.image(card_art.back(grid.card_size), grid.pixel(place_of(cell)))


def _draw_glow(canvas: Canvas, grid: Grid, at: Point, colour: Colour, opacity: float = 0.9) -> None:
    """Draw a blur of a card's size: its halo, or in black its shadow."""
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
    return transform.scale(image, (max(1, round(image.width * share)), image.height))
