"""A run played back at the pace it was played, less its long thoughts."""

from collections.abc import Callable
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
    """Plays a recording, which can be paused, sped up and stepped through."""

    playthrough: WatchedRun
    header: Cabinet

    def __init__(self, shell: Shell, playthrough: WatchedRun) -> None:
        super().__init__(shell, playthrough)
        self.header, self._is_fast, self._is_paused = Cabinet(self, playthrough), False, False

    @property
    def moving(self) -> bool:
        return bool(self.playthrough.next_step) and not self._is_paused

    def toolbar(self) -> Toolbar:
        watched, has_more = self.playthrough, bool(self.playthrough.next_step)
        pause = partial(setattr, self, "_is_paused", not self._is_paused)
        pace = partial(setattr, self, "_is_fast", not self._is_fast)
        left = [
            Action.WATCH.does(pause, label=tr("Pause") if self.moving else "") if has_more else self._again(),
            Action.STEP_BACK.does(
                partial(self._step, watched.step_back), bool(watched.run.steps), label=tr("Step back")
            ),
            Action.STEP_ON.does(partial(self._step, watched.step_on), has_more),
            Action.PACE.does(pace, has_more, label=tr("Slower") if self._is_fast else ""),
        ]
        race = partial(runs.race, self.session, watched.recorded)
        return left, [Action.NEW_GAME.does(race, primary=True, label=tr("Race this run")), self._back()]

    def commands(self) -> list[Command]:
        return [self._again()]

    def next_scene(self) -> Scene | None:
        due = self.playthrough.next_step
        if self.waiting or not (due and isinstance(due.step, Choice)):
            return super().next_scene()
        self.playthrough.attempt.time = due.time
        return ChoiceScene(self.header, self._back(), due.step)

    def update(self, seconds: float, motion: float) -> None:
        if self.moving:
            self.playthrough.tick(motion * (_FAST if self._is_fast else 1))

    def play(self, step: Step) -> None:
        self.refuse(tr("This run is only being watched."))

    def message(self, remark: Message) -> Message:
        run, has_more = self.playthrough.recorded, self.playthrough.next_step
        parts = [words.full_name(run), tr("Final score {score}", score=number(run.score))]
        if not has_more:
            parts.append(words.ending(run) or tr("The record ends here"))
        return Message(" · ".join(parts), Tone.PLAIN if has_more else Tone.NEWS)

    def _step(self, step: Callable[[], None]) -> None:
        """Pause, and go one step on or back."""
        self._is_paused = True
        step()

    def _again(self) -> Command:
        again = partial(runs.watch, self.session, self.playthrough.recorded)
        return Action.AGAIN.does(again, label=tr("Watch again"))

    def _back(self) -> Command:
        return Action.BACK.does(partial(self.shell.go, Route.LOBBY))
