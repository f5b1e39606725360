"""A run played back at the pace it was played, less its long thoughts."""

from functools import partial

from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import Choice, TimedStep
from gaps.core.moves import Step
from gaps.language import number, tr
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.choice import ChoiceScene
from gaps.ui.arcade.in_cabinet import InCabinet
from gaps.ui.modes.mode import Toolbar
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.widgets.commands import Action, Command

_LONGEST_WAIT = 2.5
_FAST = 4


class Watching(InCabinet):
    def __init__(self, shell: Shell, go: Routes, settings: Settings, recorded: Run) -> None:
        self._recorded = recorded
        run = Run(recorded.number, recorded.timed, recorded.edition, recorded.level)
        self.playthrough = RunPlaythrough(RunAttempt(run, pasted=True))
        super().__init__(shell, go, settings, self.playthrough)
        self.fit(Cabinet(self, self.playthrough))
        self._speed = 1

    @property
    def moving(self) -> bool:
        return bool(self._next) or self.cabinet.moving

    @property
    def _next(self) -> TimedStep | None:
        steps, played = self._recorded.steps, len(self.run.steps)
        return steps[played] if played < len(steps) else None

    def toolbar(self) -> Toolbar:
        is_fast, arcade = self._speed == _FAST, self.go.arcade
        pace = partial(setattr, self, "_speed", 1 if is_fast else _FAST)
        left = [
            Action.PACE.does(pace, bool(self._next), label=tr("Slower") if is_fast else tr("Faster")),
            Action.AGAIN.does(partial(arcade.watch, self._recorded), label=tr("Watch again")),
        ]
        race = Action.NEW_GAME.does(
            partial(arcade.race, self._recorded), primary=True, label=tr("Race this run")
        )
        return left, [race, self._back()]

    def record(self) -> str:
        return RunPlaythrough(RunAttempt(self._recorded)).record()

    def next_scene(self) -> Scene | None:
        if self.interludes or not (self._next and isinstance(self._next.step, Choice)):
            return super().next_scene()
        self.playthrough.attempt.time = self._next.time
        return ChoiceScene(self, self._back(), self._next.step)

    def update(self, seconds: float, motion: float) -> None:
        if not self._next:
            return
        (due, step), attempt = self._next, self.playthrough.attempt
        haste = max(1.0, (due - attempt.run.time) / _LONGEST_WAIT)
        attempt.time = min(due, attempt.time + motion * self._speed * haste)
        if attempt.time == due:
            self.playthrough.take(step)

    def play(self, step: Step) -> None:
        self.refuse(tr("This run is only being watched."))

    def end(self) -> None:
        """The last table stays on show."""

    def message(self) -> Message:
        if perk := self.cabinet.rack.perk_at(self.shell.pointer.at):
            return Message(words.explained(perk), Tone.HELP)
        run = self._recorded
        parts = [words.run_name(run.number, run.timed), tr("Final score {score}", score=number(run.score))]
        if not self._next:
            parts.append(words.ending(run) or tr("The record ends here"))
        return self.table.answer() or Message(" · ".join(parts), Tone.PLAIN if self._next else Tone.NEWS)

    def _back(self) -> Command:
        return Action.BACK.does(self.go.arcade.lobby)
