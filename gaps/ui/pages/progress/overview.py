"""The page of progress: the next feat, and a row each for games, puzzles and the arcade."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from gaps.core.medals import Medal
from gaps.core.puzzles.catalogue import chapters
from gaps.core.stars import Stars
from gaps.language import number, tr, translatable, trn
from gaps.play.feats import FEATS, Career
from gaps.play.progress import TRIES_FOR_A_RATING, puzzles_until_rated
from gaps.play.wording import names, puzzles
from gaps.store.statistics import read_run_scores
from gaps.ui.pages.page import LEFT, TOP, WIDTH, Page
from gaps.ui.pages.progress.feats import FeatsScene, draw_badge
from gaps.ui.pages.progress.statistics import StatisticsScene
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import GOLD, LIT, PINK, Colour
from gaps.ui.widgets import chart, portrait
from gaps.ui.widgets.buttons import Button

_FIRST_ROW, _PITCH = TOP + 82, 157
_WEEK = 7 * 24 * 3600
_MOST_BADGES = 6


class _Row(NamedTuple):
    """How the player is getting on at one way of playing."""

    host: portrait.Portrait
    colour: Colour
    headline: str
    lines: tuple[str, ...]
    caption: str  # of the graph; without one, it is what invites the player to earn it
    graph: Callable[[Canvas, Rect], None] | None = None


class ProgressScene(Page):
    """How the player is getting on, at a glance."""

    heading = translatable("Progress")
    host = portrait.PROGRESS

    def enter(self) -> None:
        career = Career(self.store)
        self._earned, self._has_figures = career.feats(), bool(career.tallies)
        self._next = next((feat for feat in FEATS if feat not in self._earned), None)
        self._rows = self._games(career), self._puzzles(career), self._arcade()

    def buttons(self) -> list[Button]:
        feats = tr("Feats: {earned} of {all}", earned=len(self._earned), all=len(FEATS))
        ways = [Button(feats, lambda: self.shell.push(FeatsScene(self.shell)))]
        if self._has_figures:
            ways.append(Button(tr("Statistics"), lambda: self.shell.push(StatisticsScene(self.shell))))
        back, *others = self.foot(*ways)
        return [*others, back]

    def read_out(self) -> list[str]:
        rows = (line for row in self._rows for line in (row.headline, *row.lines, row.caption))
        return [tr(self.heading), *self._feat_lines(), *rows]

    def draw_content(self, canvas: Canvas) -> None:
        layout, (name, task) = canvas.layout, self._feat_lines()
        canvas.panel(layout.box(LEFT, TOP, WIDTH, 72))
        draw_badge(self._next or FEATS[-1], not self._next, canvas, layout.box(LEFT + 14, TOP + 7, 58, 58))
        canvas.label(name, LEFT + 84, TOP + 23, 21, 700, GOLD, weight="Bold")
        canvas.label(task, LEFT + 84, TOP + 50, 18, 700, weight="Regular")
        for index, feat in enumerate(self._earned[: -_MOST_BADGES - 1 : -1]):
            draw_badge(feat, True, canvas, layout.box(LEFT + WIDTH - 62 - index * 48, TOP + 12, 48, 48))
        for index, row in enumerate(self._rows):
            top = _FIRST_ROW + index * _PITCH
            _draw_row(canvas, row, top)
            row.host.draw(canvas, layout.box(LEFT + 16, top + 12, 142, 124))

    def _feat_lines(self) -> tuple[str, str]:
        if self._next:
            return tr("Next feat: {name}", name=tr(self._next.name)), tr(self._next.task)
        return tr("Every feat is yours"), tr("The whole court bows to you.")

    def _games(self, career: Career) -> _Row:
        store, medals = self.store, list(career.medals.values())
        tallies, streak = career.tallies.values(), store.daily_streak(store.clock.today())
        headline, lines = (
            tr("Games"),
            [tr("Daily deal: {streak}", streak=names.streak(streak))] if streak else [],
        )
        if played := sum(each.played for each in tallies):
            won = sum(each.won for each in tallies)
            headline = tr("Games won: {won} of {all}", won=number(won), all=number(played))
        if any(medals):
            gold, silver, bronze = map(medals.count, (Medal.GOLD, Medal.SILVER, Medal.BRONZE))
            lines.append(
                tr(
                    "Daily medals: {gold} gold, {silver} silver, {bronze} bronze",
                    gold=gold,
                    silver=silver,
                    bronze=bronze,
                )
            )
        row = partial(_Row, portrait.CLASSIC, GOLD, headline, tuple(lines))
        if len(qualities := [quality for _, quality in store.qualities()]) < 2:
            return row(tr("Review two of your games, and watch your play improve here."))
        caption = tr("How well you played, luck apart. Last game: {n} of 100", n=round(qualities[-1]))
        return row(caption, partial(chart.draw_line, values=qualities, colour=GOLD))

    def _puzzles(self, career: Career) -> _Row:
        standing, lines = career.standing, []
        if stars := sum(map(len, career.stars.values())):
            offered = len(~Stars.NONE) * sum(len(chapter.puzzles) for chapter in chapters())
            lines.append(tr("Stars: {earned} of {all}", earned=stars, all=offered))
        if len(ideas := standing.ideas()) > 1:
            lines.append(tr("Your strength: {idea}", idea=puzzles.title(ideas[0].idea)))
            lines.append(tr("To practise: {idea}", idea=puzzles.title(ideas[-1].idea)))
        history, row = standing.history, partial(_Row, portrait.PUZZLES, LIT, lines=tuple(lines))
        if self.settings.hide_rating:
            solved, tried = sum(standing.first_tries.values()), len(standing.first_tries)
            caption = tr("Solved at the first try: {n} of {all}", n=number(solved), all=number(tried))
            return row(tr("Puzzles"), caption=caption)
        if to_go := puzzles_until_rated(standing):
            caption = trn(
                "Play {n} more rated puzzle to get a rating.",
                "Play {n} more rated puzzles to get a rating.",
                to_go,
            )
            return row(tr("Puzzles"), caption=caption)
        # The first tries swing the rating widely, and say more of where it started than of the player.
        shown = history[TRIES_FOR_A_RATING - 1 :]
        headline = tr("Puzzle rating: {n}", n=number(standing.rating.points))
        if week := [each for each in shown[1:] if each.time > self.store.clock.now() - _WEEK]:
            headline += " " + tr(
                "({change} this week)", change=puzzles.change_text(week[0].before, week[-1].after)
            )
        points = [each.after.points for each in shown * (2 if len(shown) == 1 else 1)]
        graph = partial(chart.draw_line, values=points, colour=LIT)
        return row(headline, caption=tr(puzzles.NOT_FROM_PEOPLE), graph=graph)

    def _arcade(self) -> _Row:
        row = partial(_Row, portrait.ARCADE, PINK)
        if not (scores := self.store.read(read_run_scores)):
            return row(tr("Arcade"), (), tr("Race the clock once, and you have a score to beat."))
        headline = tr("High score {score}", score=number(max(scores)))
        lines = trn("{n} run", "{n} runs", len(scores)), tr("Last run: {score}", score=number(scores[-1]))
        graph = partial(chart.draw_bars, values=scores, best=max(scores), colour=PINK)
        return row(headline, lines, tr("Your latest runs"), graph)


@reused
def _draw_row(canvas: Canvas, row: _Row, top: float) -> None:
    layout, soft, left = canvas.layout, canvas.theme.soft_text, LEFT + 180
    canvas.box(layout.box(LEFT, top, WIDTH, _PITCH - 9), canvas.theme.panel, 16)
    lines, room = (row.lines, 396) if row.lines or row.graph else ((row.caption,), 890)
    first = top + 72 - 14 * len(lines)
    canvas.label(row.headline, left, first, 25, 396, row.colour, weight="Bold")
    for index, line in enumerate(lines):
        canvas.label(line, left, first + 33 + 27 * index, 19, room, weight="Regular")
    if row.graph:
        row.graph(canvas, layout.box(640, top + 22, 486, 82))
        canvas.label(row.caption, 1126, top + 126, 15, 500, soft, "midright", "Regular")
    elif row.lines:
        canvas.paragraph(row.caption, layout.box(640, top + 46, 486, 70), 19, centred=True)
