"""A run being played."""

from collections.abc import Callable
from functools import partial

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import HINT, Use
from gaps.core.moves import REDEAL, Move, Step
from gaps.language import tr
from gaps.play.assistant import Detail, Errand
from gaps.play.race import Race
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.tidings import Tidings
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Ending
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.arcade.aiming import draw_aim
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.choice import ChoiceScene
from gaps.ui.arcade.game_over import GameOverScene
from gaps.ui.arcade.in_cabinet import InCabinet
from gaps.ui.arcade.pause import RunPauseScene
from gaps.ui.arcade.powers import Powers
from gaps.ui.modes.assisted import AssistedMode
from gaps.ui.modes.mode import Toolbar
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid
from gaps.ui.table import drawing
from gaps.ui.widgets.commands import Action, Command


class Arcade(InCabinet, AssistedMode):
    def __init__(
        self,
        shell: Shell,
        go: Routes,
        store: Store,
        hints: Hints,
        playthrough: RunPlaythrough,
        race: Race | None,
    ) -> None:
        self.playthrough, run = playthrough, playthrough.run
        super().__init__(shell, go, store.settings, playthrough, hints)
        ladder = store.runs.top_ten(run.edition.number) if run.timed else []
        self.fit(Cabinet(self, playthrough, tuple(each.score for each in ladder), race))
        self.powers = Powers(self)
        self._store, self._tidings = store, Tidings(store)
        self._is_in_front = False
        self._touched: tuple[Perk, int] | None = None  # the badge last clicked, and after how many steps

    @property
    def moving(self) -> bool:
        """The lamps dance while the clock runs."""
        return (self.run.timed and self.playthrough.time_passes) or self.cabinet.moving or super().moving

    @property
    def hinted_use(self) -> Use | None:
        """The adviser knows no powers. Where it has no move to give, a power may do better than a redeal."""
        hint = self.assistant.hint
        return self.powers.suggest() if hint and not hint.line else None

    @property
    def hinted_step(self) -> Step | None:
        return None if self.hinted_use else super().hinted_step

    def toolbar(self) -> Toolbar:
        advice = self.finish_offer() or [self.hint_command()]
        return [self.undo_command(), self.redeal_command(), *advice, *self.powers.commands()], [
            self._pausing()
        ]

    def commands(self) -> list[Command]:
        commands = super().commands()
        if self.powers.usable and self.assistant.errand is Errand.HINT:  # unseen, the hint might be a redeal
            return [command for command in commands if command.action is not Action.PLAY_HINT]
        return commands

    def undo_command(self) -> Command:
        if self.run.game.last_step is REDEAL:
            return Action.UNDO.does(partial(self.refuse, tr("A redeal cannot be undone in a run.")), False)
        return self._priced(super().undo_command(), self.run.tuning.undo_seconds)

    def hint_command(self) -> Command:
        if use := self.hinted_use:
            return Action.PLAY_HINT.does(partial(self.playthrough.take, use), primary=True)
        return super().hint_command()

    def ask_command(self) -> Command:
        return self._priced(super().ask_command(), self.run.tuning.hint_seconds)

    def redeal_command(self) -> Command:
        """While a power or an undo could still help, nothing urges the end."""
        if not self.run.redeals_left:
            return Action.END_GAME.does(self._ask_to_end, label=tr("End the run"))
        command = super().redeal_command()
        return command._replace(primary=False) if self.powers.usable else command

    def redeal_label(self) -> str:
        return words.redeal_label(self.run)

    def touch(self, perk: Perk) -> None:
        """A click on its badge takes up a power, and explains any other perk."""
        if perk.power:
            self.powers.take_up(None if perk is self.cabinet.rack.armed else perk)
        else:
            self.table.let_go()
            self._touched = perk, len(self.run.steps)

    def send(self, errand: Errand, detail: Detail = Detail.MOVE) -> None:
        if self.powers.aim:
            self.powers.take_up(None)
        super().send(errand, detail)

    def next_scene(self) -> Scene | None:
        return super().next_scene() or (ChoiceScene(self, self._pausing()) if self.run.offer else None)

    def enter(self) -> None:
        super().enter()
        self._is_in_front = True

    def leave(self) -> None:
        super().leave()
        self._is_in_front = False

    def lose_focus(self) -> None:
        self.pause()

    def update(self, seconds: float, motion: float) -> None:
        super().update(0 if self.assistant.is_waiting else seconds, motion)
        if self.hinted_use and self.run.steps[-1].step is not HINT:
            self.playthrough.take_hint()  # with no move left, the adviser's own answer was free

    def pause(self) -> None:
        arcade = self.go.arcade
        own = [
            Command(tr("Play again"), self._leaving_for(partial(arcade.again, self.run))),
            Command(tr("New run"), self._leaving_for(arcade.new_run)),
        ]
        self.shell.push(
            RunPauseScene(self.shell, self.go, self.run, own, Command(tr("End the run"), self._ask_to_end))
        )

    def end(self) -> None:
        self.shell.push(GameOverScene(self, self._store, self._tidings.line()))

    def suggestion(self) -> Move | None:
        return use.move if (use := self.hinted_use) else super().suggestion()

    def message(self) -> Message:
        return self.powers.prompt() or self._hint_with_powers() or super().message()

    def remark(self) -> Message:
        run, remark = self.run, super().remark()
        pointed = self.cabinet.rack.perk_at(self.shell.pointer.at)
        if perk := pointed or (
            self._touched[0] if self._touched and self._touched[1] == len(run.steps) else None
        ):
            return Message(words.explained(perk), Tone.HELP)
        if not (run.game.position.legal_moves or run.is_over):
            return Message(words.dead_end(run, bool(self.powers.usable)), Tone.NEWS)
        if remark.tone is Tone.QUIET and run.timed and not self.playthrough.has_begun:
            return Message(
                " ".join([words.goal(run), tr("The clock starts with your first move.")]), Tone.NEWS
            )
        return remark

    def draw_status(self, canvas: Canvas) -> None:
        if self._is_in_front:
            super().draw_status(canvas)

    def draw_table(self, canvas: Canvas, grid: Grid) -> None:
        """While the clock stands still, the cards lie face down."""
        if not self._is_in_front:
            drawing.draw_backs(canvas, grid, self.table.view.shape)
        elif aim := self.powers.aim:
            draw_aim(canvas, grid, self.table, aim)
            self.draw_over(canvas, grid)
        else:
            super().draw_table(canvas, grid)

    def _hint_with_powers(self) -> Message | None:
        hint = self.assistant.hint
        if not (hint and self.powers.usable) or hint.ending is Ending.WIN or self.table.answer():
            return None
        return Message(words.hint_with_powers(hint, self.hinted_use), Tone.HELP)

    def _pausing(self) -> Command:
        return Action.MENU.does(self.pause, label=tr("Pause"))

    def _ask_to_end(self) -> None:
        self.ask_to_give_up(tr("End the run"), tr("The score you have will stand."))

    def _priced(self, command: Command, seconds: int) -> Command:
        if not (self.run.timed and seconds):
            return command
        label = tr("{action} −{seconds} s", action=command.label, seconds=seconds)
        if self.playthrough.can_afford(seconds):
            return command._replace(label=label)
        refuse = partial(self.refuse, tr("There is not enough time left to pay for that."))
        return command._replace(label=label, run=refuse, enabled=False)

    def _leaving_for(self, go_on: Callable[[], None]) -> Callable[[], None]:
        """The run ends first, so that its score counts."""

        def leave() -> None:
            if self.run.steps:
                self.playthrough.give_up()
            go_on()

        return leave
