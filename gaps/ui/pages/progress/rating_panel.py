"""The puzzle rating: its graph, and the strongest and weakest ideas."""

from itertools import dropwhile

from gaps.core.puzzles.standing import Standing
from gaps.language import number, tr
from gaps.play.wording import puzzles
from gaps.ui.pages.page import LEFT
from gaps.ui.pages.progress.charts import Chart
from gaps.ui.pages.progress.panel import ProgressPanel
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOOD, LIT, WARNING, Colour

_WEEK = 7 * 24 * 3600
_FEWEST_POINTS = 5


class RatingPanel(ProgressPanel):
    place, colour = (LEFT, 96, 729, 280), LIT

    def __init__(self, standing: Standing, is_hidden: bool, now: float) -> None:
        history, ideas = standing.history, standing.ideas()
        self._is_hidden = is_hidden
        # Until it settles the rating swings widely, and says more of where it started than of the player.
        settled = list(dropwhile(lambda each: not each.before.is_settled, history))
        shown = settled if len(settled) >= _FEWEST_POINTS else history
        self._points = [each.before.points for each in shown[:1]] + [each.after.points for each in shown]
        self._aloud = "" if is_hidden or not history else puzzles.rating_aloud(standing.rating)
        self.title = tr("Puzzles at your level") if is_hidden else tr("Puzzle rating")
        self._notes: list[tuple[str, str, Colour]] = []
        self._solved = [each.solved for each in history]
        if not history:
            self.invitation = tr(
                "Solve puzzles at your level, and see here how you improve and which ideas you know best."
            )
            return
        solved = tr("{part} of {whole}", part=number(sum(self._solved)), whole=number(len(history)))
        if not is_hidden:
            self.figure = puzzles.rating_text(standing.rating)
        if not is_hidden and (week := [each for each in settled if each.time > now - _WEEK]):
            change = puzzles.change_text(week[0].before, week[-1].after)
            is_whole_week = settled[0].time <= now - _WEEK
            span = tr("In the last seven days") if is_whole_week else tr("Since it settled")
            self._notes.append((span, change, LIT))
        else:
            self._notes.append((tr("Solved at the first try"), solved, LIT))
        if len(ideas) > 1:
            self._notes.append((tr("Strongest idea"), puzzles.title(ideas[0].idea), GOOD))
            self._notes.append((tr("Weakest idea"), puzzles.title(ideas[-1].idea), WARNING))

    def lines(self) -> list[str]:
        return [
            self._aloud or self.title,
            self.invitation,
            *(f"{label}: {value}" for label, value, _ in self._notes),
        ]

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        soft = canvas.theme.soft_text
        if self.invitation:
            Chart(left, top + 62, room, 146).empty(canvas)
            return
        if self._is_hidden:
            for index, is_solved in enumerate(self._solved[-30:]):
                at = canvas.layout.at(left + 20 + index % 10 * 46, top + 96 + index // 10 * 56)
                canvas.icon(
                    "tick" if is_solved else "cross", at, 26, GOOD if is_solved else canvas.theme.edge
                )
        else:
            Chart(left, top + 68, room - 222, 164).line(canvas, self._points, LIT)
            canvas.label(tr(puzzles.NOT_FROM_PEOPLE), left, top + 260, 15, room, soft, weight="Regular")
        for index, (label, value, colour) in enumerate(self._notes):
            canvas.label(label, left + room, top + 76 + index * 60, 16, 204, soft, "midright", "Regular")
            canvas.label(value, left + room, top + 100 + index * 60, 20, 204, colour, "midright", "Bold")
        if len(self._notes) == 1:
            to_come = tr("After more puzzles, your strongest and weakest ideas will show here.")
            canvas.paragraph(to_come, canvas.layout.box(left + room - 196, top + 134, 196, 104), 16)
