"""The review's header: the chance of winning over the game, the costly moves, and each redeal's luck."""

import math
from collections.abc import Callable
from itertools import accumulate

from pygame import Rect

from gaps.core.moves import Move
from gaps.language import tr
from gaps.play.replay import Replay
from gaps.play.wording import review as words
from gaps.solver.analysis import Analysis
from gaps.solver.client.review import Review
from gaps.ui.modes.parts.explanation import COSTLY
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import DARK_TEXT, GOLD, GOOD, NEIGHBOUR, WHITE, Colour

EXTRA_HEIGHT = 72  # over that of other headers
_REDEAL_WIDTH = 0.15  # of all the moves' width together
_LABELLED_FROM, _NEAR = 76, 16  # units


def plot_area(layout: Layout) -> Rect:
    """Return where the curve goes. Its scale is at the left, and the rounds' names are below."""
    header = layout.header
    return Rect(
        header.left + layout.px(62),
        header.top + layout.px_down(48),
        header.width - layout.px(74),
        layout.px_down(68),
    )


class ChanceGraph(Header):
    """A click or a drag on it goes to that place in the game."""

    def __init__(
        self, mode: Mode, name: str, replay: Replay, review: Review, go_to: Callable[[int], None]
    ) -> None:
        self._mode, self._name, self._replay, self._review, self._go_to = mode, name, replay, review, go_to
        steps = replay.played.history
        widths = [1 if isinstance(step, Move) else max(1, _REDEAL_WIDTH * len(steps)) for step in steps]
        whole = sum(widths) or 1
        self._across = tuple(width / whole for width in accumulate(widths, initial=0))  # of each place

    def instruction(self) -> str:
        if self._review.failed and not self._review.is_settled:
            return tr("This game cannot be reviewed just now.")
        analysis = self._review.analysis
        return (analysis and words.summary(analysis)) or tr("Looking at your game…")

    def summary(self) -> str:
        luck = map(words.luck, self._review.analysis.luck if self._review.analysis else ())
        return " ".join([tr("Review: {game}.", game=self._name), self.instruction(), *luck, self._quality()])

    def aside(self) -> str:
        return self._quality() and f"{self._quality()}."

    def is_clickable(self, at: Point) -> bool | None:
        return self._is_on_graph(at) or None

    def click(self, at: Point) -> None:
        self.drag(at, at)

    def drag(self, start: Point, at: Point) -> None:
        """Go to the nearest place. A costly move draws a click to itself."""
        if self._is_on_graph(start):
            layout, analysis = self._mode.shell.layout, self._review.analysis
            pull = {
                each.place: layout.px(_NEAR) for each in (analysis.costly if analysis else ()) if start == at
            }
            distances = [abs(x - at[0]) - pull.get(n, 0) for n, x in enumerate(self._xs(plot_area(layout)))]
            self._go_to(distances.index(min(distances)))

    def draw(self, canvas: Canvas) -> None:
        header, px, soft = canvas.layout.header, canvas.layout.px, canvas.theme.soft_text
        plot, y = plot_area(canvas.layout), header.top + px(18)
        xs, analysis = self._xs(plot), self._review.analysis
        aside = canvas.text(
            self._quality() or self._name, (header.right, y), 18, soft, "midright", widest=px(380)
        )
        room = aside.left - header.left - px(20)
        canvas.text(self.instruction(), (header.left, y), 23, GOLD, weight="Bold", widest=room)
        canvas.box(plot.inflate(px(24), px(12)), canvas.theme.well, 8)
        for report in self._review.rounds:
            left, right = xs[report.first], xs[report.last]
            _draw_label(canvas, tr("Round {n}", n=report.number), left, right, soft)
            if report.last_winnable is not None:
                proved = Rect(left, plot.bottom + px(2), xs[report.last_winnable] - left, px(3))
                canvas.box(proved, GOOD, 1)
        canvas.box(
            Rect(xs[self._replay.place] - px(1), plot.top - px(6), px(2.5), plot.height + px(12)), WHITE, 1
        )
        if analysis:
            self._draw_analysis(canvas, plot, xs, analysis)

    def _draw_analysis(self, canvas: Canvas, plot: Rect, xs: list[int], analysis: Analysis) -> None:
        px, chances = canvas.layout.px, analysis.chances
        highest = max(*chances, *(each.better_chance for each in analysis.costly), 0.01)
        top = min(1, math.ceil(highest * 21) / 20)

        def y(chance: float) -> int:
            return round(plot.bottom - plot.height * chance / top)

        for figure, level in ((top, plot.top + px(3)), (0, plot.bottom - px(3))):
            scale = tr("{n}%", n=round(100 * figure))
            canvas.text(
                scale, (plot.left - px(17), level), 14, canvas.theme.soft_text, "midright", widest=px(44)
            )
        rounds = tuple(
            tuple(
                (xs[place] - plot.left, y(chances[place]) - plot.top)
                for place in range(each.first, each.last + 1)
            )
            for each in self._review.rounds
        )
        corner = "topleft" if chances[-1] > chances[0] else "topright"  # the emptier
        canvas.text(
            tr("Your chance of winning"),
            getattr(plot.inflate(-px(24), 0), corner),
            15,
            canvas.theme.soft_text,
            corner,
        )
        canvas.image(shapes.curves(rounds, plot.size, px(2.5), GOLD), plot.center)
        for luck in analysis.luck:
            left, right, (high, low) = xs[luck.place - 1], xs[luck.place], sorted(map(y, luck[1:]))
            canvas.box(Rect(left, y(luck.expected) - px(1), (right - left) / 2, px(2)), NEIGHBOUR, 1)
            canvas.box(
                Rect((left + right) / 2 - px(5), high - px(1), px(10), low - high + px(2)), NEIGHBOUR, 2
            )
            canvas.box(
                Rect((left + right) / 2, y(luck.dealt) - px(1), (right - left) / 2, px(2)), NEIGHBOUR, 1
            )
            _draw_label(canvas, words.luck_label(luck), left, right, NEIGHBOUR)
        for rank, mistake in reversed(list(enumerate(analysis.costly, 1))):
            at = xs[mistake.place], y(mistake.better_chance)
            canvas.box(Rect(at[0] - px(2), at[1], px(4), y(mistake.chance) - at[1]), COSTLY, 1)
            canvas.icon("dot", at, 29, WHITE if mistake.place == self._replay.place else DARK_TEXT)
            canvas.icon("dot", at, 24, COSTLY)
            canvas.text(str(rank), at, 16, DARK_TEXT, "center", "Black")

    def _quality(self) -> str:
        quality = self._review.analysis and self._review.analysis.quality
        return "" if quality is None else tr("Quality of play: {n} of 100", n=quality)

    def _xs(self, plot: Rect) -> list[int]:
        return [round(plot.left + plot.width * share) for share in self._across]

    def _is_on_graph(self, at: Point) -> bool:
        layout = self._mode.shell.layout
        return plot_area(layout).inflate(layout.px(40), layout.px(44)).collidepoint(at)


def _draw_label(canvas: Canvas, text: str, left: int, right: int, colour: Colour) -> None:
    """Write under a stretch of the graph, if it is wide enough."""
    if right - left >= canvas.layout.px(_LABELLED_FROM):
        at = (left + right) / 2, plot_area(canvas.layout).bottom + canvas.layout.px_down(17)
        canvas.text(text, at, 15, colour, "center", widest=right - left)
