"""A run played back at the pace it was played, less its long thoughts."""

from functools import partial

from gaps.core.arcade.steps import Choice
from gaps.core.moves import Step
from gaps.language import number, tr
from gaps.play.run_playthrough import WatchedRun
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.choice import ChoiceScene
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.widgets.commands import Action, Command

_FAST = 4


class WatchedRunMode(Mode):
    playthrough: WatchedRun
    header: Cabinet

    def __init__(self, shell: Shell, playthrough: WatchedRun) -> None:
        super().__init__(shell, playthrough)
        self.header, self._speed = Cabinet(self, playthrough), 1

    @property
    def moving(self) -> bool:
        return bool(self.playthrough.next_step)

    def toolbar(self) -> Toolbar:
        is_fast, recorded = self._speed == _FAST, self.playthrough.recorded
        pace = partial(setattr, self, "_speed", 1 if is_fast else _FAST)
        left = [
            Action.PACE.does(pace, self.moving, label=tr("Slower") if is_fast else tr("Faster")),
            Action.AGAIN.does(partial(runs.watch, self.session, recorded), label=tr("Watch again")),
        ]
        race = partial(runs.race, self.session, recorded)
        return left, [Action.NEW_GAME.does(race, primary=True, label=tr("Race this run")), self._back()]

    def next_scene(self) -> Scene | None:
        due = self.playthrough.next_step
        if self.waiting or not (due and isinstance(due.step, Choice)):
            return super().next_scene()
        self.playthrough.attempt.time = due.time
        return ChoiceScene(self.header, self._back(), due.step)

    def update(self, seconds: float, motion: float) -> None:
        self.playthrough.tick(motion * self._speed)

    def play(self, step: Step) -> None:
        self.refuse(tr("This run is only being watched."))

    def message(self, remark: Message) -> Message:
        run = self.playthrough.recorded
        parts = [words.run_name(run.number, run.timed), tr("Final score {score}", score=number(run.score))]
        if not self.moving:
            parts.append(words.ending(run) or tr("The record ends here"))
        return Message(" · ".join(parts), Tone.PLAIN if self.moving else Tone.NEWS)

    def _back(self) -> Command:
        return Action.BACK.does(partial(self.shell.go, Route.LOBBY))
