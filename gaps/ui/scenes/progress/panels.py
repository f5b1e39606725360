"""The parts of the page of progress. Each can draw itself, and say what it shows."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import dropwhile

from gaps.core.medals import Medal
from gaps.core.puzzles import chapters
from gaps.core.puzzles.standing import Standing
from gaps.core.rules import TableKind
from gaps.core.stars import Stars
from gaps.language import number, tr, trn, weekday_initials
from gaps.play.feats import FEATS, Feat
from gaps.play.wording import daily, puzzles
from gaps.store.statistics import Tally
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import LEFT, WIDTH
from gaps.ui.scenes.progress.badges import draw_badge
from gaps.ui.scenes.progress.charts import MOST_BARS, Chart
from gaps.ui.scenes.progress.feats import tally
from gaps.ui.scenes.progress.statistics import kind_name
from gaps.ui.style.theme import GOLD, GOOD, LIT, PINK, WARNING, Colour
from gaps.ui.widgets import medal

_MARGIN = 20
_WEEK = 7 * 24 * 3600
_MOST_KINDS = 3
_FEWEST_POINTS = 5


class Panel:
    place: tuple[float, float, float, float]
    colour: Colour = GOLD
    title = figure = ""
    invitation = ""  # shown in place of the rest, until there is something to show

    def lines(self) -> list[str]:
        return [
            f"{self.title}: {self.figure}" if self.figure else self.title,
            self.invitation or self.details(),
        ]

    def details(self) -> str:
        return ""

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.place
        canvas.box(canvas.layout.box(*self.place), canvas.theme.panel, 14)
        left, room = x + _MARGIN, width - 2 * _MARGIN
        canvas.label(self.title, left, y + 30, 21, room * 0.42 if self.figure else room, weight="Bold")
        if self.figure:
            canvas.label(self.figure, left + room, y + 30, 26, room * 0.56, self.colour, "midright", "Bold")
        self.draw_inside(canvas, left, y, room)
        if self.invitation:
            canvas.paragraph(self.invitation, canvas.layout.box(left, y + height - 54, room, 48), 17)

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        raise NotImplementedError


class RatingPanel(Panel):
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
            self._notes.append((tr("In the last seven days"), change, LIT))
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
            Chart(left, top + 62, room, 146).sketch_line(canvas)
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


class ArcadePanel(Panel):
    place, colour = (LEFT + 741, 96, 359, 280), PINK

    def __init__(self, scores: list[int]) -> None:
        self._scores, self._best = scores[-MOST_BARS:], max(scores, default=0)
        self.title = tr("Arcade")
        if scores:
            self.figure = tr("Best {score}", score=number(self._best))
        else:
            self.invitation = tr("Play the arcade, and your scores will show here.")

    def details(self) -> str:
        return tr("Latest runs: {scores}", scores="; ".join(map(number, self._scores[:-6:-1])))

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        if self.invitation:
            Chart(left, top + 62, room, 146).sketch_bars(canvas)
            return
        Chart(left, top + 68, room, 164).bars(canvas, self._scores, self._best, canvas.theme.edge, PINK)
        caption = trn("Your last run", "Your last {n} runs", len(self._scores))
        canvas.label(caption, left + room, top + 260, 15, room, canvas.theme.soft_text, "midright", "Regular")


class DailyPanel(Panel):
    place = LEFT, 388, 359, 168

    def __init__(self, medals: Mapping[date, Medal], streak: int, today: date) -> None:
        self._medals, self._today, self._streak = medals, today, streak
        self.title = tr("Daily")
        if streak:
            self.figure = daily.streak(streak)
        else:
            self.invitation = tr("Finish today’s deal to start a streak")
        earned = list(medals.values())
        self._counts = {each: earned.count(each) for each in (Medal.GOLD, Medal.SILVER, Medal.BRONZE)}

    def details(self) -> str:
        gold, silver, bronze = self._counts.values()
        return tr(
            "Medals: {gold} gold, {silver} silver, {bronze} bronze", gold=gold, silver=silver, bronze=bronze
        )

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        layout, theme = canvas.layout, canvas.theme
        for index in range(7):
            day, x = self._today - timedelta(6 - index), left + 17 + index * (room - 34) / 6
            canvas.icon("dot", layout.at(x, top + 72), 34, theme.button)
            if day in self._medals:
                medal.draw(canvas, self._medals[day], layout.at(x, top + 72), 34)
            ink = LIT if day == self._today else theme.soft_text
            canvas.label(weekday_initials()[day.weekday()], x, top + 101, 15, 34, ink, "center")
        if not self.invitation:
            for index, (each, count) in enumerate(self._counts.items()):
                medal.draw(canvas, each, layout.at(left + 44 + index * 100, top + 140), 22)
                canvas.label(number(count), left + 61 + index * 100, top + 140, 19, 60)


class StarsPanel(Panel):
    place = LEFT + 371, 388, 358, 168

    def __init__(self, stars: Mapping[str, Stars]) -> None:
        earned = [sum(len(stars.get(each.id, ())) for each in chapter.puzzles) for chapter in chapters()]
        offered = [len(~Stars.NONE) * len(chapter.puzzles) for chapter in chapters()]
        self._shares = [part / whole for part, whole in zip(earned, offered, strict=True)]
        self.title, self.figure = tr("Stars"), tr("{part} of {whole}", part=sum(earned), whole=sum(offered))

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        """A column for each chapter, filled as far as its stars go."""
        layout, pitch = canvas.layout, (room + 8) / len(self._shares)
        for index, share in enumerate(self._shares):
            x = left + index * pitch
            column = layout.box(x, top + 58, pitch - 8, 72)
            canvas.box(column, canvas.theme.button, 5)
            if share:
                empty = min(round(column.height * (1 - share)), column.height - layout.px(6))
                canvas.box(column.move(0, empty).clip(column), GOLD, 5)
            canvas.label(
                str(index + 1), x + pitch / 2 - 4, top + 146, 15, pitch, canvas.theme.soft_text, "center"
            )


class WinsPanel(Panel):
    place, colour = (LEFT + 741, 388, 359, 168), GOOD

    def __init__(self, tallies: Mapping[TableKind, Tally]) -> None:
        most_played = sorted(tallies.items(), key=lambda each: -each[1].played)[:_MOST_KINDS]
        self._rows = [(kind_name(kind), _wins(each), each.won / each.played) for kind, each in most_played]
        self.title = tr("Wins")
        if tallies:
            self.figure = _wins(Tally(*map(sum, zip(*tallies.values(), strict=True))))
        else:
            self.invitation = tr("Finish a game, and it will show here.")

    def details(self) -> str:
        return ". ".join(f"{name}: {wins}" for name, wins, _ in self._rows)

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        if self.invitation:
            canvas.meter(canvas.layout.box(left, top + 68, room, 8), 0, GOOD)
        for index, (name, wins, share) in enumerate(self._rows):
            y = top + 64 + index * 36
            canvas.label(name, left, y, 16, room - 116, canvas.theme.soft_text)
            canvas.label(wins, left + room, y, 16, 112, anchor="midright")
            canvas.meter(canvas.layout.box(left, y + 13, room, 6), share, GOOD)


class FeatsPanel:
    place = LEFT, 568, WIDTH, 84

    def __init__(self, earned: Collection[Feat]) -> None:
        self._earned = earned

    def lines(self) -> list[str]:
        return [f"{tr('Feats')}: {tally(self._earned)}"]

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.layout.box(*self.place), canvas.theme.panel, 14)
        pitch = (WIDTH - 24) / len(FEATS)
        for index, feat in enumerate(FEATS):
            draw_badge(
                canvas,
                feat,
                feat in self._earned,
                canvas.layout.at(LEFT + 12 + (index + 0.5) * pitch, 610),
                54,
            )


def _wins(figures: Tally) -> str:
    return tr("{part} of {whole}", part=number(figures.won), whole=number(figures.played))
