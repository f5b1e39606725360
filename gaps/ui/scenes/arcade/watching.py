"""A run played back at the pace it was played, less its long thoughts."""

from functools import partial

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.run import Run
from gaps.core.moves import Step
from gaps.language import number, tr
from gaps.play.events import Event
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade.cabinet import Cabinet
from gaps.ui.scenes.arcade.look import theme_for
from gaps.ui.scenes.game.mode import Mode, Toolbar
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.layout import Grid
from gaps.ui.widgets.commands import Action

_LONGEST_WAIT = 2.5
_FAST = 4


class Watching(Mode):
    music = "arcade"

    def __init__(self, stage: Stage, go: Routes, settings: Settings, recorded: Run) -> None:
        self._recorded = recorded
        self.playthrough = RunPlaythrough(RunAttempt(Run(recorded.number, recorded.timed), pasted=True))
        super().__init__(stage, go, settings, self.playthrough)
        self.theme = theme_for(settings)
        self._cabinet = Cabinet(self, self.playthrough, [])
        self._speed = 1

    @property
    def moving(self) -> bool:
        return not self._is_done or self._cabinet.moving

    @property
    def _is_done(self) -> bool:
        return len(self.playthrough.run.steps) == len(self._recorded.steps)

    def toolbar(self) -> Toolbar:
        is_fast = self._speed == _FAST
        pace = partial(setattr, self, "_speed", 1 if is_fast else _FAST)
        left = [
            Action.PACE.does(pace, not self._is_done, label=tr("Slower") if is_fast else ""),
            Action.AGAIN.does(partial(self.go.start, self._recorded), label=tr("Watch again")),
        ]
        play = partial(self.go.arcade.new_run, self._recorded.number)
        return left, [
            Action.NEW_GAME.does(play, urged=True, label=tr("Play this run")),
            Action.BACK.does(self.go.arcade.lobby),
        ]

    def record(self) -> str:
        return RunPlaythrough(RunAttempt(self._recorded)).record()

    def react(self, event: Event) -> None:
        self._cabinet.hear(event)

    def animate(self, motion: float) -> None:
        self._cabinet.update(motion)

    def update(self, seconds: float, motion: float) -> None:
        if self._is_done:
            return
        attempt = self.playthrough.attempt
        due, step = self._recorded.steps[len(attempt.run.steps)]
        haste = max(1.0, (due - attempt.run.time) / _LONGEST_WAIT)
        attempt.time = min(due, attempt.time + motion * self._speed * haste)
        if attempt.time == due:
            self.playthrough.take(step)

    def play(self, step: Step) -> None:
        self.refuse(tr("This run is only being watched."))

    def end(self) -> None:
        """The last table stays on show."""

    def message(self) -> Message:
        run = self._recorded
        parts = [words.run_name(run.number, run.timed), tr("Final score {score}", score=number(run.score))]
        if self._is_done:
            parts.append(words.ending(run) or tr("The record ends here"))
        return self.table.answer() or Message(" · ".join(parts), Tone.NEWS if self._is_done else Tone.PLAIN)

    def summary(self) -> str:
        return words.summary(self.playthrough.run, self.playthrough.clock)

    def draw_header(self, canvas: Canvas) -> None:
        self._cabinet.draw(canvas)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        self._cabinet.draw_over(canvas, grid)
