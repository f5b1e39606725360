"""A run being played."""

from collections.abc import Callable
from functools import partial

from gaps.core.moves import REDEAL, Step
from gaps.language import tr, translatable
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.choice import ChoiceScene
from gaps.ui.arcade.game_over import GameOverScene
from gaps.ui.arcade.pause import RunPauseScene
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.modes.parts.powers import Powers
from gaps.ui.modes.parts.redeal import ask_to_give_up, redeal_button, redeal_on_enter
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid
from gaps.ui.table.view import draw_backs
from gaps.ui.widgets.commands import Action, Command

_TOO_DEAR = translatable("There is not enough time left to pay for that.")


class RunMode(Mode):
    """Play against the clock, with perks. Help and undo cost seconds."""

    playthrough: RunPlaythrough
    header: Cabinet

    def __init__(self, shell: Shell, playthrough: RunPlaythrough) -> None:
        super().__init__(shell, playthrough)
        self._run = run = playthrough.run
        ladder = self.session.store.runs.top_ten(run.edition.number, run.level) if run.timed else []
        self.header = Cabinet(self, playthrough, tuple(each.score for each in ladder))
        self._hinting = Hinting(self, lambda command: self._priced(command, self._run.tuning.hint_seconds))
        self._powers = Powers(self, playthrough, self._hinting, self.header.rack)
        self.parts = self._powers, self._hinting
        if playthrough.starts_paused:
            self.waiting = [self._pause_scene()]

    @property
    def moving(self) -> bool:
        return self._run.timed and self.playthrough.time_passes

    def toolbar(self) -> Toolbar:
        advice = self._hinting.finish_button() or self._powers.hint_button() or self._hinting.hint_button()
        return [self.undo_command(), self._redeal_button(), advice, *self._powers.button()], [self._pausing()]

    def commands(self) -> list[Command]:
        can_use_power = bool(self._powers.usable)  # then a hint that is played unseen might waste a redeal
        redeal = [] if can_use_power and self._hinting.moving else redeal_on_enter(self, self._hinting)
        return [*self._hinting.commands(plays_unseen=not can_use_power), *redeal]

    def undo_command(self) -> Command:
        if self._run.game.last_step is REDEAL:
            return Action.UNDO.does(partial(self.refuse, tr("A redeal cannot be undone in a run.")), False)
        return self._priced(super().undo_command(), self._run.tuning.undo_seconds)

    def play(self, step: Step) -> None:
        if step is REDEAL and not self.playthrough.can_afford(self._run.tuning.redeal_seconds):
            self.refuse(tr(_TOO_DEAR))
        else:
            super().play(step)

    def next_scene(self) -> Scene | None:
        return super().next_scene() or (
            ChoiceScene(self.header, self._pausing()) if self._run.offer else None
        )

    def lose_focus(self) -> None:
        self.shell.push(self._pause_scene())

    def update(self, seconds: float, motion: float) -> None:
        super().update(0 if self._hinting.assistant.is_waiting else seconds, motion)
        self._powers.pay_for_hint()

    def end(self) -> None:
        self.shell.push(GameOverScene(self.header))

    def answer(self) -> Message | None:
        return self._powers.prompt() or super().answer()

    def message(self, remark: Message) -> Message | None:
        run = self._run
        if not (run.game.position.legal_moves or run.is_over):
            cost = words.redeal_cost(run) if run.redeals_left else ""
            return Message(f"{words.dead_end(run, bool(self._powers.usable))} {cost}".strip(), Tone.NEWS)
        if remark.tone is Tone.QUIET and run.timed and not self.playthrough.has_begun:
            return Message(
                " ".join([words.goal(run), tr("The clock starts with your first move.")]), Tone.NEWS
            )
        return None

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        if not self.shell.front.is_overlay:
            self.header.draw_status(canvas, message)

    def draw_table(self, canvas: Canvas, grid: Grid) -> bool:
        """Draw the cards, face down while the clock stands still."""
        if self.shell.front.is_overlay:
            draw_backs(canvas, grid, self.table.view.shape)
        elif aim := self._powers.aim:
            self._powers.draw_aim(canvas, grid, aim)
        else:
            return super().draw_table(canvas, grid)
        return False

    def _redeal_button(self) -> Command:
        """Return Redeal. While a power could still help, it is not urged."""
        if not self._run.redeals_left:
            return Action.END_GAME.does(self._ask_to_end, label=tr("End the run"))
        command = redeal_button(self, self._hinting, words.redeal_cost(self._run))
        return command._replace(
            label=words.redeal_label(self._run), primary=command.primary and not self._powers.usable
        )

    def _pausing(self) -> Command:
        return Action.MENU.does(self.lose_focus, label=tr("Pause"))

    def _pause_scene(self) -> Scene:
        def ending_first(verb: str, go_on: Callable[[], object]) -> Command:
            return Command(verb, partial(runs.end_first, self.session, self.playthrough, verb, go_on))

        level = runs.level_after(self.session, self._run)
        own = [
            ending_first(tr("New run"), partial(runs.new_run, self.session, level=level)),
            ending_first(tr("Same tables again"), partial(runs.again, self.session, self._run)),
            Command(tr("End the run"), self._ask_to_end),
        ]
        return RunPauseScene(self.shell, self._run, own)

    def _ask_to_end(self) -> None:
        ask_to_give_up(self, tr("End the run"), tr("The score you have will stand."))

    def _priced(self, command: Command, seconds: int) -> Command:
        """Return the command with its cost in seconds, or its refusal if there are too few."""
        if not (self._run.timed and seconds):
            return command
        label = tr("{action} −{seconds} s", action=command.label, seconds=seconds)
        if self.playthrough.can_afford(seconds):
            return command._replace(label=label)
        refuse = partial(self.refuse, tr(_TOO_DEAR))
        return command._replace(label=label, run=refuse, enabled=False)
