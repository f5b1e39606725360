"""The smaller parts of the page of progress."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from gaps.core.medals import Medal
from gaps.core.puzzles import chapters
from gaps.core.rules import TableKind
from gaps.core.stars import Stars
from gaps.language import number, tr, trn, weekday_initials
from gaps.play.feats import FEATS, Feat
from gaps.play.wording import daily
from gaps.store.statistics import WinCount
from gaps.ui.pages.page import LEFT, WIDTH
from gaps.ui.pages.progress.badges import draw_badge
from gaps.ui.pages.progress.charts import MOST_BARS, Chart
from gaps.ui.pages.progress.feats import tally
from gaps.ui.pages.progress.panel import ProgressPanel
from gaps.ui.pages.progress.statistics import kind_name
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOLD, GOOD, LIT, PINK
from gaps.ui.widgets import medal

_MOST_KINDS = 3


class ArcadePanel(ProgressPanel):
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
            Chart(left, top + 62, room, 146).empty(canvas)
            return
        Chart(left, top + 68, room, 164).bars(canvas, self._scores, self._best, canvas.theme.edge, PINK)
        caption = trn("Your last run", "Your last {n} runs", len(self._scores))
        canvas.label(caption, left + room, top + 260, 15, room, canvas.theme.soft_text, "midright", "Regular")


class DailyPanel(ProgressPanel):
    place = LEFT, 388, 359, 168

    def __init__(self, medals: Mapping[date, Medal], streak: int, today: date) -> None:
        self._medals, self._today, self._streak = medals, today, streak
        self.title = tr("Daily")
        if streak:
            self.figure = daily.streak(streak)
        elif not any(medals.values()):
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


class StarsPanel(ProgressPanel):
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


class WinsPanel(ProgressPanel):
    place, colour = (LEFT + 741, 388, 359, 168), GOOD

    def __init__(self, tallies: Mapping[TableKind, WinCount]) -> None:
        most_played = sorted(tallies.items(), key=lambda each: -each[1].played)[:_MOST_KINDS]
        self._rows = [(kind_name(kind), _wins(each), each.won / each.played) for kind, each in most_played]
        self.title = tr("Wins")
        if tallies:
            self.figure = _wins(WinCount(*map(sum, zip(*tallies.values(), strict=True))))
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


def _wins(figures: WinCount) -> str:
    return tr("{part} of {whole}", part=number(figures.won), whole=number(figures.played))
