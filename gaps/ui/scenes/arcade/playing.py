"""A run being played."""

from collections.abc import Callable
from functools import partial

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.scoring import HINT_SECONDS, UNDO_SECONDS
from gaps.core.position import Status
from gaps.language import tr
from gaps.play.events import Event, Noted
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade.cabinet import Cabinet
from gaps.ui.scenes.arcade.game_over import GameOverScene
from gaps.ui.scenes.arcade.look import theme_for
from gaps.ui.scenes.game.mode import Toolbar
from gaps.ui.scenes.game.pause import PauseScene
from gaps.ui.scenes.modes.assisted import AssistedMode
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.layout import Grid
from gaps.ui.table import drawing
from gaps.ui.widgets.commands import Action, Command


class Arcade(AssistedMode):
    music = "arcade"

    def __init__(self, stage: Stage, go: Routes, store: Store, hints: Hints, attempt: RunAttempt) -> None:
        self.run = attempt.run
        self.playthrough = RunPlaythrough(attempt)
        # Each step is noted once. A second save would have to wait for the disk.
        self.playthrough.listen(lambda event: store.runs.save(attempt) if isinstance(event, Noted) else None)
        super().__init__(stage, go, store.settings, self.playthrough, hints)
        self.theme = theme_for(self.settings)
        ladder = store.runs.top_ten() if self.run.timed else []
        self._cabinet = Cabinet(self, self.playthrough, ladder)
        self._store = store
        self._is_in_front = False

    @property
    def moving(self) -> bool:
        return True

    def toolbar(self) -> Toolbar:
        left = [self.undo_command(), self.redeal_command(), self.hint_command()]
        return left, [*self.finish_offer(), Action.MENU.does(self.pause, label=tr("Pause"))]

    def undo_command(self) -> Command:
        if not self.playthrough.can_undo and self.run.game.last_step:
            return Action.UNDO.does(partial(self.refuse, tr("A redeal cannot be undone in a run.")), False)
        return self._priced(super().undo_command(), UNDO_SECONDS)

    def ask_command(self) -> Command:
        return self._priced(super().ask_command(), HINT_SECONDS)

    def redeal_label(self) -> str:
        return tr("Redeal −1 life")

    def ask_to_give_up(self, verb: str, message: str = "") -> None:
        super().ask_to_give_up(verb, tr("The score you have will stand."))

    def react(self, event: Event) -> None:
        self._cabinet.hear(event)

    def enter(self) -> None:
        super().enter()
        self._is_in_front = True

    def leave(self) -> None:
        super().leave()
        self._is_in_front = False

    def lose_focus(self) -> None:
        self.pause()

    def animate(self, motion: float) -> None:
        self._cabinet.update(motion)

    def update(self, seconds: float, motion: float) -> None:
        super().update(0 if self.assistant.is_waiting else seconds, motion)

    def pause(self) -> None:
        own = [
            Command(tr("Play again"), self._leaving_for(partial(self.go.arcade.new_run, self.run.number))),
            Command(tr("New run"), self._leaving_for(self.go.arcade.new_run)),
        ]
        give_up = Command(tr("End the run"), partial(self.ask_to_give_up, tr("End the run")))
        name = words.run_name(self.run.number, self.run.timed)
        self.stage.push(PauseScene(self.stage, self.go, name, own, give_up))

    def end(self) -> None:
        attempt = self.playthrough.attempt
        self.stage.push(GameOverScene(self.stage, self.go, self._store, self.table, attempt, self._cabinet))

    def message(self) -> Message:
        message, run = super().message(), self.run
        if message.tone is Tone.NEWS and run.game.position.status is Status.STUCK:
            return Message(tr("No move is left. Spend a life on a redeal, or undo."), Tone.NEWS)
        if message.tone is Tone.QUIET and not run.game.place:
            opening = words.cleared(run.tallies[-1]) if run.tallies else tr("Click a lifted card to play it.")
            return Message(f"{opening} {words.goal(run)}", Tone.NEWS)
        return message

    def summary(self) -> str:
        return words.summary(self.run, self.playthrough.clock)

    def draw_header(self, canvas: Canvas) -> None:
        self._cabinet.draw(canvas)

    def draw_status(self, canvas: Canvas) -> None:
        if self._is_in_front:
            super().draw_status(canvas)

    def draw_table(self, canvas: Canvas, grid: Grid) -> None:
        """While the clock stands still, the cards lie face down."""
        if self._is_in_front:
            super().draw_table(canvas, grid)
        else:
            drawing.draw_backs(canvas, grid, self.table.view.shape)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        self._cabinet.draw_over(canvas, grid)

    def _priced(self, command: Command, seconds: int) -> Command:
        if not self.run.timed:
            return command
        label = tr("{action} −{seconds} s", action=command.label, seconds=seconds)
        if self.playthrough.can_afford(seconds):
            return command._replace(label=label)
        refuse = partial(self.refuse, tr("There is not enough time left to pay for that."))
        return command._replace(label=label, run=refuse, enabled=False)

    def _leaving_for(self, go_on: Callable[[], None]) -> Callable[[], None]:
        """The run ends first, so that its score counts."""

        def leave() -> None:
            if self.run.steps:
                self.playthrough.give_up()
            go_on()

        return leave
