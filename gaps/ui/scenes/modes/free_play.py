"""An ordinary game, kept in the store."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.moves import Step
from gaps.language import tr
from gaps.play.assistant import Errand
from gaps.play.coach import Coach
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import names, results
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Toolbar
from gaps.ui.scenes.game.pause import PauseScene
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.scenes.modes.assisted import AssistedMode
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command
from gaps.ui.widgets.scorecard import Scorecard


class FreePlay(AssistedMode):
    def __init__(self, stage: Stage, go: Routes, store: Store, hints: Hints, attempt: Attempt) -> None:
        self.attempt = attempt
        self.playthrough = GamePlaythrough(attempt)
        self.playthrough.listen(lambda event: store.save(attempt))
        super().__init__(stage, go, store.settings, self.playthrough, hints)
        self.coach = Coach(self.playthrough, hints)
        self.chosen_rules = attempt.game.rules
        self._store = store

    def toolbar(self) -> Toolbar:
        game = self.attempt.game
        show_me = Action.SHOW_ME.does(partial(self.send, Errand.SHOW))
        if self.assistant.is_playing:
            show_me = Action.SHOW_ME.does(self.take_over, label=tr("Stop"))
        left = [
            self.undo_command(),
            Action.REDO.does(self._redo, bool(game.next_step)),
            self.redeal_command(),
            show_me,
            self.hint_command(),
        ]
        right = [
            *(self.finish_offer() or self._way_back()),
            Action.NEW_GAME.does(partial(self.go.new_game, game.rules)),
            Action.MENU.does(self._pause),
        ]
        return left, right

    def update(self, seconds: float, motion: float) -> None:
        shown = int(self.attempt.seconds)
        if self.settings.coach:
            self.playthrough.take_coaching()
            self.coach.update()
        super().update(seconds, motion)
        if int(self.attempt.seconds) != shown:
            self.stage.redraw()

    def play(self, step: Step) -> None:
        if self.assistant.errand is Errand.SHOW:
            self.playthrough.play_for_the_player(step)
        else:
            self.playthrough.play(step)

    def end(self) -> None:
        attempt, go = self.attempt, self.go
        if not attempt.result:  # it arrived finished
            attempt.conclude()
            self.playthrough.note()
        ways_on = [
            Action.NEW_GAME.does(partial(go.new_game, attempt.game.rules), urged=True),
            Action.AGAIN.does(partial(go.start_again, attempt)),
        ]
        if not attempt.game.board.is_won and self.playthrough.can_undo:
            ways_on.append(self.undo_command().after(self.stage.pop))
        ways_on.append(Action.BACK.does(go.title, label=tr("Title")))
        card = Scorecard(attempt, names.game_name(attempt), self._store.personal_bests(attempt))
        self.stage.push(ResultsScene(self.stage, self.settings, self.table, card, ways_on, self.draw_header))

    def summary(self) -> str:
        return results.summary(self.attempt)

    def draw_header(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self.attempt, self.table.view)

    def draw_status(self, canvas: Canvas) -> None:
        hud.draw_status(
            canvas, self.message(), hud.draw_coach(canvas, self.coach) if self.settings.coach else 0
        )

    def _redo(self) -> None:
        if step := self.attempt.game.next_step:
            self.play(step)
        else:
            self.refuse(tr("There is nothing to redo."))

    def _way_back(self) -> list[Command]:
        if not self.settings.coach or self.coach.way_back is None:
            return []
        return [Action.TAKE_BACK.does(partial(self.playthrough.rewind, self.coach.way_back))]

    def _pause(self) -> None:
        own = [
            Command(tr("Restart this deal"), (), partial(self.go.start_again, self.attempt)),
            Action.NEW_GAME.does(partial(self.go.new_game, self.attempt.game.rules)),
        ]
        give_up = Command(tr("Give up"), (), partial(self.ask_to_give_up, tr("Give up")))
        self.stage.push(PauseScene(self.stage, self.go, names.game_name(self.attempt), own, give_up))
