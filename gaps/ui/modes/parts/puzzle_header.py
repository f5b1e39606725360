"""A puzzle's header."""

from gaps.language import number, tr, trn
from gaps.play.puzzle_playthrough import PuzzlePlaythrough
from gaps.play.wording import puzzles as words
from gaps.play.wording import results
from gaps.ui.modes.parts.headers import TaskHeader
from gaps.ui.render.canvas import Canvas
from gaps.ui.widgets.solved_panel import draw_stars


class PuzzleHeader(TaskHeader):
    """The puzzle's name and its task, with what is at stake: a chapter's stars, or the rating."""

    badge_room = 150

    def __init__(self, playthrough: PuzzlePlaythrough) -> None:
        self._playthrough = playthrough

    def title(self) -> str:
        return words.name(self._playthrough)

    def instruction(self) -> str:
        return words.outcome(self._playthrough) or words.task(self._playthrough)

    def summary(self) -> str:
        playthrough = self._playthrough
        said = [
            self.title(),
            self.instruction().removesuffix("."),
            results.cards_home(playthrough.game.board),
        ]
        if playthrough.chapter_puzzle:
            said.append(trn("{n} star at stake", "{n} stars at stake", len(playthrough.stars)))
        elif playthrough.shows_rating:
            said.append(words.rating_aloud(playthrough.rating))
        return ". ".join(said) + "."

    def draw(self, canvas: Canvas) -> None:
        header, px, playthrough = canvas.layout.header, canvas.layout.px, self._playthrough
        if playthrough.game.board.is_won:  # the panel says it all
            return
        super().draw(canvas)
        if playthrough.chapter_puzzle:
            draw_stars(canvas, playthrough.stars, (header.right - px(60), header.centery), 36)
        elif playthrough.shows_rating:
            label, figure = (header.right, header.centery - px(19)), (header.right, header.centery + px(11))
            canvas.text(tr("RATING"), label, 15, canvas.theme.soft_text, "midright", widest=px(140))
            canvas.text(number(playthrough.rating.points), figure, 34, None, "midright", "Bold", px(140))
