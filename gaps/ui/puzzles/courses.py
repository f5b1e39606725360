"""What differs between a chapter's puzzle and any other: its header, its reward, and what comes next."""

from typing import Protocol

from gaps.core.attempt import Attempt
from gaps.core.puzzles import ChapterPuzzle, chapters
from gaps.language import tr, trn
from gaps.play import progress
from gaps.play.trial import Stake, Trial
from gaps.play.wording import puzzles as words
from gaps.play.wording import trials
from gaps.store.settings import Settings
from gaps.ui.puzzles.rating_card import RatingCard
from gaps.ui.puzzles.stars import StarCard, draw_stars
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.results import Panel
from gaps.ui.shell.routes import Routes


class Course(Protocol):
    is_chapter: bool

    def name(self) -> str: ...

    def instruction(self) -> str: ...

    def badge(self) -> str:
        """What `draw_badge` shows, in words."""

    def draw_badge(self, canvas: Canvas) -> None:
        """At the right of the header."""

    def card(self, news: str) -> Panel: ...

    def go_on(self, go: Routes) -> None: ...


class ChapterCourse:
    is_chapter = True

    def __init__(self, puzzle: ChapterPuzzle, attempt: Attempt) -> None:
        self._puzzle, self._chapter, self._help = puzzle, chapters()[puzzle.chapter - 1], attempt.help

    def name(self) -> str:
        puzzles = self._chapter.puzzles
        place = tr("{n} of {all}", n=puzzles.index(self._puzzle) + 1, all=len(puzzles))
        return f"{words.title(self._chapter.idea)} · {place}"

    def instruction(self) -> str:
        return words.teaching(self._chapter.idea)

    def badge(self) -> str:
        return trn("{n} star at stake", "{n} stars at stake", len(progress.stars_for(self._help)))

    def draw_badge(self, canvas: Canvas) -> None:
        header = canvas.layout.header
        draw_stars(
            canvas, progress.stars_for(self._help), (header.right - canvas.layout.px(60), header.centery), 36
        )

    def card(self, news: str) -> Panel:
        return StarCard(self.name(), progress.stars_for(self._help), news)

    def go_on(self, go: Routes) -> None:
        """A new chapter opens on the map, where its picture is."""
        following = progress.following(self._puzzle)
        if following and following.chapter == self._puzzle.chapter:
            go.start(following)
        else:
            go.puzzles.map(following)


class RatedCourse:
    """For the rated puzzles, and for those that come back."""

    is_chapter = False

    def __init__(self, trial: Trial, settings: Settings, is_catching_up: bool) -> None:
        self._trial, self._settings, self._is_catching_up = trial, settings, is_catching_up

    @property
    def _shows_rating(self) -> bool:
        return self._trial.began_as is Stake.RATING and not self._settings.hide_rating

    def name(self) -> str:
        return trials.name(self._trial)

    def instruction(self) -> str:
        return trials.outcome(self._trial, self._settings.hide_rating) or trials.task(self._trial)

    def badge(self) -> str:
        return words.rating_aloud(self._trial.rating) if self._shows_rating else ""

    def draw_badge(self, canvas: Canvas) -> None:
        if not self._shows_rating:
            return
        header, px = canvas.layout.header, canvas.layout.px
        label, figure = (header.right, header.centery - px(19)), (header.right, header.centery + px(11))
        canvas.text(tr("RATING"), label, 16, canvas.theme.soft_text, "midright", widest=px(140))
        canvas.text(words.rating_text(self._trial.rating), figure, 34, None, "midright", "Bold", px(140))

    def card(self, news: str) -> Panel:
        return RatingCard(self._trial, self._shows_rating, news)

    def go_on(self, go: Routes) -> None:
        if self._is_catching_up:
            go.puzzles.come_back()
        else:
            go.puzzles.rated()
