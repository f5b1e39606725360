"""The hint, the nudge, and the game playing itself."""

from collections.abc import Callable
from functools import partial

from gaps.core.moves import Move, Step
from gaps.language import tr
from gaps.play.assistant import Assistant, Detail, Task
from gaps.play.wording import advice
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.style.layout import Grid
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command, Tool


class Hinting(Part):
    """The assistant at the table: its commands, its message and its marks."""

    def __init__(self, mode: Mode, priced: Callable[[Command], Command] = lambda command: command) -> None:
        """`priced` adds to a command that asks for a hint what that costs in this mode."""
        self.assistant = Assistant(mode.playthrough, mode.session.hints)
        self._mode, self._priced = mode, priced

    @property
    def moving(self) -> bool:
        return self.assistant.task is not Task.NONE

    @property
    def is_asked(self) -> bool:
        """Whether a hint is on show, or on its way."""
        return bool(self.assistant.hint) or self.moving

    @property
    def hinted_step(self) -> Step | None:
        """The step that the hint on show gives away, unless it is of no use."""
        hint = self.assistant.hint
        if not hint or (self._mode.playthrough.only_a_win_counts and hint.verdict is Verdict.UNWINNABLE):
            return None
        return hint.step if self.assistant.detail is Detail.MOVE or not hint.line else None

    def hint_button(self) -> Command:
        """Return the toolbar's command, which asks for a hint and then plays it."""
        if step := self.hinted_step:
            return Action.PLAY_HINT.does(partial(self._mode.play, step), primary=True)
        return self._ask_command()

    def finish_button(self) -> Command | None:
        """Return Finish, if only obvious moves are left."""
        if self.assistant.can_finish and not self.assistant.is_playing:
            return Action.FINISH.does(partial(self.begin, Task.FINISH), primary=True)
        return None

    def nudge_tool(self) -> Tool:
        return self._priced(Action.NUDGE.does(self._nudge)), tr("Half a hint: the goal, and then the gap")

    def commands(self, plays_unseen: bool = True) -> list[Command]:
        """Return H, and Enter where it is plain what comes next: even a hint that has yet to arrive."""
        assistant, finish, commands = self.assistant, self.finish_button(), [self._ask_command()]
        if assistant.task is Task.HINT and assistant.detail is Detail.MOVE:
            if plays_unseen:
                commands.append(Action.PLAY_HINT.does(partial(setattr, assistant, "task", Task.PLAY_HINT)))
        elif finish and not self._mode.table.hand.shows_cursor:
            commands.append(Action.PLAY_HINT.does(finish.run))
        return commands

    def begin(self, task: Task, detail: Detail = Detail.MOVE) -> None:
        """Put down whatever the player holds, and give the assistant a task."""
        self._mode.table.let_go()
        self.assistant.begin(task, detail)
        self._mode.shell.pointer.cancel_press()  # the button is about to do something else

    def enter(self) -> None:
        self.assistant.think_ahead()

    def update(self, seconds: float, motion: float) -> None:
        if step := self.assistant.update(motion):
            self._mode.play(step)
        elif self.assistant.hint and self.assistant.hint_age == 0:
            self._mode.shell.sound("hint")

    def stop_playing(self) -> bool:
        if playing := self.assistant.is_playing:
            self.assistant.begin(Task.NONE)
        return playing

    def hand_moved(self) -> None:
        is_nudge = self.assistant.detail is not Detail.MOVE  # it stays while the player looks for the move
        if not is_nudge and self.suggestion() not in self._mode.table.hand.offered_moves:
            self.assistant.dismiss()

    def suggestion(self) -> Move | None:
        step = self.hinted_step
        return step if isinstance(step, Move) else None

    def message(self, remark: Message) -> Message | None:
        assistant = self.assistant
        if said := advice.status(assistant) or (assistant.hint and advice.hint(assistant.hint, assistant)):
            return said
        if self.finish_button():
            return Message(tr("Only obvious moves are left. Finish plays them for you."), Tone.NEWS)
        return None

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        hint = self.assistant.hint
        if hint and hint.line and self.assistant.detail is Detail.GAP:
            aids.draw_beacon(canvas, grid, hint.line[0].cell)

    def _ask_command(self) -> Command:
        return self._priced(Action.HINT.does(self._ask))

    def _ask(self) -> None:
        if self.assistant.task is not Task.PLAY_HINT:
            self.begin(Task.HINT)

    def _nudge(self) -> None:
        if self.assistant.hint:
            self.assistant.detail = max(self.assistant.detail, Detail.GAP)
        else:
            self.begin(Task.HINT, Detail.GOAL)
