"""The panel for a rated puzzle that is solved, or one that came back."""

from gaps.core.puzzles import RatedPuzzle
from gaps.language import number, tr
from gaps.play.puzzle_playthrough import PuzzlePlaythrough, Stake
from gaps.play.wording import puzzles as words
from gaps.play.wording import trials
from gaps.ui.puzzles.card import SolvedCard
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOLD, GOOD


class RatingCard(SolvedCard):
    def __init__(self, trial: PuzzlePlaythrough, shows_rating: bool, news: str) -> None:
        super().__init__(trials.name(trial), news)
        self._trial, self._has_risen = trial, shows_rating and not trial.was_missed
        self._remark = trials.on_solving(trial)

    def read_middle(self) -> list[str]:
        if self._has_risen:
            return [trials.new_rating(self._trial), *self._small_print()]
        return [self._remark]

    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        layout, soft, before, after = (
            canvas.layout,
            canvas.theme.soft_text,
            self._trial.before,
            self._trial.rating,
        )
        if not self._has_risen:
            is_clean = not self._trial.was_missed and self._trial.began_as is not Stake.NONE
            canvas.icon("tick", layout.at(600, 322), 64, GOOD if is_clean else soft)
            canvas.paragraph(self._remark, layout.box(308, 366, 584, 72), 21, canvas.theme.text, centred=True)
            return
        rising = after._replace(value=before.value + (after.value - before.value) * counted)
        canvas.label(tr("RATING"), 600, 292, 16, 300, soft, "center")
        figure = canvas.label(words.rating_text(rising), 600, 336, 68, 300, None, "center", "Black")
        change = words.change_text(before, after)
        canvas.text(change, (figure.right + layout.px(16), figure.centery), 32, GOLD, weight="Bold")
        for index, line in enumerate(self._small_print()):
            canvas.label(line, 600, 396 + 24 * index, 17, 584, soft, "center", "Regular")

    def _small_print(self) -> list[str]:
        puzzle = self._trial.puzzle
        if not isinstance(puzzle, RatedPuzzle):
            return []
        return [tr("This puzzle is rated {n}.", n=number(puzzle.rating)), tr(words.NOT_FROM_PEOPLE)]
