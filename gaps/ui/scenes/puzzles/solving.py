"""A puzzle being solved."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.moves import Step
from gaps.core.puzzles import Puzzle, chapters
from gaps.language import tr, trn
from gaps.play import progress
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import puzzles as words
from gaps.play.wording import results
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Toolbar
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.scenes.modes.unhurried import UnhurriedMode
from gaps.ui.scenes.puzzles.stars import StarCard, draw_stars
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.commands import Action, Command


class _SolvedScene(ResultsScene):
    has_show = False  # the next puzzle is the reward


class PuzzleMode(UnhurriedMode):
    def __init__(
        self, stage: Stage, go: Routes, store: Store, hints: Hints, puzzle: Puzzle, attempt: Attempt
    ) -> None:
        playthrough = GamePlaythrough(attempt)
        playthrough.listen(lambda event: store.save(attempt))
        super().__init__(stage, go, store.settings, playthrough, hints)
        self.puzzle, self._chapter, self._store = puzzle, chapters()[puzzle.chapter - 1], store
        hints.note_win(attempt.game.position_at(0), puzzle.line)

    @property
    def _name(self) -> str:
        puzzles = self._chapter.puzzles
        place = tr("{n} of {all}", n=puzzles.index(self.puzzle) + 1, all=len(puzzles))
        return f"{words.title(self._chapter.idea)} · {place}"

    @property
    def _is_lost(self) -> bool:
        position, hint = self.playthrough.position, self.assistant.hint
        return (
            self.playthrough.is_over
            or position.goes_round
            or bool(hint and hint.verdict is Verdict.UNWINNABLE)
        )

    def toolbar(self) -> Toolbar:
        left = [self.undo_command(), self._retry(self._is_lost), *self.help_commands()]
        return left, [*self.finish_offer(), self._next(tr("Skip")), self._to_map()]

    def message(self) -> Message:
        if self._is_lost and not (self.playthrough.game.board.is_won or self.table.answer()):
            return Message(tr("It cannot be solved from here. Undo, or play again."), Tone.WARNING)
        return super().message()

    @property
    def hinted_step(self) -> Step | None:
        return None if self._is_lost else super().hinted_step

    def end(self) -> None:
        """A puzzle that is lost stays on the table, to be undone or retried."""
        if not self.playthrough.game.board.is_won:
            return
        stars = progress.stars_for(self.playthrough.attempt.help)
        self._store.puzzles.add_stars(self.puzzle.id, stars)
        ways_on = [self._next(tr("Next"))._replace(urged=True), self._retry(False), self._to_map()]
        card = StarCard(self._name, stars)
        self.stage.push(_SolvedScene(self.stage, self.settings, self.table, card, ways_on, self.draw_header))

    def summary(self) -> str:
        stars = len(progress.stars_for(self.playthrough.attempt.help))
        at_stake = trn("{n} star at stake", "{n} stars at stake", stars)
        home = results.cards_home(self.playthrough.game.board)
        return f"{self._name}. {words.teaching(self._chapter.idea)} {home}. {at_stake}."

    def instruction(self) -> str:
        return words.teaching(self._chapter.idea)

    def draw_header(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        room = header.width - px(150)
        canvas.text(self._name, (header.left, header.centery - px(16)), 27, GOLD, weight="Bold", widest=room)
        canvas.text(
            words.teaching(self._chapter.idea), (header.left, header.centery + px(16)), 21, widest=room
        )
        stars = progress.stars_for(self.playthrough.attempt.help)
        draw_stars(canvas, stars, (header.right - px(60), header.centery), 36)

    def _retry(self, urged: bool) -> Command:
        return Action.RETRY.does(self._start_again, urged=urged)

    def _start_again(self) -> None:
        self.playthrough.attempt.given_up = True  # or it would be resumed
        self.playthrough.note()
        self.go.start(self.puzzle)

    def _next(self, label: str) -> Command:
        """A new chapter opens on the map, where its picture is."""
        following = progress.following(self.puzzle)
        if following and following.chapter == self.puzzle.chapter:
            return Action.NEW_GAME.does(partial(self.go.start, following), label=label)
        return Action.NEW_GAME.does(partial(self.go.puzzles.map, following), label=label)

    def _to_map(self) -> Command:
        return Action.BACK.does(partial(self.go.puzzles.map, self.puzzle), label=tr("Puzzles"))
