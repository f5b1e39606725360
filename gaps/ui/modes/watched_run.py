"""A run played back at the pace it was played, less its long thoughts."""

from collections.abc import Callable
from functools import partial

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import Choice
from gaps.core.moves import Step
from gaps.language import number, tr
from gaps.play.run_playthrough import WatchedRun
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.choice import OfferScene
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.widgets.buttons import Button, toolbar
from gaps.ui.widgets.commands import Action, Command

_FAST = 4
_THOUGHT = 1.8  # seconds for which the perks on offer are shown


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

    @property
    def pace(self) -> int:
        return 0 if not self.moving else _FAST if self._is_fast else 1

    def toolbar(self) -> Toolbar:
        watched, has_more = self.playthrough, bool(self.playthrough.next_step)
        left = [
            Action.WATCH.does(self._pause, label=tr("Pause") if self.moving else "")
            if has_more
            else self._again(),
            Action.STEP_BACK.does(
                partial(self._step, watched.step_back), bool(watched.run.steps), label=tr("Step back")
            ),
            Action.STEP_ON.does(partial(self._step, watched.step_on), has_more),
            Action.PACE.does(self._change_pace, has_more, label=tr("Slower") if self._is_fast else ""),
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
        return _WatchedOfferScene(self, due.step.perk)

    def update(self, seconds: float, motion: float) -> None:
        if self.moving:
            self.playthrough.tick(motion * self.pace)

    def play(self, step: Step) -> None:
        self.refuse(tr("This run is only being watched."))

    def message(self, remark: Message) -> Message:
        run, has_more = self.playthrough.recorded, self.playthrough.next_step
        parts = [words.full_name(run), tr("Final score {score}", score=number(run.score))]
        if not has_more:
            parts.append(words.ending(run) or tr("The record ends here"))
        return Message(" · ".join(parts), Tone.PLAIN if has_more else Tone.NEWS)

    def _pause(self) -> None:
        self._is_paused = not self._is_paused
        self.shell.announce(tr("Paused") if self._is_paused else tr("Playing"))

    def _change_pace(self) -> None:
        self._is_fast = not self._is_fast
        self.shell.announce(tr("Faster") if self._is_fast else tr("Slower"))

    def _step(self, step: Callable[[], None]) -> None:
        """Pause, and go one step on or back."""
        self._is_paused = True
        step()

    def _again(self) -> Command:
        again = partial(runs.watch, self.session, self.playthrough.recorded)
        return Action.AGAIN.does(again, label=tr("Watch again"))

    def _back(self) -> Command:
        return Action.BACK.does(partial(self.shell.go, Route.LOBBY))


class _WatchedOfferScene(OfferScene):
    """The perks that were on offer, with the one that was taken lit. The recording's buttons stay."""

    is_guarded = False  # nothing is decided here

    def __init__(self, mode: WatchedRunMode, taken: Perk | None) -> None:
        super().__init__(mode.header)
        self._mode, self._recorded, self._thought, self.focus = mode, taken, 0.0, None

    @property
    def moving(self) -> bool:
        return self._mode.moving or super().moving

    def update(self, seconds: float, motion: float) -> None:
        self._thought += motion * self._mode.pace
        if self._mode.playthrough.run is not self._run:  # stepped back
            self.shell.pop()
            return
        if self._thought >= _THOUGHT:
            self._choose(self._recorded)
        super().update(seconds, motion)

    def buttons(self) -> list[Button]:
        return toolbar(self.layout, *self._mode.toolbar())

    def _marks(self, perk: Perk, card: Button) -> tuple[str, bool]:
        return "", perk is self._recorded
