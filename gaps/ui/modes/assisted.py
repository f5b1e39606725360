"""What the modes with a hint key have in common."""

from functools import partial

from gaps.core.moves import REDEAL, Move, Step
from gaps.core.position import Status
from gaps.language import tr, trn
from gaps.play.assistant import Assistant, Detail, Errand
from gaps.play.playthrough import Playthrough
from gaps.play.wording import advice
from gaps.play.wording.table import Message, Tone
from gaps.solver.client.hints import Hints
from gaps.store.settings import Settings
from gaps.ui.modes.mode import Mode
from gaps.ui.scenes.dialog import ask
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style import timing
from gaps.ui.widgets.commands import Action, Command


class AssistedMode(Mode):
    def __init__(
        self, shell: Shell, go: Routes, settings: Settings, playthrough: Playthrough, hints: Hints
    ) -> None:
        super().__init__(shell, go, settings, playthrough)
        self.assistant = Assistant(playthrough, hints)

    @property
    def moving(self) -> bool:
        return self.assistant.errand is not Errand.NONE or self.suggestion_drawn() < 1

    @property
    def hinted_step(self) -> Step | None:
        hint = self.assistant.hint
        return hint.step if hint and (self.assistant.detail is Detail.MOVE or not hint.line) else None

    def commands(self) -> list[Command]:
        return [*super().commands(), self.ask_command(), *self._enter_key()]

    def enter(self) -> None:
        self.assistant.think_ahead()

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        if step := self.assistant.update(motion):
            self.play(step)
        elif self.assistant.hint and self.assistant.hint_age == 0:
            self.shell.sound("hint")

    def take_over(self) -> bool:
        if playing := self.assistant.is_playing:
            self.assistant.begin(Errand.NONE)
        return playing

    def hand_moved(self) -> None:
        is_nudge = self.assistant.detail is not Detail.MOVE  # it stays while the player looks for the move
        if not is_nudge and self.suggestion() not in self.table.hand.offered_moves:
            self.assistant.dismiss()

    def suggestion(self) -> Move | None:
        step = self.hinted_step
        return step if isinstance(step, Move) else None

    def suggestion_drawn(self) -> float:
        if self.settings.reduced_motion or not self.assistant.hint:
            return 1
        return timing.progress(self.assistant.hint_age, 0, timing.HINT_TRAIL)

    def message(self) -> Message:
        assistant = self.assistant
        if urgent := advice.errand(assistant) or self.table.answer():
            return urgent
        if assistant.hint:
            return advice.hint(assistant.hint, assistant)
        return self.remark()

    def remark(self) -> Message:
        """For when the assistant has nothing to say."""
        if self.finish_offer():
            return Message(tr("Only obvious moves are left. Finish plays them for you."), Tone.NEWS)
        return self.table.remark()

    def send(self, errand: Errand, detail: Detail = Detail.MOVE) -> None:
        self.table.let_go()
        self.assistant.begin(errand, detail)
        self.shell.pointer.cancel_press()  # the button is about to do something else

    def hint_command(self) -> Command:
        if step := self.hinted_step:
            return Action.PLAY_HINT.does(partial(self.play, step), primary=True)
        return self.ask_command()

    def ask_command(self) -> Command:
        return Action.HINT.does(self._ask)

    def finish_offer(self) -> list[Command]:
        if self.assistant.can_finish and not self.assistant.is_playing:
            return [Action.FINISH.does(partial(self.send, Errand.FINISH), primary=True)]
        return []

    def redeal_command(self) -> Command:
        """With no redeal left, its key ends the game."""
        position, hint = self.table.playthrough.position, self.assistant.hint
        at_a_standstill = not position.legal_moves or position.goes_round
        if position.redeals_left == 0:
            primary = at_a_standstill or bool(hint and not hint.step)
            return Action.END_GAME.does(partial(self.ask_to_give_up, tr("End game")), primary=primary)
        return Action.REDEAL.does(
            self._redeal, not position.redeal_refusal, at_a_standstill, self.redeal_label()
        )

    def redeal_label(self) -> str:
        left = self.table.playthrough.position.redeals_left
        return tr("Redeal") if left is None else trn("Redeal · {n} left", "Redeal · {n} left", left)

    def ask_to_give_up(self, verb: str, message: str = "") -> None:
        def give_up() -> None:
            while self.shell.front.is_overlay:
                self.shell.pop()
            self.table.playthrough.give_up()

        ask(
            self.shell,
            tr("End this game?"),
            message or tr("It will count as a loss."),
            verb,
            give_up,
            cautious=True,
        )

    def _ask(self) -> None:
        if self.assistant.errand is not Errand.FETCH:
            self.send(Errand.HINT)

    def _redeal(self) -> None:
        position = self.table.playthrough.position
        if position.redeal_refusal:
            self.refuse(tr("No redeal yet: these rules allow a redeal only when no move is left."))
        elif position.legal_moves and not position.goes_round and self.hinted_step is not REDEAL:
            message = tr("You can still move. Home runs stay, and every other card is shuffled.")
            ask(self.shell, tr("Redeal now?"), message, tr("Redeal"), partial(self.play, REDEAL))
        else:
            self.play(REDEAL)

    def _enter_key(self) -> list[Command]:
        """Enter does what is plainly next."""
        if self.assistant.errand is Errand.HINT and self.assistant.detail is Detail.MOVE:
            return [Action.PLAY_HINT.does(partial(setattr, self.assistant, "errand", Errand.FETCH))]
        if self.table.playthrough.position.status is Status.STUCK:
            return [Action.PLAY_HINT.does(self._redeal)]
        if self.table.hand.shows_cursor:
            return []
        return [Action.PLAY_HINT.does(finish.run) for finish in self.finish_offer()]
