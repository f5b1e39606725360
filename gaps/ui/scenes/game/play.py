"""A real game: the table with its clock, its buttons and the assistant."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gaps.core.moves import REDEAL, Move, Step
from gaps.core.position import Status
from gaps.ui import wording
from gaps.ui.assistant import Assistant, Mode
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.pause import PauseScene
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.scenes.redeal import RedealScene
from gaps.ui.scenes.table import TableScene
from gaps.ui.selection import Refusal
from gaps.ui.style import timing
from gaps.ui.style.theme import GOLD, LIT, WARNING, Colour
from gaps.ui.table import aids
from gaps.ui.widgets import hud
from gaps.ui.widgets.buttons import Button, Style, toolbar

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_SAVE_CLOCK_EVERY = 30  # seconds


class PlayScene(TableScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.assistant = Assistant(match, app.hints, app.settings)

    @property
    def moving(self) -> bool:
        assistant = self.assistant
        return assistant.mode is not Mode.QUIET or bool(
            assistant.hint and assistant.hint_age < timing.HINT_TRAIL
        )

    def think_ahead(self) -> None:
        self.app.hints.look_at(self.match.position)
        self.app.hints.think()

    def enter(self) -> None:
        self.position_changed()

    def leave(self) -> None:
        super().leave()
        if self.app.scene is not self and not isinstance(self.app.scene, RedealScene):
            self.take_over()
        self.match.save()

    def position_changed(self) -> None:
        super().position_changed()
        self.assistant.position_changed()
        if self.match.attempt.is_over:
            self.assistant.begin(Mode.QUIET)
            self.app.show(ResultsScene(self.app, self))

    def suggestion(self) -> Move | None:
        step = self._hinted_step()
        return step if isinstance(step, Move) else None

    def act(self, outcome: Move | Refusal | None) -> None:
        if self.suggestion() not in self.hand.selection.moves(self.match.position):
            self.assistant.dismiss()
        super().act(outcome)

    def press(self) -> None:
        self.take_over()

    def cancel(self) -> None:
        self.take_over()
        super().cancel()

    def key(self, key: str) -> None:
        if self.take_over():
            return
        if key == "enter" and (step := self._hinted_step()):
            self.play(step)
        elif key == "enter" and self.assistant.mode is Mode.ASKING:
            self.assistant.mode = Mode.FETCHING
        elif key == "enter" and self.match.position.status is Status.STUCK:
            self._redeal()
        elif key == "enter" and self.assistant.can_finish and not self.hand.shows_cursor:
            self._begin(Mode.FINISHING)
        elif key == "h":
            self._ask()
        else:
            cursor = self.hand.cursor, self.hand.shows_cursor
            super().key(key)
            if cursor != (self.hand.cursor, self.hand.shows_cursor):
                self.assistant.dismiss()

    def update(self, seconds: float, motion: float) -> None:
        if self.app.focused:
            self._run_clock(seconds)
        mode = self.assistant.mode
        if step := self.assistant.update(motion):
            self.play(step)
        elif mode is not self.assistant.mode and self.assistant.hint:
            self.app.audio.play("hint")
        super().update(seconds, motion)

    def buttons(self) -> list[Button]:
        game, app, hinted = self.match.game, self.app, self._hinted_step()
        hint = Button("Hint", self._ask, key="h")
        if hinted:
            hint = Button("Play", partial(self.play, hinted), key="enter", style=Style.PRIMARY)
        left = [
            Button("Undo", self.undo, key="u", style=Style.PLAIN if game.place else Style.DIM),
            Button("Redo", self._redo, key="y", style=Style.PLAIN if game.next_step else Style.DIM),
            self._redeal_button(),
            Button(
                "Stop" if self.assistant.is_playing else "Show me",
                partial(self._begin, Mode.SHOWING),
                key="s",
            ),
            hint,
        ]
        right = [
            *self._offer(),
            Button("New game", partial(app.go.new_game, game.rules), key="n"),
            Button("Menu", lambda: app.show(PauseScene(app, self)), key="esc"),
        ]
        return toolbar(app.layout, left, right)

    def message(self) -> tuple[str, Colour | None]:
        assistant = self.assistant
        if assistant.is_waiting:
            return "Thinking" + "." * (1 + int(assistant.hint_age * 6) % 3), LIT
        if assistant.is_playing:
            return "Playing for you. Any key or click takes over.", LIT
        if assistant.failed:
            return "The hint could not be worked out just now. Try again in a moment.", WARNING
        if self.refusal or self.hand.selection.cell is not None:
            return super().message()
        if assistant.hint:
            return wording.hint(assistant.hint), LIT
        if assistant.can_finish:
            return "Only obvious moves are left. Finish plays them for you.", GOLD
        return super().message()

    def draw_status(self, canvas: Canvas) -> None:
        coach = self.app.settings.coach
        hud.draw_status(canvas, *self.message(), beside_coach=coach)
        if coach:
            hud.draw_coach(canvas, self.assistant.coach)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (move := self.suggestion()) and not self.hand.held:
            drawn = 1 if self.app.settings.reduced_motion else self.assistant.hint_age / timing.HINT_TRAIL
            aids.draw_trail(canvas, self.match.game.board.cell_of(move.card), move.cell, min(1, drawn))

    def ask_to_give_up(self, verb: str) -> None:
        def give_up() -> None:
            self.match.give_up()
            self.position_changed()

        self.app.go.ask(f"{verb}?", "This game will count as a loss.", verb, give_up, cautious=True)

    def _hinted_step(self) -> Step | None:
        return self.assistant.hint.step if self.assistant.hint else None

    def _run_clock(self, seconds: float) -> None:
        attempt = self.match.attempt
        shown = int(attempt.seconds)
        attempt.seconds += seconds
        if int(attempt.seconds) != shown:
            self.app.redraw()
            if shown % _SAVE_CLOCK_EVERY == _SAVE_CLOCK_EVERY - 1:
                self.match.save()

    def take_over(self) -> bool:
        """The click or key that takes over does nothing else."""
        playing = self.assistant.is_playing
        if playing:
            self.assistant.begin(Mode.QUIET)
            self.app.pointer.spend()
        return playing

    def _ask(self) -> None:
        self.cancel()
        if self.assistant.mode is not Mode.FETCHING:
            self.assistant.begin(Mode.ASKING)
        self.app.pointer.spend()  # the button is about to read Play

    def _begin(self, mode: Mode) -> None:
        self.cancel()
        self.assistant.begin(mode)
        self.app.pointer.spend()

    def _redo(self) -> None:
        if step := self.match.game.next_step:
            self.play(step)
        else:
            self.refuse(Refusal("There is nothing to redo."))

    def _redeal(self) -> None:
        position = self.match.position
        if reason := position.redeal_refusal:
            self.refuse(Refusal(f"No redeal yet: {reason}."))
        elif position.legal_moves and self._hinted_step() is not REDEAL:
            message = "You can still move. Home runs stay, and every other card is shuffled."
            self.app.go.ask("Redeal now?", message, "Redeal", partial(self.play, REDEAL))
        else:
            self.play(REDEAL)

    def _redeal_button(self) -> Button:
        position = self.match.position
        if position.redeals_left == 0:
            return Button("End game", partial(self.ask_to_give_up, "End game"), key="r")
        label = "Redeal" if position.redeals_left is None else f"Redeal · {position.redeals_left} left"
        style = (
            Style.DIM if position.redeal_refusal else Style.PLAIN if position.legal_moves else Style.PRIMARY
        )
        return Button(label, self._redeal, key="r", style=style)

    def _offer(self) -> list[Button]:
        assistant = self.assistant
        if assistant.can_finish and not assistant.is_playing:
            return [Button("Finish", partial(self._begin, Mode.FINISHING), key="f", style=Style.PRIMARY)]
        if (way_back := assistant.coach.way_back) is not None:
            return [Button("Take me back", partial(self.rewind, way_back), key="b")]
        return []
