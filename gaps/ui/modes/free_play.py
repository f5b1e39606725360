"""An ordinary game, kept in the store."""

from functools import cached_property, partial

from gaps.core.attempt import Attempt
from gaps.core.moves import EXTRA_REDEAL, Move, Step
from gaps.language import tr
from gaps.play import helping
from gaps.play.assistant import Errand
from gaps.play.events import Ended, Event, Moved, Redealt
from gaps.play.notes import Marks
from gaps.play.playthrough import GamePlaythrough
from gaps.play.tidings import Tidings
from gaps.play.wording import names, results, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Review
from gaps.store.store import Store
from gaps.ui.modes.mode import Toolbar
from gaps.ui.modes.parts.coaching import Coaching
from gaps.ui.modes.parts.keeping import MistakeKeeper
from gaps.ui.modes.unhurried import UnhurriedMode
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.pause import PauseScene
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.scenes.tray import Tool
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command
from gaps.ui.widgets.scorecard import Scorecard


class FreePlay(UnhurriedMode):
    def __init__(self, shell: Shell, go: Routes, store: Store, hints: Hints, attempt: Attempt) -> None:
        self.attempt, self._tidings = attempt, Tidings(store)
        playthrough = GamePlaythrough(attempt)
        playthrough.listen(lambda event: store.save(attempt))
        super().__init__(shell, go, store.settings, playthrough, hints)
        self.chosen_rules = attempt.game.rules
        self._store, self._hints, self._keeper = store, hints, MistakeKeeper(store, attempt)

    @cached_property
    def coaching(self) -> Coaching:
        return Coaching(self.playthrough, self._hints, self.go)

    @property
    def _review(self) -> Review:
        return self.coaching.coach.review

    @property
    def _is_coached(self) -> bool:
        return self.settings.coach and self.attempt.help.coach

    @property
    def _is_coach_coming(self) -> bool:
        return self.settings.coach and not self._is_coached and helping.coach_starts_unasked(self.attempt)

    @property
    def _is_explaining(self) -> bool:
        """The coach makes way for what the player has asked for since."""
        is_asking = self.assistant.hint or self.notes.pinned or self.notes.is_pinning
        return self._is_coached and not is_asking and self.coaching.is_explaining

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
        is_on = self._is_coached or self._is_coach_coming
        label = tr("Turn the coach off") if is_on else tr("Turn the coach on")
        coach = Action.COACH.does(partial(self._turn_coach, not is_on), label=label)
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
        if self._is_explaining and (explained := self.coaching.message()):
            return explained
        remark = super().remark()
        if self._is_coach_coming and remark.tone is not Tone.NEWS:
            notice = tr("The coach joins at your next move, and counts as help. Tools can turn it off.")
            return Message(notice, Tone.NEWS)
        return remark

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Moved) and self._is_coach_coming and not self.attempt.is_over:
            self.playthrough.take_coaching()
        if isinstance(event, Ended | Redealt) or not self.playthrough.position.legal_moves:
            self._look_back()

    def enter(self) -> None:
        super().enter()
        self._look_back()

    def suggestion(self) -> Move | None:
        return self.coaching.suggestion() if self._is_explaining else super().suggestion()

    def marks(self) -> Marks:
        return super().marks()._replace(coach=self._is_coached or self._is_coach_coming)

    def aside(self) -> str:
        if not self._is_coached:
            return ""
        review, place = self._review, self.attempt.game.place
        is_looking = review.verdict_at(place) is Verdict.UNKNOWN and not (
            verdicts.round_at(review, place).is_settled or review.failed
        )
        standing = "" if is_looking else tr("Coach: {verdict}", verdict=verdicts.standing(review, place))
        return f"{self.coaching.aside()} {standing}".strip()

    def update(self, seconds: float, motion: float) -> None:
        shown = int(self.attempt.seconds)
        if self._is_coached:
            self.coaching.update()
            if mistake := self.coaching.coach.mistake:
                self._keeper.keep(mistake)
        super().update(seconds, motion)
        if int(self.attempt.seconds) != shown:
            self.shell.redraw()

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
        sharing = [Action.COPY_RESULT.does(partial(go.copy_result, attempt))] if attempt.daily else []
        ways_on = [
            Action.NEW_GAME.does(partial(go.new_game, attempt.game.rules), primary=True),
            Action.REVIEW.does(partial(go.review, attempt, self._review)),
            *((sharing or [again]) if won else [*self._second_chances(), again, *sharing]),
            Action.BACK.does(go.title, label=tr("Title")),
        ]
        bests = store.personal_bests(attempt), store.deal_best(attempt)
        card = Scorecard(attempt, self.settings, *bests, self._tidings.line())
        self.shell.push(ResultsScene(self.shell, self.settings, self.table, card, ways_on, self.draw_header))

    def summary(self) -> str:
        return results.summary(self.attempt)

    def draw_header(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self.attempt, self.table.view, self.settings)

    def draw_status(self, canvas: Canvas) -> None:
        taken = hud.draw_coach(canvas, self._review, self.attempt.game.place) if self._is_coached else 0
        hud.draw_status(canvas, self.message(), taken)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
        if self._is_explaining:
            self.coaching.draw(canvas, grid, self.table.view.cards)

    def _look_back(self) -> None:
        """So that the review is ready when it opens. None of it shows until then."""
        game = self.attempt.game
        is_round_over = self.attempt.is_over or not game.position.legal_moves
        if rounds := game.round if is_round_over else game.round - 1:
            self._review.look_back(rounds)
        else:
            self._hints.idle_task = None

    def _turn_coach(self, on: bool) -> None:
        self.settings.coach = on
        if on:
            self.playthrough.take_coaching()

    def _second_chances(self) -> list[Command]:
        chances = [self.undo_command()] if self.playthrough.can_undo else []
        if self.attempt.game.position.redeals_left == 0:
            one_more = partial(self.playthrough.play, EXTRA_REDEAL)
            chances.insert(0, Action.EXTRA_REDEAL.does(one_more))
        return [chance.after(self.shell.pop) for chance in chances]

    def _redo(self) -> None:
        if step := self.attempt.game.next_step:
            self.play(step)
        else:
            self.refuse(tr("There is nothing to redo."))

    def _offer(self) -> Command | None:
        """What the moment calls for, in the place of New game."""
        if self.assistant.is_playing:
            return Action.SHOW_ME.does(self.take_over, primary=True, label=tr("Stop"))
        offers = self.finish_offer()
        if self._is_coached and (offer := self.coaching.offer()):
            offers.append(offer)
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
            Command(tr("Play again"), partial(self.go.start_again, self.attempt)),
            Action.NEW_GAME.does(partial(self.go.new_game, self.attempt.game.rules)),
        ]
        give_up = Command(tr("Give up"), partial(self.ask_to_give_up, tr("Give up")))
        self.shell.push(PauseScene(self.shell, self.go, names.game_name(self.attempt), own, give_up))
