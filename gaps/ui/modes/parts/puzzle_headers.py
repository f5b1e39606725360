"""A puzzle's header: its stars if it is a chapter's, and else the player's rating."""

from gaps.core.puzzles import ChapterPuzzle, chapters
from gaps.language import tr, trn
from gaps.play.puzzle_playthrough import PuzzlePlaythrough, Stake
from gaps.play.wording import puzzles as words
from gaps.play.wording import results, trials
from gaps.store.settings import Settings
from gaps.ui.modes.parts.headers import TaskHeader
from gaps.ui.puzzles.rating_card import RatingCard
from gaps.ui.puzzles.stars import StarCard, draw_stars
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.results import Panel


class ChapterHeader(TaskHeader):
    badge_room = 150

    def __init__(self, playthrough: PuzzlePlaythrough, puzzle: ChapterPuzzle) -> None:
        self._playthrough, self._puzzle, self._chapter = playthrough, puzzle, chapters()[puzzle.chapter - 1]

    def title(self) -> str:
        puzzles = self._chapter.puzzles
        place = tr("{n} of {all}", n=puzzles.index(self._puzzle) + 1, all=len(puzzles))
        return f"{words.title(self._chapter.idea)} · {place}"

    def instruction(self) -> str:
        return words.teaching(self._chapter.idea)

    def summary(self) -> str:
        stake = trn("{n} star at stake", "{n} stars at stake", len(self._playthrough.stars))
        return f"{_summary(self, self._playthrough)} {stake}."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        header = canvas.layout.header
        draw_stars(canvas, self._playthrough.stars, (header.right - canvas.layout.px(60), header.centery), 36)

    def solved_panel(self, news: str) -> Panel:
        return StarCard(self.title(), self._playthrough.stars, news)


class RatedHeader(TaskHeader):
    """For the rated puzzles, and for those that come back."""

    badge_room = 150

    def __init__(self, playthrough: PuzzlePlaythrough, settings: Settings) -> None:
        self._playthrough, self._settings = playthrough, settings

    @property
    def _shows_rating(self) -> bool:
        return self._playthrough.began_as is Stake.RATING and not self._settings.hide_rating

    def title(self) -> str:
        return trials.name(self._playthrough)

    def instruction(self) -> str:
        return trials.outcome(self._playthrough, self._settings.hide_rating) or trials.task(self._playthrough)

    def summary(self) -> str:
        summary = _summary(self, self._playthrough)
        return f"{summary} {words.rating_aloud(self._playthrough.rating)}." if self._shows_rating else summary

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shows_rating:
            header, px = canvas.layout.header, canvas.layout.px
            label, figure = (header.right, header.centery - px(19)), (header.right, header.centery + px(11))
            canvas.text(tr("RATING"), label, 16, canvas.theme.soft_text, "midright", widest=px(140))
            canvas.text(
                words.rating_text(self._playthrough.rating), figure, 34, None, "midright", "Bold", px(140)
            )

    def solved_panel(self, news: str) -> Panel:
        return RatingCard(self._playthrough, self._shows_rating, news)


def _summary(header: TaskHeader, playthrough: PuzzlePlaythrough) -> str:
    return f"{header.title()}. {header.instruction()} {results.cards_home(playthrough.game.board)}."
