"""The chapters of puzzles: what the chosen one teaches, its puzzles, and their stars."""

from functools import partial

from pygame import Rect

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.puzzle import Chapter, ChapterPuzzle
from gaps.core.stars import Stars
from gaps.language import tr, translatable, trn
from gaps.play import progress
from gaps.play.playthrough import GamePlaythrough
from gaps.play.session import puzzles
from gaps.play.wording import puzzles as words
from gaps.store.settings import Settings
from gaps.ui.pages.page import HEIGHT, LEFT, TOP, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD, GOOD, LIT, WARNING
from gaps.ui.table import aids
from gaps.ui.table.view import TableView
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, Style, button_for, tile
from gaps.ui.widgets.commands import Action
from gaps.ui.widgets.solved_panel import draw_stars

_PANEL, _INSIDE = 366, 392
_IN_A_ROW = 8


class ChaptersScene(Page):
    """Opens on the chapter of `near`, or else on the first with stars to win."""

    heading = translatable("Chapters")
    host = portrait.PUZZLES
    is_root = True

    def __init__(self, shell: Shell, near: ChapterPuzzle | None = None) -> None:
        super().__init__(shell)
        self._stars = self.store.puzzles.stars()
        self._chapter = chapters()[(near or progress.first_unsolved(self._stars)).chapter - 1]

    def buttons(self) -> list[Button]:
        layout, shown = self.layout, self._chapter.puzzles
        first = partial(puzzles.start, self.session, progress.first_unsolved(self._stars, shown))
        back, play = self.foot(button_for(Action.NEW_GAME.does(first, primary=True, label=tr("Play"))))
        columns = min(_IN_A_ROW, max(2, (len(shown) + 1) // 2))
        numbered = [self._puzzle_button(*each) for each in enumerate(shown, 1)]
        return [
            play,
            *self._chapter_buttons(),
            *tile(layout, layout.box(_INSIDE, 476, 732, 156), numbered, columns),
            back._replace(run=partial(self.shell.go, Route.PUZZLES)),
        ]

    def read_out(self) -> list[str]:
        chapter = self._chapter
        place = tr("Chapter {n}: {title}", n=chapter.number, title=words.title(chapter.idea))
        count = trn(
            "{n} of {all} solved", "{n} of {all} solved", self._solved(chapter), all=len(chapter.puzzles)
        )
        return [tr(self.heading), f"{place}. {words.teaching(chapter.idea)} {count}"]

    def draw_content(self, canvas: Canvas) -> None:
        layout, idea = canvas.layout, self._chapter.idea
        if earned := sum(map(len, self._stars.values())):
            self.draw_aside(canvas, trn("{n} star", "{n} stars", earned), is_figure=True)
        canvas.panel(layout.box(_PANEL, TOP, 1150 - _PANEL, HEIGHT))
        canvas.label(tr("CHAPTER {n}", n=self._chapter.number), _INSIDE, 160, 16, 340, canvas.theme.soft_text)
        canvas.label(words.title(idea), _INSIDE, 200, 36, 360, GOLD, weight="Bold")
        canvas.paragraph(words.teaching(idea), layout.box(_INSIDE, 240, 350, 210), 25, canvas.theme.text)
        draw_example(self._chapter, self.settings, canvas, layout.box(770, 128, 354, 328))

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        px = canvas.layout.px
        for chapter, button in zip(chapters(), self._chapter_buttons(), strict=True):
            meter = button.rect.inflate(-px(40), px(4) - button.rect.height)
            meter.bottom = button.rect.bottom - px(5)
            if solved := self._solved(chapter):
                canvas.meter(meter, solved / len(chapter.puzzles), GOLD)

    def _solved(self, chapter: Chapter) -> int:
        return sum(puzzle.id in self._stars for puzzle in chapter.puzzles)

    def _chapter_buttons(self) -> list[Button]:
        buttons = [
            Button(
                words.title(chapter.idea),
                partial(setattr, self, "_chapter", chapter),
                style=Style.CHOSEN if chapter is self._chapter else Style.PLAIN,
            )
            for chapter in chapters()
        ]
        return tile(self.layout, self.layout.box(LEFT, TOP, 296, HEIGHT), buttons, columns=1)

    def _puzzle_button(self, number: int, puzzle: ChapterPuzzle) -> Button:
        stars = self._stars.get(puzzle.id, Stars.NONE)
        return Button(
            str(number),
            partial(puzzles.start, self.session, puzzle),
            name=trn("Puzzle {name}, {n} star", "Puzzle {name}, {n} stars", len(stars), name=number),
            picture=Picture(lambda canvas, area: draw_stars(canvas, stars, area.center, 19), 34),
        )


def draw_example(chapter: Chapter, settings: Settings, canvas: Canvas, area: Rect) -> None:
    """Draw the small table that shows a chapter's idea, as large as fits an area."""
    board = chapter.example.board
    grid = Grid.across(area, board.shape)
    grid = Grid.across(area.scale_by(min(1, area.height / grid.area.height), 1), board.shape)
    canvas.arriving(partial(_draw_table, chapter, settings, canvas, grid))


def _draw_table(chapter: Chapter, settings: Settings, canvas: Canvas, grid: Grid) -> None:
    board, good, bad = chapter.example.board, chapter.example.good, chapter.example.bad
    view = TableView(GamePlaythrough(Attempt(Game(board, chapter.puzzles[0].rules))), settings)
    view.draw(canvas, grid, {good.cell}, {good.card: LIT})
    aids.draw_trail(canvas, grid, board.cell_of(good.card), good.cell, 1)
    if bad:
        aids.draw_tag(canvas, grid.cell_rect(board.cell_of(good.card)), tr("yes"), GOOD)
        cell = bad.cell if bad.card == good.card else board.cell_of(bad.card)
        aids.draw_tag(canvas, grid.cell_rect(cell), tr("no"), WARNING)
