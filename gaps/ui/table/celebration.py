"""The show after a win: a wave, a ring of dancing cards, fireworks and confetti."""

import random
from collections.abc import Callable

from gaps.core.board import Board
from gaps.core.shape import FULL
from gaps.language import tr
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.theme import DARK_TEXT, GOLD
from gaps.ui.table import choreography
from gaps.ui.table.effects import PARTY_COLOURS
from gaps.ui.table.view import TableView

_LAST_CARD_LANDS = timing.SLIDE + timing.SETTLE
_BANNER_DUE = choreography.WAVE_END + 0.7
_END = timing.WIN_SHOW + timing.WIN_ENCORE
_FIREWORK_EVERY = 0.3


class Celebration:
    """The show on a won table, from its last card's landing."""

    def __init__(self, view: TableView, board: Board, sound: Callable[[str], None]) -> None:
        self._view = view
        self._board = board
        self._stretch = 1.0
        self._sound = sound
        self._time = 0.0
        self._spin = 0.0
        self._next_firework = choreography.WAVE_END
        self._random = random.Random(board.home)
        view.effects.confetti(100, over=timing.WIN_SHOW)

    @property
    def moving(self) -> bool:
        """Whether it goes on. The ring winds down, so that a window left open uses no CPU."""
        return self._time < _END

    def update(self, seconds: float) -> None:
        """Turn the ring, and let off the next firework when it is due."""
        if not self.moving:
            return
        self._time += seconds
        wound_up = timing.progress(self._time, choreography.WAVE_END, 0.6)
        self._spin += seconds * 0.12 * wound_up * (1 - timing.progress(self._time, 0, _END)) ** 2
        if self._time > _LAST_CARD_LANDS:
            self._view.cards.arrange(
                choreography.celebrating(self._board, self._time, self._spin, self._stretch)
            )
        if self._next_firework <= self._time < timing.WIN_SHOW:
            self._next_firework += _FIREWORK_EVERY
            place = (
                choreography.middle(self._board.shape)[0] + self._random.uniform(-4, 4),
                self._random.uniform(0.3, 2.5),
            )
            self._view.effects.burst(place, 18, 2.2, 0, self._random.choice(PARTY_COLOURS))
            self._sound("firework")

    def draw(self, canvas: Canvas, banner: float) -> None:
        """Draw the show, with the banner at that opacity."""
        grid = canvas.layout.grid(self._board.shape)
        self._stretch = canvas.layout.grid(FULL).pitch_x / grid.pitch_x
        self._view.draw_cards(canvas, grid, self._board)
        self._view.effects.draw(canvas, grid)
        if self._time > _BANNER_DUE and banner:
            with canvas.faded(banner):
                self._draw_banner(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        """Drop the letters in one by one, and keep them bobbing."""
        grid = canvas.layout.grid(FULL)
        letters = [
            lettering.outlined(char, round(grid.pitch_x * 1.55), GOLD, DARK_TEXT) for char in tr("YOU WIN!")
        ]
        overlap = round(grid.pitch_x * 0.15)
        x, y = grid.pixel(choreography.middle(FULL))
        x -= sum(letter.width - overlap for letter in letters) / 2
        for index, letter in enumerate(letters):
            arrived = timing.progress(self._time, _BANNER_DUE + index * 0.06, 0.4)
            bob = timing.arch((self._time * 1.2 - index * 0.09) % 1.2 * 2)
            rise = (1 - timing.overshoot(arrived)) * 0.7 + 0.1 * bob
            canvas.image(letter, (x, y - rise * grid.pitch_y), "midleft", min(1.0, arrived * 3))
            x += letter.width - overlap
