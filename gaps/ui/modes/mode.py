"""What a way of playing decides: the commands on offer, the scoreboard, and what an ending leads to."""

from abc import ABC, abstractmethod

from gaps.core.moves import Move, Step
from gaps.core.rules import Rules
from gaps.language import tr
from gaps.play.events import Dealt, Event, Moved, Redealt, Rewound
from gaps.play.notes import Marks
from gaps.play.playthrough import Playthrough
from gaps.play.selection import Refusal
from gaps.play.wording.table import Message
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.redeal import RedealScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import Theme
from gaps.ui.table import aids, flourish
from gaps.ui.table.sounds import sounds_of
from gaps.ui.table.table import Table
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command

Toolbar = tuple[list[Command], list[Command]]  # from the left, and at the right


class Mode(ABC):
    theme: Theme | None = None
    music: str | None = None
    chosen_rules: Rules | None = None  # if the player chose them

    def __init__(self, shell: Shell, go: Routes, settings: Settings, playthrough: Playthrough) -> None:
        self.shell = shell
        self.go = go
        self.settings = settings
        self.table = Table(playthrough, settings, shell.sound)
        self.interludes: list[InterludeScene] = []  # waiting to be shown
        playthrough.listen(self._hear)

    @abstractmethod
    def toolbar(self) -> Toolbar: ...

    @abstractmethod
    def draw_header(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def summary(self) -> str:
        """What the header shows, as words to be spoken."""

    @abstractmethod
    def end(self) -> None:
        """The playthrough is over, and no deal or redeal is still showing."""

    @property
    def moving(self) -> bool:
        return False

    def commands(self) -> list[Command]:
        """The toolbar's, and any that have only a key. Of two with one key, the first has it."""
        left, right = self.toolbar()
        return left + right

    def react(self, event: Event) -> None:
        """The sounds and the words that pop up."""
        for sound in sounds_of(event):
            self.shell.sound(sound)
        if isinstance(event, Moved):
            flourish.announce(self.table.view.effects, event, self.settings.hide_score)

    def show(self, *interludes: InterludeScene) -> None:
        """One after another, in place of any that are waiting."""
        self.interludes = [
            each for each in interludes if each.has_caption or not self.settings.reduced_motion
        ]

    def next_scene(self) -> Scene | None:
        """One that must come before play goes on."""
        return self.interludes.pop(0) if self.interludes else None

    def enter(self) -> None:
        """The play scene has come to the front. After an interlude, no `leave` has come first."""

    def leave(self) -> None:
        self.take_over()
        self.table.playthrough.note()

    def lose_focus(self) -> None:
        self.table.playthrough.note()

    def update(self, seconds: float, motion: float) -> None:
        """`seconds` count only while the player can play."""
        self.table.playthrough.tick(seconds)

    def animate(self, motion: float) -> None:
        """Unlike `update`, this goes on through a deal."""

    def record(self) -> str:
        """What Copy writes."""
        return self.table.playthrough.record()

    def play(self, step: Step) -> None:
        self.table.playthrough.play(step)

    def claim(self, cell: int) -> bool:
        """Returns whether the mode has its own use for a click on this cell."""
        return False

    def scrub(self, start: Point, at: Point) -> None:
        """A click or a drag that began off the table."""

    def take_over(self) -> bool:
        """The player has acted. Returns whether that stopped the game from playing itself."""
        return False

    def hand_moved(self) -> None:
        """The player has selected something, been refused, or moved the cursor."""

    def suggestion(self) -> Move | None:
        """A move to point out."""
        return None

    def message(self) -> Message:
        """The line that says what is going on."""
        return self.table.answer() or self.table.remark()

    def instruction(self) -> str:
        """What the header tells the player, to be spoken whenever it changes."""
        return ""

    def aside(self) -> str:
        """What shares the line with the message, to be spoken likewise."""
        return ""

    def marks(self) -> Marks:
        return Marks()

    def last_words(self, won: bool) -> str:
        """Spoken as the playthrough ends."""
        return tr("Every card is home.") if won else tr("The game is over.")

    def draw_status(self, canvas: Canvas) -> None:
        hud.draw_status(canvas, self.message())

    def draw_table(self, canvas: Canvas, grid: Grid) -> None:
        self.table.draw(canvas, grid)
        if not self.table.held:
            self.draw_marks(canvas, grid)
        self.table.view.effects.draw(canvas, grid)
        self.draw_over(canvas, grid)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        """Over everything, through a deal too."""

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        """Over the cards."""
        if move := self.suggestion():
            board = self.table.playthrough.game.board
            aids.draw_trail(canvas, grid, board.cell_of(move.card), move.cell, self.suggestion_drawn())

    def suggestion_drawn(self) -> float:
        """How much of the trail to the suggestion's gap shows."""
        return 1

    def refuse(self, reason: str) -> None:
        self.table.refuse(Refusal(reason))

    def undo_command(self) -> Command:
        playthrough = self.table.playthrough
        run = (
            playthrough.undo if playthrough.can_undo else lambda: self.refuse(tr("There is nothing to undo."))
        )
        return Action.UNDO.does(run, playthrough.can_undo)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.show(DealScene(self))
        elif isinstance(event, Redealt):
            self.show(RedealScene(self, event.before.board))
        elif isinstance(event, Moved | Rewound):
            self.show()
        self.react(event)
