"""A puzzle being solved."""

from functools import partial

from gaps.language import tr, translatable
from gaps.play import progress
from gaps.play.events import Event
from gaps.play.notifications import Notifications
from gaps.play.puzzle_playthrough import PuzzlePlaythrough
from gaps.play.session import puzzles
from gaps.play.wording import puzzles as words
from gaps.ui.modes.parts.coaching import PuzzleJudge
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.modes.parts.pin import Pin
from gaps.ui.modes.parts.puzzle_header import PuzzleHeader
from gaps.ui.scenes.command_panels import tools_button
from gaps.ui.scenes.dialog import ask
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.commands import Action, Command, Tool
from gaps.ui.widgets.solved_panel import RatingPanel, StarsPanel

_QUESTIONS: dict[Action | None, str] = {
    Action.UNDO: translatable("Undo your move?"),
    Action.RETRY: translatable("Start this puzzle again?"),
    Action.NEW_GAME: translatable("Skip this puzzle?"),
}


class _SolvedScene(ResultsScene):
    """A solved puzzle's panel."""

    has_show = False  # the next puzzle is the reward


class PuzzleMode(Mode):
    """A table to win with no redeal. In a try that counts, help says its price and asks first."""

    playthrough: PuzzlePlaythrough

    def __init__(self, shell: Shell, playthrough: PuzzlePlaythrough) -> None:
        super().__init__(shell, playthrough)
        self._notifications, self._was_strict = Notifications(self.session.store), playthrough.is_strict
        self._hinting = Hinting(self, self._priced)
        self._pin, self._judge = Pin(self, self._hinting), PuzzleJudge(self, playthrough, self._hinting)
        self.parts = Feedback(self), self._judge, self._hinting, self._pin
        self.header = PuzzleHeader(playthrough)

    def toolbar(self) -> Toolbar:
        is_lost, offer, undo = self._judge.is_lost, self._judge.offer(), self.undo_command()
        is_done = self._judge.is_bettered and not is_lost
        is_open = self.playthrough.is_strict or self.playthrough.chapter_puzzle
        onward = self._next(tr("Skip") if is_open and not is_done else tr("Next"), primary=is_done)
        helps = [self._hinting.hint_button(), tools_button(self.shell, self._tools)]
        if is_lost or self._judge.asks_one_move:  # the way back says that it is a hint, since it costs a star
            helps = [offer._replace(label=tr("Hint: the better move"))] if offer else []
        offered = self._hinting.finish_button() or (
            not (is_lost or self.playthrough.chapter_puzzle) and offer
        )
        retry = [] if self.playthrough.is_strict else [self._retry(is_lost)]
        left = [self._priced(undo), *retry, *helps]
        return left, [*([offered] if offered else []), onward, self._way_out()]

    def commands(self) -> list[Command]:
        helps = [*self._hinting.commands(), self._hinting.nudge_tool()[0]]
        if self._judge.is_lost or self._judge.asks_one_move:
            offer = self._judge.offer()
            helps = [Action.HINT.does(offer.run)] if offer and offer.action is Action.TAKE_BACK else []
        return [*helps, self._pin.command(), self._retry(False)]

    def react(self, event: Event) -> None:
        self._follow()

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        self._follow()

    def enter(self) -> None:
        self._notifications.catch_up()

    def end(self) -> None:
        """Show a solved puzzle's panel. One that is lost stays on the table, to be undone or played again."""
        if self.playthrough.game.board.is_won:
            ways_on = [self._next(tr("Next"), primary=True), self._retry(False), self._way_out()]
            panel = StarsPanel if self.playthrough.chapter_puzzle else RatingPanel
            self.shell.push(_SolvedScene(self, panel(self.playthrough, self._notifications.line()), ways_on))

    def _tools(self) -> list[Tool]:
        return [self._hinting.nudge_tool(), self._pin.tool()]

    def _follow(self) -> None:
        """Decide the try by what the judge has found, and say so if that was not by clearing the table."""
        playthrough = self.playthrough
        playthrough.follow(self._judge.is_bettered, self._judge.is_lost)
        was_strict, self._was_strict = self._was_strict, playthrough.is_strict
        if was_strict and not (playthrough.is_strict or playthrough.game.board.is_won):
            self.shell.sound("loss" if playthrough.was_missed else "win")
            if news := self._notifications.line():
                self.shell.toast(news)

    def _priced(self, command: Command) -> Command:
        """Return a command that, in a try that counts, says its price and asks before it is paid."""
        if not self.playthrough.is_strict:
            return command
        run = partial(self._ask_to_miss, command) if command.enabled else command.run
        return command._replace(label=tr("{action} (counts as a miss)", action=command.label), run=run)

    def _ask_to_miss(self, command: Command) -> None:
        def pay() -> None:
            self.playthrough.miss()
            self._was_strict = False
            command.run()

        question = tr(_QUESTIONS.get(command.action, translatable("Take a hint?")))
        ask(self.shell, question, words.price(self.playthrough), command.label, pay, cautious=True)

    def _retry(self, primary: bool) -> Command:
        if self.playthrough.is_strict and not self.playthrough.game.place:
            return Action.RETRY.does(partial(self.refuse, tr("You are at the start.")), enabled=False)
        again = partial(puzzles.start_again, self.session, self.playthrough)
        return self._priced(Action.RETRY.does(again, primary=primary))

    def _next(self, label: str, primary: bool) -> Command:
        return self._priced(Action.NEW_GAME.does(self._go_on, primary=primary, label=label))

    def _go_on(self) -> None:
        """Open the next puzzle. A new chapter opens on its page, where its picture is."""
        puzzle = self.playthrough.chapter_puzzle
        if not puzzle:
            puzzles.go_on(self.session, self.playthrough)
        elif (following := progress.following(puzzle)) and following.chapter == puzzle.chapter:
            puzzles.start(self.session, following)
        else:
            self.shell.go(Route.CHAPTERS, following)

    def _way_out(self) -> Command:
        if puzzle := self.playthrough.chapter_puzzle:
            return Action.BACK.does(partial(self.shell.go, Route.CHAPTERS, puzzle), label=tr("Chapters"))
        return Action.BACK.does(partial(self.shell.go, Route.PUZZLES), label=tr("Puzzles"))
