"""The Puzzles page: a rated puzzle first, then those that are back, the chapters, and the latest tried."""

from functools import partial

from pygame import Rect

from gaps.core.puzzles.catalogue import Listing, chapters, listings
from gaps.core.puzzles.standing import Standing
from gaps.language import tr, translatable, trn
from gaps.play import progress
from gaps.play.puzzle_playthrough import due
from gaps.play.session import puzzles
from gaps.play.wording import puzzles as words
from gaps.ui.pages.chapters import ChaptersScene, draw_example
from gaps.ui.pages.page import FOOT, HEIGHT, LEFT, TOP, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.style.theme import GOOD, WARNING
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, button_for, choices, tile
from gaps.ui.widgets.card_strip import draw_strip
from gaps.ui.widgets.commands import Action

_RECENT, _RECENT_HEIGHT = 6, 92
_DIFFICULTIES = {-1: translatable("Easier"), 0: translatable("At my level"), 1: translatable("Harder")}


class PuzzlesScene(Page):
    """A newcomer sees two tiles. The rest comes once a rated puzzle has been tried."""

    heading = translatable("Puzzles")
    is_root = True

    def enter(self) -> None:
        kept = self.store.puzzles
        self._standing, self._due = Standing(kept.tries()), len(due(kept, self.store.clock.now()))
        self._stars = sum(map(len, kept.stars().values()))
        self._is_waiting = bool(puzzles.waiting_rated(self.session))
        tried = (one for one in reversed(self._standing.history) if one.puzzle in listings())
        self._recent = [(listings()[one.puzzle], one.solved) for one in tried][:_RECENT]

    def buttons(self) -> list[Button]:
        layout, settings = self.layout, self.settings
        height = HEIGHT - bool(self._recent) * (_RECENT_HEIGHT + 48)
        rated, picture = partial(puzzles.rated, self.session), partial(Picture, height=height - 104)
        ways = [
            Button(
                tr("Rated puzzle"), rated, detail=self._invitation(), picture=picture(portrait.PUZZLES.draw)
            ),
            Button(
                tr("Chapters"),
                lambda: self.shell.push(ChaptersScene(self.shell)),
                detail=trn("{n} star", "{n} stars", self._stars)
                if self._stars
                else tr("Learn one idea at a time"),
                picture=picture(partial(draw_example, chapters()[0], settings)),
            ),
        ]
        if self._due:
            again = Action.COMEBACK.does(partial(puzzles.come_back, self.session))
            detail = trn("{n} that you missed is back", "{n} that you missed are back", self._due)
            ways.append(button_for(again, detail=detail)._replace(picture=picture(_draw_second_chance)))
        buttons = tile(layout, layout.box(LEFT, TOP, WIDTH, height), ways)
        if self._recent:
            row = layout.box(
                LEFT, TOP + HEIGHT - _RECENT_HEIGHT, WIDTH * len(self._recent) / _RECENT, _RECENT_HEIGHT
            )
            buttons += tile(layout, row, [self._reopening(*each) for each in self._recent])
            labels = {step: tr(label) for step, label in _DIFFICULTIES.items()}
            choose = partial(setattr, settings, "puzzle_difficulty")
            row = layout.box(270, FOOT, 540, 50)
            buttons += choices(layout, row, labels, settings.puzzle_difficulty, choose, tr("New puzzles"))
        back, play = self.foot(
            button_for(Action.RATED_PUZZLE.does(rated, True, True, tr("Play a rated puzzle")))
        )
        return [*buttons, play, back._replace(run=partial(self.shell.go, Route.TITLE))]

    def read_out(self) -> list[str]:
        return [tr(self.heading), self._rating()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_aside(canvas, self._rating(), is_figure=not progress.puzzles_until_rated(self._standing))
        if self._recent:
            y = TOP + HEIGHT - _RECENT_HEIGHT - 18
            canvas.label(tr("Your latest, to play again"), LEFT, y, 18, WIDTH, canvas.theme.soft_text)

    def _rating(self) -> str:
        if self.settings.hide_rating or not self._standing.history:
            return ""
        to_go = progress.puzzles_until_rated(self._standing)
        return words.until_rated(to_go) if to_go else words.rating_aloud(self._standing.rating)

    def _invitation(self) -> str:
        if self._is_waiting:
            return tr("Carry on with the one that you have opened")
        return tr("Thousands of them, matched to how you play")

    def _reopening(self, listing: Listing, was_solved: bool) -> Button:
        """Return the tile that opens a puzzle that has been tried."""

        def draw_mark(canvas: Canvas, area: Rect) -> None:
            canvas.icon("tick" if was_solved else "cross", area.center, 26, GOOD if was_solved else WARNING)

        label = (
            words.title(listing.idea) if listing.idea else tr("Puzzle {n}", n=listing.id.partition("-")[2])
        )
        return Button(
            label,
            lambda: puzzles.start(self.session, listing.puzzle()),
            name=f"{label}. {tr('Solved.') if was_solved else tr('Missed.')}",
            picture=Picture(draw_mark, 50),
        )


def _draw_second_chance(canvas: Canvas, area: Rect) -> None:
    draw_strip(canvas, "*5H *6H [7H]", area.scale_by(0.85), centred=True)
