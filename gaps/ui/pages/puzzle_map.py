"""The map of the puzzles: the chapters, what the chosen one teaches, and its stars."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.puzzles import Chapter, ChapterPuzzle, Puzzle, chapters
from gaps.core.puzzles.standing import Standing
from gaps.core.stars import Stars
from gaps.language import tr, translatable, trn
from gaps.play import progress
from gaps.play.playthrough import GamePlaythrough
from gaps.play.puzzle_playthrough import due
from gaps.play.session import puzzles
from gaps.play.wording import puzzles as words
from gaps.ui.pages.page import FOOT, LEFT, Page
from gaps.ui.puzzles.stars import draw_stars
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD, GOOD, LIT, WARNING
from gaps.ui.table import aids
from gaps.ui.table.view import TableView
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action

_PANEL, _INSIDE = 366, 392
_HALF = 388  # of the panel
_IN_A_ROW = 8
_PICTURE_PITCH = 56


class MapScene(Page):
    heading = translatable("Puzzles")

    is_root = True

    def __init__(self, shell: Shell, near: Puzzle | None = None) -> None:
        super().__init__(shell)
        self._stars, self._standing = self.store.puzzles.stars(), Standing(self.store.puzzles.tries())
        in_chapter = near if isinstance(near, ChapterPuzzle) else None
        self._choose(chapters()[(in_chapter or progress.first_unsolved(self._stars)).chapter - 1])
        self._urges_rated = bool(self._standing.history) and not in_chapter

    def enter(self) -> None:
        self._due = len(due(self.store.puzzles, self.store.clock.now()))

    def buttons(self) -> list[Button]:
        layout = self.layout
        play = partial(
            puzzles.start, self.session, progress.first_unsolved(self._stars, self._chapter.puzzles)
        )
        command = Action.NEW_GAME.does(play, primary=not self._urges_rated, label=tr("Play"))
        in_chapters = [
            button_for(command, layout.box(_INSIDE, 376, 330, 56)),
            *self._chapter_buttons(),
            *self._puzzle_buttons(),
        ]
        rated = self._rated_buttons()
        back = button_for(
            Action.BACK.does(partial(self.shell.go, Route.TITLE)), layout.box(LEFT, FOOT, 150, 50)
        )
        # The first has the focus.
        return [*rated, *in_chapters, back] if self._urges_rated else [*in_chapters, *rated, back]

    def read_out(self) -> list[str]:
        chapter, earned = self._chapter, sum(map(len, self._stars.values()))
        solved = sum(puzzle.id in self._stars for puzzle in chapter.puzzles)
        place = tr("Chapter {n}: {title}", n=chapter.number, title=words.title(chapter.idea))
        count = trn("{n} of {all} solved", "{n} of {all} solved", solved, all=len(chapter.puzzles))
        return [
            tr(self.heading),
            trn("{n} star", "{n} stars", earned),
            f"{place}. {words.teaching(chapter.idea)} {count}",
            trn("{n} that you missed is back", "{n} that you missed are back", self._due)
            if self._due
            else "",
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, idea = canvas.layout, self._chapter.idea
        every = [puzzle for chapter in chapters() for puzzle in chapter.puzzles]
        earned = sum(len(self._stars_of(puzzle)) for puzzle in every)
        total = tr("{n} of {all}", n=earned, all=len(every) * len(words.STARS))
        label = canvas.label(total, 1150, 58, 26, 300, GOLD, "midright", "Bold")
        canvas.icon("star", (label.left - layout.px(22), label.centery), 28, GOLD)
        canvas.panel(layout.box(_PANEL, 106, 1150 - _PANEL, 546))
        canvas.label(tr("CHAPTER {n}", n=self._chapter.number), _INSIDE, 140, 16, 340, canvas.theme.soft_text)
        canvas.label(words.title(idea), _INSIDE, 176, 34, 350, GOLD, weight="Bold")
        canvas.paragraph(words.teaching(idea), layout.box(_INSIDE, 208, 350, 156), 23, canvas.theme.text)
        self._draw_example(canvas)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        px = canvas.layout.px
        for chapter, button in zip(chapters(), self._chapter_buttons(), strict=True):
            solved = sum(puzzle.id in self._stars for puzzle in chapter.puzzles)
            meter = button.rect.inflate(-px(40), px(4) - button.rect.height)
            meter.bottom = button.rect.bottom - px(5)
            if solved:
                canvas.meter(meter, solved / len(chapter.puzzles), GOLD)
        for puzzle, button in zip(self._chapter.puzzles, self._puzzle_buttons(), strict=True):
            draw_stars(canvas, self._stars_of(puzzle), (button.rect.centerx, button.rect.bottom - px(15)), 18)

    def _rated_buttons(self) -> list[Button]:
        rating = self._standing.rating
        shows_rating = self._standing.history and not self.settings.hide_rating
        detail = words.rating_aloud(rating) if shows_rating else tr("Thousands more, at your level")
        command = Action.RATED_PUZZLE.does(partial(puzzles.rated, self.session), primary=self._urges_rated)
        buttons = [button_for(command, self.layout.box(_PANEL, 662, _HALF, 66), detail)]
        if self._due:
            detail = trn("{n} that you missed is back", "{n} that you missed are back", self._due)
            buttons.append(
                button_for(
                    Action.COMEBACK.does(partial(puzzles.come_back, self.session)),
                    self.layout.box(1150 - _HALF, 662, _HALF, 66),
                    detail,
                )
            )
        return buttons

    def _chapter_buttons(self) -> list[Button]:
        buttons = [
            Button(
                words.title(chapter.idea),
                partial(self._choose, chapter),
                style=Style.CHOSEN if chapter is self._chapter else Style.PLAIN,
            )
            for chapter in chapters()
        ]
        return tile(self.layout, self.layout.box(LEFT, 106, 296, 546), buttons, columns=1)

    def _puzzle_buttons(self) -> list[Button]:
        shown = self._chapter.puzzles
        buttons = [
            Button(
                str(n),
                partial(puzzles.start, self.session, puzzle),
                name=trn(
                    "Puzzle {name}, {n} star", "Puzzle {name}, {n} stars", len(self._stars_of(puzzle)), name=n
                ),
            )
            for n, puzzle in enumerate(shown, 1)
        ]
        columns = min(_IN_A_ROW, max(2, (len(shown) + 1) // 2))
        return tile(self.layout, self.layout.box(_INSIDE, 468, 732, 164), buttons, columns)

    def _draw_example(self, canvas: Canvas) -> None:
        example = self._chapter.example
        board, width = example.board, _PICTURE_PITCH * example.board.shape.columns
        grid = Grid.across(canvas.layout.box(946 - width / 2, 126, width, 0), board.shape)
        self._picture.draw(canvas, grid, {example.good.cell}, {example.good.card: LIT})
        aids.draw_trail(canvas, grid, board.cell_of(example.good.card), example.good.cell, 1)
        aids.draw_tag(canvas, grid.cell_rect(board.cell_of(example.good.card)), tr("yes"), GOOD)
        if bad := example.bad:
            cell = bad.cell if bad.card == example.good.card else board.cell_of(bad.card)
            aids.draw_tag(canvas, grid.cell_rect(cell), tr("no"), WARNING)

    def _stars_of(self, puzzle: Puzzle) -> Stars:
        return self._stars.get(puzzle.id, Stars.NONE)

    def _choose(self, chapter: Chapter) -> None:
        self._chapter = chapter
        game = Game(chapter.example.board, chapter.puzzles[0].rules)
        self._picture = TableView(GamePlaythrough(Attempt(game)), self.settings)
