"""An ordinary game, kept in the store."""

from functools import partial

from gaps.core.moves import EXTRA_REDEAL, Step
from gaps.language import tr
from gaps.play.assistant import Task
from gaps.play.notifications import Notifications
from gaps.play.playthrough import GamePlaythrough
from gaps.play.session import games
from gaps.play.wording import names
from gaps.play.wording.table import Message, Tone
from gaps.ui.modes.parts.coaching import Coaching
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.modes.parts.headers import GameHeader
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.modes.parts.pin import Pin
from gaps.ui.modes.parts.redeal import ask_to_give_up, redeal_button, redeal_on_enter
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.command_panels import TrayScene, tools_button
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.scenes.pause import PauseScene
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command, Tool
from gaps.ui.widgets.scorecard import Scorecard


class FreePlayMode(Mode):
    playthrough: GamePlaythrough

    def __init__(self, shell: Shell, playthrough: GamePlaythrough) -> None:
        super().__init__(shell, playthrough)
        self._attempt, self._notifications = playthrough.attempt, Notifications(self.session.store)
        self._offers_lesson = self.session.is_newcomer
        self._hinting = Hinting(self)
        self._pin = Pin(self, self._hinting)
        self._coaching = Coaching(self, playthrough, self._hinting, self._pin)
        self.header = GameHeader(self, self._attempt)
        self.parts = Feedback(self), self._coaching, self._hinting, self._pin

    def toolbar(self) -> Toolbar:
        left = [
            self.undo_command(),
            Action.REDO.does(self._redo, bool(self._attempt.game.next_step)),
            redeal_button(self, self._hinting),
            self._hinting.hint_button(),
            tools_button(self.shell, self._tools),
        ]
        return left, [self._offer() or self._new_game(), Action.MENU.does(self._pause)]

    def commands(self) -> list[Command]:
        return [
            *self._hinting.commands(),
            *redeal_on_enter(self, self._hinting),
            self._pin.command(),
            *(command for command, _ in self._tools()),
            self._new_game(),
        ]

    def play(self, step: Step) -> None:
        if self._hinting.assistant.task is Task.SHOW:
            self.playthrough.play_for_the_player(step)
        else:
            self.playthrough.play(step)

    def message(self, remark: Message) -> Message | None:
        if self._offers_lesson and not self._attempt.is_begun and remark.tone is Tone.QUIET:
            return Message(
                tr("Click a highlighted card to play it. New to Gaps? The lesson takes a minute."), Tone.NEWS
            )
        return None

    def enter(self) -> None:
        self._notifications.catch_up()

    def end(self) -> None:
        attempt, store = self._attempt, self.session.store
        self.playthrough.conclude()
        won, tries = attempt.game.board.is_won, self._ways_to_try_again()
        again = Command(tr("Try again…"), lambda: self.shell.push(TrayScene(self.shell, tries)))
        share = Action.COPY_RESULT.does(partial(self.shell.go, Route.COPY_RESULT, attempt))
        review = Action.REVIEW.does(partial(games.review, self.session, attempt))
        main, other = self._new_game(), self._play_again() if won else again
        if attempt.daily:
            main, other = main if won else again, share
        title = Action.BACK.does(partial(self.shell.go, Route.TITLE), label=tr("Main menu"))
        bests = store.personal_bests(attempt), store.deal_best(attempt)
        card = Scorecard(attempt, self.settings, *bests, self._notifications.line())
        by_key = [self._new_game(), *(command for command, _ in tries)]
        self.shell.push(ResultsScene(self, card, [main._replace(primary=True), review, other, title], by_key))

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        hud.draw_status(canvas, message, hud.draw_coach(canvas) if self._coaching.is_on else 0)

    def _tools(self) -> list[Tool]:
        show_me = Action.SHOW_ME.does(partial(self._hinting.begin, Task.SHOW))
        tools = [self._hinting.nudge_tool(), self._pin.tool(), self._coaching.tool()]
        tools.append((show_me, tr("The game plays itself; counts as help")))
        if look_back := self._look_back():
            tools.append((look_back, tr("Review the game so far; counts as help")))
        if own := self._own_redeal():
            tools.append((own, tr("For a game with real cards")))
        return tools

    def _ways_to_try_again(self) -> list[Tool]:
        """Return what can be done with a finished game's cards. A win can only be played again."""
        game, ways = self._attempt.game, []
        if not game.board.is_won and game.position.redeals_left == 0:
            one_more = Action.EXTRA_REDEAL.does(partial(self.playthrough.play, EXTRA_REDEAL))
            ways.append((one_more.after(self.shell.pop), tr("Play on; counts as help")))
        if not game.board.is_won and self.playthrough.can_undo:
            ways.append((self.undo_command().after(self.shell.pop), tr("Go back to the table")))
        return [*ways, (self._play_again(), tr("The same cards, from the start"))]

    def _offer(self) -> Command | None:
        """Return what the moment calls for, in the place of New game."""
        if self._hinting.assistant.is_playing:
            return Action.SHOW_ME.does(self.stop_playing, primary=True, label=tr("Stop"))
        if offer := self._hinting.finish_button() or (self._coaching.is_on and self._coaching.offer()):
            return offer
        if look_back := self._look_back():
            return self._own_redeal() or look_back
        if self._offers_lesson and self._attempt.game.round == 1:
            return Action.LESSON.does(
                partial(games.start_lesson, self.session), primary=not self._attempt.is_begun
            )
        return None

    def _look_back(self) -> Command | None:
        """Return the way to review a round that is stuck, without giving the game up."""
        review = partial(games.review, self.session, self._attempt)
        is_stuck = self.playthrough.position.is_at_a_standstill
        return Action.REVIEW.does(review, label=tr("Look back")) if is_stuck else None

    def _new_game(self) -> Command:
        return Action.NEW_GAME.does(partial(games.new_game, self.session, self._attempt.game.rules))

    def _play_again(self) -> Command:
        return Action.AGAIN.does(partial(games.start_again, self.session, self._attempt))

    def _own_redeal(self) -> Command | None:
        game = self._attempt.game
        if isinstance(game.start, int) or game.position.redeals_left == 0:
            return None
        return Action.OWN_REDEAL.does(partial(self.shell.go, Route.ENTER_REDEAL, game.position))

    def _redo(self) -> None:
        if step := self._attempt.game.next_step:
            self.play(step)
        else:
            self.refuse(tr("There is nothing to redo."))

    def _pause(self) -> None:
        give_up = Command(tr("Give up"), partial(ask_to_give_up, self, tr("Give up")))
        own = [self._new_game(), self._play_again(), give_up]
        self.shell.push(PauseScene(self.shell, names.game_name(self._attempt), own))
