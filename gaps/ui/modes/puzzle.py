"""A puzzle being solved."""

from collections.abc import Callable
from functools import partial

from gaps.core.errors import GapsError
from gaps.core.moves import Move, Step
from gaps.core.puzzles import ChapterPuzzle, OwnMistake
from gaps.language import tr
from gaps.play import progress
from gaps.play.assistant import Detail, Errand
from gaps.play.events import Event
from gaps.play.mending import Mending
from gaps.play.playthrough import GamePlaythrough
from gaps.play.tidings import Tidings
from gaps.play.trial import Trial
from gaps.play.wording import results, trials
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.modes.mode import Toolbar
from gaps.ui.modes.parts.coaching import Coaching
from gaps.ui.modes.unhurried import UnhurriedMode
from gaps.ui.puzzles.courses import Course
from gaps.ui.puzzles.failure import Failure
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import ask
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.scenes.tray import Tool
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.commands import Action, Command


class _SolvedScene(ResultsScene):
    has_show = False  # the next puzzle is the reward


class PuzzleMode(UnhurriedMode):
    def __init__(
        self, shell: Shell, go: Routes, store: Store, hints: Hints, trial: Trial, course: Course
    ) -> None:
        puzzle, attempt = trial.puzzle, trial.attempt
        super().__init__(shell, go, store.settings, GamePlaythrough(attempt), hints)
        self.puzzle, self._trial, self._course, self._store = puzzle, trial, course, store
        self._tidings = Tidings(store)
        hints.note_win(attempt.game.position_at(0), puzzle.line)
        self._mending = Mending(puzzle, attempt.game, hints) if isinstance(puzzle, OwnMistake) else None
        self._failure = Failure(self.playthrough, hints, go)
        self.playthrough.listen(self._keep)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self._mending and self._mending.is_judging)

    @property
    def _is_mended(self) -> bool:
        return bool(self._mending and self._mending.is_mended)

    @property
    def _is_lost(self) -> bool:
        position, hint = self.playthrough.position, self.assistant.hint
        verdicts = hint and hint.verdict, self._mending and self._mending.verdict
        is_stuck = not position.legal_moves or position.goes_round
        return not position.board.is_won and (is_stuck or Verdict.UNWINNABLE in verdicts)

    @property
    def _explaining(self) -> Coaching | None:
        """It makes way for a hint that the player has asked for since."""
        is_asking = self.assistant.hint or self.assistant.errand is not Errand.NONE
        return self._failure.explaining if self._is_lost or not is_asking else None

    @property
    def hinted_step(self) -> Step | None:
        return None if self._is_lost else super().hinted_step

    def toolbar(self) -> Toolbar:
        undo, is_done = self.undo_command(), self._is_mended and not self._is_lost
        if undo.enabled:
            undo = undo._replace(run=partial(self._at_a_price, undo.label, undo.run))
        is_open = self._trial.is_strict or self._course.is_chapter
        onward = self._next(tr("Skip") if is_open and not is_done else tr("Next"), primary=is_done)
        helps = self._failure.way_back() if self._is_lost else self.help_commands()
        offers = self.finish_offer() or self._chapter_offer()
        return [undo, self._retry(self._is_lost), *helps], [*offers, onward, self._to_map()]

    def commands(self) -> list[Command]:
        return [each for each in super().commands() if not (self._is_lost and each.action is Action.HINT)]

    def tools(self) -> list[Tool]:
        """Going back to a bookmark is an undo."""
        return [
            tool
            for tool in super().tools()
            if not (self._trial.is_strict and tool[0].action is Action.BOOKMARK)
        ]

    def send(self, errand: Errand, detail: Detail = Detail.MOVE) -> None:
        if errand is Errand.HINT:
            label = Action.HINT.label if detail is Detail.MOVE else Action.NUDGE.label
            self._at_a_price(tr(label), partial(super().send, errand, detail))
        else:
            super().send(errand, detail)

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        if self._mending:
            self._mending.update()
        self._follow()
        self._failure.update(self._is_lost)

    def message(self) -> Message:
        if not self.table.answer():
            if explained := self._explaining and self._explaining.message():
                return explained
            if self._is_lost:
                return Message(tr("It cannot be solved from here. Undo, or play again."), Tone.WARNING)
        return super().message()

    def record(self) -> str:
        if self._trial.is_strict:  # or the try could be rehearsed in a copy
            raise GapsError(tr("This try counts. You can copy the puzzle once it is decided."))
        return super().record()

    def aside(self) -> str:
        return self._explaining.aside() if self._explaining else ""

    def suggestion(self) -> Move | None:
        return self._explaining.suggestion() if self._explaining else super().suggestion()

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        if self._explaining:
            self._explaining.draw(canvas, grid, self.table.view.cards)
        super().draw_marks(canvas, grid)

    def remark(self) -> Message:
        remark = super().remark()
        return (self._mending and remark.tone is Tone.QUIET and trials.judgement(self._mending)) or remark

    def end(self) -> None:
        """A puzzle that is lost stays on the table, to be undone or played again."""
        if not self.playthrough.game.board.is_won:
            return
        # A star ends a puzzle's comebacks, so a second chance must be won cleanly to earn one.
        if isinstance(self.puzzle, ChapterPuzzle) and (self._course.is_chapter or not self._trial.comeback):
            self._store.puzzles.add_stars(self.puzzle.id, progress.stars_for(self.playthrough.attempt.help))
        ways_on = [self._next(tr("Next"), primary=True), self._retry(False), self._to_map()]
        card = self._course.card(self._tidings.line())
        self.shell.push(_SolvedScene(self.shell, self.settings, self.table, card, ways_on, self.draw_header))

    def summary(self) -> str:
        home, badge = results.cards_home(self.playthrough.game.board), self._course.badge()
        summary = f"{self._course.name()}. {self.instruction()} {home}."
        return f"{summary} {badge}." if badge else summary

    def instruction(self) -> str:
        return self._course.instruction()

    def draw_header(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        room = header.width - px(150)
        canvas.text(
            self._course.name(), (header.left, header.centery - px(16)), 27, GOLD, weight="Bold", widest=room
        )
        canvas.text(self.instruction(), (header.left, header.centery + px(16)), 21, widest=room)
        self._course.draw_badge(canvas)

    def _keep(self, event: Event) -> None:
        # The try goes first: if the game were saved as lost and the try were not, it could be had again.
        self._follow()
        self._store.save(self.playthrough.attempt)

    def _follow(self) -> None:
        trial, is_won = self._trial, self.playthrough.game.board.is_won
        was_strict = trial.is_strict
        trial.follow(is_won or self._is_mended, self._is_lost)
        if was_strict and not trial.is_strict and not is_won:
            self.shell.sound("loss" if trial.was_missed else "win")
            if news := self._tidings.line():
                self.shell.toast(news)

    def _at_a_price(self, verb: str, act: Callable[[], object]) -> None:
        """A miss is never counted by surprise."""

        def pay() -> None:
            self._trial.miss()
            act()

        if self._trial.is_strict:
            price = trials.price(self._trial, self.settings.hide_rating)
            ask(self.shell, tr("Give up this try?"), price, verb, pay, cautious=True)
        else:
            act()

    def _chapter_offer(self) -> list[Command]:
        offer = (
            self._explaining and not (self._is_lost or self._course.is_chapter) and self._explaining.offer()
        )
        return [offer] if offer else []

    def _retry(self, primary: bool) -> Command:
        if self._trial.is_strict and not self.playthrough.game.place:
            return Action.RETRY.does(partial(self.refuse, tr("You are at the start.")), enabled=False)
        return Action.RETRY.does(
            partial(self._at_a_price, tr(Action.RETRY.label), self._start_again), primary=primary
        )

    def _start_again(self) -> None:
        self._abandon()
        self.go.start(self.puzzle)

    def _next(self, label: str, primary: bool) -> Command:
        return Action.NEW_GAME.does(
            partial(self._at_a_price, label, self._go_on), primary=primary, label=label
        )

    def _go_on(self) -> None:
        if not self._course.is_chapter:
            self._abandon()
        self._course.go_on(self.go)

    def _abandon(self) -> None:
        """So that it is not resumed."""
        self.playthrough.attempt.given_up = not self.playthrough.game.board.is_won
        self.playthrough.note()

    def _to_map(self) -> Command:
        return Action.BACK.does(partial(self.go.puzzles.map, self.puzzle), label=tr("Puzzles"))
