"""An ordinary game, kept in the store."""

from functools import cached_property, partial

from gaps.core.attempt import Attempt
from gaps.core.moves import EXTRA_REDEAL, Step
from gaps.language import tr
from gaps.play.assistant import Errand
from gaps.play.coach import Coach
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import names, results, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Toolbar
from gaps.ui.scenes.game.pause import PauseScene
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.scenes.game.tray import Tool
from gaps.ui.scenes.modes.unhurried import UnhurriedMode
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command
from gaps.ui.widgets.scorecard import Scorecard


class FreePlay(UnhurriedMode):
    def __init__(self, stage: Stage, go: Routes, store: Store, hints: Hints, attempt: Attempt) -> None:
        self.attempt = attempt
        playthrough = GamePlaythrough(attempt)
        playthrough.listen(lambda event: store.save(attempt))
        super().__init__(stage, go, store.settings, playthrough, hints)
        self.chosen_rules = attempt.game.rules
        self._store, self._hints = store, hints
        self._was_reviewed = False

    @cached_property
    def coach(self) -> Coach:
        return Coach(self.playthrough, self._hints)

    def toolbar(self) -> Toolbar:
        game = self.attempt.game
        left = [
            self.undo_command(),
            Action.REDO.does(self._redo, bool(game.next_step)),
            self.redeal_command(),
            *self.help_commands(),
        ]
        new_game = Action.NEW_GAME.does(partial(self.go.new_game, game.rules))
        return left, [self._offer() or new_game, Action.MENU.does(self._pause)]

    def commands(self) -> list[Command]:
        return [*super().commands(), Action.NEW_GAME.does(partial(self.go.new_game, self.attempt.game.rules))]

    def tools(self) -> list[Tool]:
        settings = self.settings
        flip = partial(setattr, settings, "coach", not settings.coach)
        coach = Action.COACH.does(
            flip, label=tr("Turn the coach off") if settings.coach else tr("Turn the coach on")
        )
        return [
            *super().tools(),
            (coach, tr("Says if you can still win; counts as help")),
            (
                Action.SHOW_ME.does(partial(self.send, Errand.SHOW)),
                tr("The game plays itself; counts as help"),
            ),
            *((own, tr("For a game with real cards")) for own in self._own_redeal()),
        ]

    def remark(self) -> Message:
        if self.settings.coach and (mistake := self.coach.mistake_ahead):
            return Message(verdicts.mistake(mistake), Tone.NEWS)
        return super().remark()

    def update(self, seconds: float, motion: float) -> None:
        shown = int(self.attempt.seconds)
        if self.settings.coach or self._was_reviewed:
            self.playthrough.take_coaching()
        if self.settings.coach:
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
        store, won = self._store, attempt.game.board.is_won
        again = Action.AGAIN.does(partial(go.start_again, attempt))
        sharing = [Command(tr("Copy result"), ("c",), partial(go.copy_result, attempt))] * attempt.daily
        ways_on = [
            Action.NEW_GAME.does(partial(go.new_game, attempt.game.rules), urged=True),
            Action.REVIEW.does(self._review),
            *((sharing or [again]) if won else [*self._second_chances(), again, *sharing]),
            Action.BACK.does(go.title, label=tr("Title")),
        ]
        card = Scorecard(attempt, self.settings, store.personal_bests(attempt), store.deal_best(attempt))
        self.stage.push(ResultsScene(self.stage, self.settings, self.table, card, ways_on, self.draw_header))

    def summary(self) -> str:
        return results.summary(self.attempt)

    def draw_header(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self.attempt, self.table.view, self.settings)

    def draw_status(self, canvas: Canvas) -> None:
        taken = (
            hud.draw_coach(canvas, self.coach.review, self.attempt.game.place) if self.settings.coach else 0
        )
        hud.draw_status(canvas, self.message(), taken)

    def _review(self) -> None:
        self._was_reviewed = True  # that is no help, unless the game is then taken up again
        self.go.review(self.attempt)

    def _second_chances(self) -> list[Command]:
        chances = [self.undo_command()] * self.playthrough.can_undo
        if self.attempt.game.position.redeals_left == 0:
            one_more = partial(self.playthrough.play, EXTRA_REDEAL)
            chances.insert(0, Action.REDEAL.does(one_more, label=tr("One more redeal")))
        return [chance.after(self.stage.pop) for chance in chances]

    def _redo(self) -> None:
        if step := self.attempt.game.next_step:
            self.play(step)
        else:
            self.refuse(tr("There is nothing to redo."))

    def _offer(self) -> Command | None:
        """What the moment calls for, in the place of New game."""
        if self.assistant.is_playing:
            return Action.SHOW_ME.does(self.take_over, urged=True, label=tr("Stop"))
        offers = self.finish_offer()
        if self.settings.coach and self.coach.mistake:
            offers.append(Action.TAKE_BACK.does(self.coach.take_back))
        if not self.playthrough.position.legal_moves:
            offers += self._own_redeal()
        return next(iter(offers), None)

    def _own_redeal(self) -> list[Command]:
        game = self.attempt.game
        if isinstance(game.start, int) or game.position.redeals_left == 0:
            return []
        return [Action.OWN_REDEAL.does(partial(self.go.enter_redeal, self.attempt))]

    def _pause(self) -> None:
        own = [
            Command(tr("Restart this deal"), (), partial(self.go.start_again, self.attempt)),
            Action.NEW_GAME.does(partial(self.go.new_game, self.attempt.game.rules)),
        ]
        give_up = Command(tr("Give up"), (), partial(self.ask_to_give_up, tr("Give up")))
        self.stage.push(PauseScene(self.stage, self.go, names.game_name(self.attempt), own, give_up))
