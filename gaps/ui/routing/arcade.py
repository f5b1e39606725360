"""The arcade's scenes."""

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.run import Run
from gaps.ui.routing.seating import Seating


class ArcadeRouter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._stage, self._go, self._store, self._hints = (
            seating.stage,
            seating.go,
            seating.store,
            seating.hints,
        )

    def lobby(self) -> None:
        from gaps.ui.scenes.arcade.lobby import LobbyScene

        self._hints.look_at(None)
        self._stage.start_over(LobbyScene(self._stage, self._go, self._store))

    def new_run(self, number: int | None = None) -> None:
        self._play(
            RunAttempt(Run(number or self._seating.any_number(), timed=not self._store.settings.practice))
        )

    def resume(self, run_id: str) -> None:
        if attempt := self._store.runs.load(run_id):
            self._play(attempt)
        else:
            self._seating.cannot_read()

    def open(self, run: Run) -> None:
        """A run that has steps is someone's record, and is watched."""
        if not run.steps:
            self.new_run(run.number)
            return
        from gaps.ui.scenes.arcade.watching import Watching

        self._hints.look_at(None)
        watching = Watching(self._stage, self._go, self._store.settings, run)
        self._seating.sit_down(watching)
        watching.playthrough.deal()

    def _play(self, attempt: RunAttempt) -> None:
        from gaps.ui.scenes.arcade.playing import Arcade

        mode = Arcade(self._stage, self._go, self._store, self._hints, attempt)
        self._seating.sit_down(mode)
        if attempt.run.steps:
            mode.pause()
        else:
            mode.playthrough.deal()
