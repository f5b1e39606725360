"""What the play scene asks of a way of playing: a mode, which is made of a header and other parts."""

from abc import ABC, abstractmethod

from gaps.core.moves import Move, Step
from gaps.language import tr
from gaps.play.events import Event
from gaps.play.hand import Refusal
from gaps.play.playthrough import Playthrough
from gaps.play.wording.table import Message
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import Theme
from gaps.ui.table.table import Table
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command

Toolbar = tuple[list[Command], list[Command]]  # from the left, and at the right


class Part:
    """One thing that a mode has, such as help or a coach. It overrides only the hooks that it needs.

    The play scene calls each part in the mode's order, then the header, then the mode itself. Where one
    answer is wanted, the first has it.
    """

    @property
    def moving(self) -> bool:
        """Whether it will look different on the next frame."""
        return False

    def enter(self) -> None:
        """Get ready: the table has come to the front."""

    def react(self, event: Event) -> None:
        """Follow what has happened in the playthrough."""

    def update(self, seconds: float, motion: float) -> None:
        """Advance by a frame. `seconds` count only while the player can play."""

    def message(self, remark: Message) -> Message | None:
        """Return what the status line should say in place of the table's own remark."""

    def aside(self) -> str:
        """Return what it shows with no words, to be spoken whenever that changes."""
        return ""

    def suggestion(self) -> Move | None:
        """Return a move to point out."""

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        """Draw over the cards."""

    def click(self, at: Point) -> bool | None:
        """Use a click, or Enter on the cursor's cell. Return True to keep it from the table."""

    def drag(self, start: Point, at: Point) -> None:
        """Follow a drag that began off the cards."""

    def drop(self, start: Point, at: Point) -> bool | None:
        """Use the end of a drag. Return True to keep it from the table."""

    def act(self, action: Action) -> bool | None:
        """Use an action from a key or a gamepad. Return True to keep it from the commands and the table."""

    def cancel(self) -> None:
        """Answer a right click."""

    def scroll(self, direction: int) -> None:
        """Answer the wheel."""

    def is_clickable(self, at: Point) -> bool | None:
        """Return whether a click here would do something, or None to leave that to the table."""

    def hand_moved(self) -> None:
        """Follow the player, who has selected something, been refused, or moved the cursor."""

    def stop_playing(self) -> bool:
        """Stop playing for the player, who has acted. Return whether it was."""
        return False


class Header(Part, ABC):
    """The part above the table. It stays on show through a deal, and behind a result."""

    theme: Theme | None = None  # in place of the player's
    music: str | None = None

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies behind the cards."""

    @abstractmethod
    def summary(self) -> str:
        """Return what it shows, as words to be spoken."""

    def instruction(self) -> str:
        """Return what it tells the player, to be spoken whenever that changes."""
        return ""

    def animate(self, motion: float) -> None:
        """Advance the animations. Runs during a deal too, when `update` does not."""

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        """Draw over everything else."""


class Mode(Part, ABC):
    """A way of playing. It chooses its header and its parts, its commands, and what an ending leads to."""

    header: Header
    parts: tuple[Part, ...] = ()
    margins = 0, 0  # units that the table gives up, above and below

    def __init__(self, shell: Shell, playthrough: Playthrough) -> None:
        self.shell, self.session, self.settings = shell, shell.session, shell.session.settings
        self.playthrough = playthrough
        self.table = Table(playthrough, self.settings, shell.sound)
        self.waiting: list[Scene] = []  # to be shown in turn before play goes on

    @property
    def grid(self) -> Grid:
        """Where the table's cells lie in the window."""
        return self.shell.layout.grid(self.table.view.shape, *self.margins)

    @abstractmethod
    def toolbar(self) -> Toolbar:
        """Return the commands that have a button."""

    def commands(self) -> list[Command]:
        """Return the commands that have only a key."""
        return []

    def play(self, step: Step) -> None:
        """Take a step that the player has made, or asked for."""
        self.playthrough.play(step)

    def update(self, seconds: float, motion: float) -> None:
        self.playthrough.tick(seconds)

    def end(self) -> None:
        """Show what follows the playthrough's end. By default the last table stays on show."""

    def next_scene(self) -> Scene | None:
        """Return a scene that must come before play goes on."""
        return self.waiting.pop(0) if self.waiting else None

    def lose_focus(self) -> None:
        """Save, since the player has turned to another window."""
        self.playthrough.checkpoint()

    def stop_playing(self) -> bool:
        return any(part.stop_playing() for part in self.parts)

    def answer(self) -> Message | None:
        """Return the reply to what the player has just done, which comes before any part's message."""
        return self.table.answer()

    def last_words(self, won: bool) -> str:
        """Return what is spoken as the playthrough ends."""
        return tr("Every card is home.") if won else tr("The game is over.")

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        hud.draw_status(canvas, message)

    def draw_table(self, canvas: Canvas, grid: Grid) -> bool:
        """Draw the cards. Return whether marks may be drawn over them."""
        self.table.draw(canvas, grid)
        return not self.table.held

    def refuse(self, reason: str) -> None:
        """Tell the player why something cannot be done."""
        self.table.refuse(Refusal(reason))

    def undo_command(self) -> Command:
        if self.playthrough.can_undo:
            return Action.UNDO.does(self.playthrough.undo)
        return Action.UNDO.does(lambda: self.refuse(tr("There is nothing to undo.")), False)
