"""The arcade's scenes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.attempt import Attempt
from gaps.language import tr
from gaps.play.events import Updated
from gaps.ui.routing.seating import Seating

if TYPE_CHECKING:
    from gaps.play.run_playthrough import RunPlaythrough
    from gaps.ui.arcade.in_cabinet import InCabinet
    from gaps.ui.modes.run import Arcade


class ArcadeRouter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._shell, self._go, self._store, self._hints = (
            seating.shell,
            seating.go,
            seating.store,
            seating.hints,
        )
        self._settings = seating.store.settings

    @property
    def _is_newcomer(self) -> bool:
        return not (
            self._settings.lesson_offered or self._store.count() or self._store.runs.has_cleared_a_table()
        )

    def lobby(self) -> None:
        from gaps.ui.pages.lobby import LobbyScene

        self._hints.look_at(None)
        self._shell.start_over(LobbyScene(self._shell, self._go, self._store))

    def new_run(self, number: int | None = None) -> None:
        self._begin(Run(number or self._seating.any_number(), not self._settings.practice, NEWEST))

    def again(self, run: Run) -> None:
        edition = run.edition if self._store.runs.has_pasted_rival(run) else NEWEST
        self._begin(Run(run.number, run.timed, edition, run.level))

    def race(self, recorded: Run) -> None:
        """On the recording's own terms, or the scores could not be compared."""
        self._store.runs.keep_rival(recorded)
        timed = recorded.timed and not self._settings.practice
        self._begin(Run(recorded.number, timed, recorded.edition, recorded.level))

    def resume(self, run_id: str) -> None:
        if attempt := self._store.runs.load(run_id):
            attempt.initials = attempt.initials or self._settings.initials
            if self._is_newcomer and attempt.run.edition.perks:
                self._guide(attempt)
            else:
                self._play(attempt).pause()
        else:
            self._seating.cannot_read()

    def open(self, run: Run) -> None:
        """A run that has steps is someone's record, and is watched."""
        if not run.steps:
            self.race(run)
        elif own := self._paused_original(run):
            self.resume(own)
            self._shell.toast(tr("That is your own run, which is still to be finished"))
        else:
            self.watch(run)

    def watch(self, recorded: Run) -> None:
        from gaps.ui.modes.watched_run import Watching

        self._hints.look_at(None)
        watching = Watching(self._shell, self._go, self._settings, recorded)
        self._seating.sit_down(watching)
        watching.playthrough.deal()

    def review(self, run: Run) -> None:
        """Of its last table, which is not kept as a game of its own."""
        from gaps.play.run_playthrough import last_game
        from gaps.play.wording import arcade as words
        from gaps.ui.modes.review import ReviewMode, ReviewScene

        if game := last_game(run):
            attempt = Attempt(game, given_up=not game.board.is_won)
            mode = ReviewMode(self._shell, self._go, self._settings, self._hints, attempt)
            mode.name = " · ".join(
                [words.run_name(run.number, run.timed), words.stage_name(run.stage, run.last_stage)]
            )
            self._shell.push(ReviewScene(self._shell, mode))
        else:
            self._shell.toast(tr("No card was moved on the last table"))

    def _paused_original(self, copy: Run) -> str | None:
        """The unfinished run that this was copied from. Watching it would show its cards with no clock."""
        summary = self._store.runs.unfinished()
        own = (
            summary and summary.timed and summary.number == copy.number and self._store.runs.load(summary.id)
        )
        return own.id if own and own.run.steps[: len(copy.steps)] == copy.steps else None

    def _begin(self, run: Run) -> None:
        attempt = RunAttempt(run, initials=self._settings.initials)
        (self._guide if self._is_newcomer else self._play)(attempt).playthrough.deal()

    def _guide(self, attempt: RunAttempt) -> InCabinet:
        from gaps.ui.modes.guided_run import Guided

        self._hints.look_at(None)
        carry_on = partial(self._play, attempt)
        mode = Guided(self._shell, self._go, self._settings, self._saved(attempt), carry_on)
        self._seating.sit_down(mode)
        return mode

    def _play(self, attempt: RunAttempt) -> Arcade:
        from gaps.play.race import Race
        from gaps.ui.arcade.run_scene import RunScene
        from gaps.ui.modes.run import Arcade

        rival = self._store.runs.rival_for(attempt)
        race = Race(attempt, rival) if rival else None
        mode = Arcade(self._shell, self._go, self._store, self._hints, self._saved(attempt), race)
        self._shell.start_over(RunScene(self._shell, mode))
        return mode

    def _saved(self, attempt: RunAttempt) -> RunPlaythrough:
        from gaps.play.run_playthrough import RunPlaythrough

        playthrough = RunPlaythrough(attempt)
        # Each step is noted once. A second save would have to wait for the disk.
        playthrough.listen(
            lambda event: self._store.runs.save(attempt) if isinstance(event, Updated) else None
        )
        return playthrough
