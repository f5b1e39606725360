"""The one scene in which cards are played. What differs between the ways of playing is its mode."""

from gaps.core.moves import Move
from gaps.play.events import Dealt, Event, Moved, Redealt, Rewound
from gaps.play.hand import Refusal
from gaps.play.wording.table import Message
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.scenes.redeal import RedealScene
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.table import aids
from gaps.ui.widgets.buttons import Button, toolbar
from gaps.ui.widgets.commands import ARROWS, CANCELLING, TABS, Action, Command


class PlayScene(Scene):
    """Hands the player's input to the mode's parts and to the table, and draws them."""

    is_guarded = False

    def __init__(self, shell: Shell, mode: Mode) -> None:
        super().__init__(shell)
        self.focus = None
        self.mode = mode
        self.table = self._table = mode.table
        self.theme, self.music = mode.header.theme, mode.header.music
        self._parts: list[Part] = [*mode.parts, mode.header, mode]
        self._trail = 1.0  # how much of the trail to the suggestion's gap shows
        mode.playthrough.listen(self._hear)

    @property
    def grid(self) -> Grid:
        return self.mode.grid

    @property
    def moving(self) -> bool:
        is_lively = self._trail < 1 or any(part.moving for part in self._parts)
        return self._table.moving or (self.shell.front is self and is_lively)

    def message(self) -> Message:
        """Return the line that says what is going on."""
        remark = self._table.remark()
        messages = (part.message(remark) for part in self._parts)
        return self.mode.answer() or next(filter(None, messages), remark)

    def aside(self) -> str:
        """Return what the parts show with no words, for speech."""
        return " ".join(filter(None, (part.aside() for part in self._parts)))

    def suggestion(self) -> Move | None:
        """Return the move that a part points out, if one does."""
        return next(filter(None, (part.suggestion() for part in self._parts)), None)

    def enter(self) -> None:
        for part in self._parts:
            part.enter()
        self._show_next_scene()

    def leave(self) -> None:
        self._table.put_down()
        self._table.pointed = None
        if not self.shell.front.is_interlude:
            self.mode.stop_playing()
            self.mode.playthrough.checkpoint()

    def lose_focus(self) -> None:
        self._table.put_down()
        self.mode.lose_focus()

    def update(self, seconds: float, motion: float) -> None:
        table = self._table
        if self._show_next_scene():
            return
        for part in self._parts:
            part.update(seconds if self.shell.is_focused else 0, motion)
        before, table.suggestion, table.pointed = table.suggestion, self.suggestion(), self._pointed_cell()
        self._trail = min(1.0, self._trail + motion / timing.HINT_TRAIL)
        if table.suggestion not in (None, before) and not self.settings.reduced_motion:
            self._trail = 0.0
        table.update(motion)
        self.mode.header.animate(motion)
        self._conclude()

    def come_to_rest(self) -> None:
        self._trail = 1.0
        self._table.view.come_to_rest()

    def buttons(self) -> list[Button]:
        return toolbar(self.layout, *self.mode.toolbar())

    def commands(self) -> list[Command]:
        left, right = self.mode.toolbar()
        return left + right + self.mode.commands()

    def point(self, at: Point) -> None:
        self._table.hand.shows_cursor = False

    def press(self) -> None:
        if self._show_next_scene():
            self.shell.front.press()
        elif self.mode.stop_playing():  # that click does nothing else
            self.shell.pointer.cancel_press()

    def cancel(self) -> None:
        for part in self._parts:
            part.cancel()
        self.press()
        self._table.let_go()

    def scroll(self, direction: int) -> None:
        for part in self._parts:
            part.scroll(direction)

    def click(self, at: Point, repeat: bool) -> None:
        cell, hand = self.grid.cell_at(at), self._table.hand
        is_on_a_button = cell is None and self.button_at(at) is not None
        if not is_on_a_button and any(part.click(at) for part in self._parts):
            self.shell.pointer.cancel_press()
        elif cell is None:
            self._table.let_go()
            super().click(at, repeat)
        elif not hand.is_spare_click(cell, repeat):
            self._act(hand.click(cell, repeat))
        self._conclude()

    def drag(self, start: Point, at: Point) -> None:
        if self.grid.cell_at(start) is None:
            for part in self._parts:
                part.drag(start, at)
        else:
            self._table.drag(self.grid, start, at)

    def drop(self, start: Point, at: Point) -> None:
        if any(part.drop(start, at) for part in self._parts):
            self.shell.pointer.cancel_press()
        elif self.grid.cell_at(start) is None:
            super().drop(start, at)
        elif self._table.take_slip(self.grid, start, at):
            self.click(at, self.shell.pointer.is_repeat)
        else:
            self._act(self._table.drop(self.grid, start, at))
        self._conclude()

    def act(self, action: Action) -> None:
        if self._show_next_scene():
            self.shell.front.act(action)
        elif not (self.mode.stop_playing() or any(part.act(action) for part in self._parts)):
            self._carry_out(action)
        self._conclude()

    def is_clickable(self, at: Point) -> bool:
        cell, answers = self.grid.cell_at(at), (part.is_clickable(at) for part in self._parts)
        usual = super().is_clickable(at) if cell is None else self._table.hand.can_use(cell)
        return next((answer for answer in answers if answer is not None), usual)

    def draw(self, canvas: Canvas) -> None:
        mode, grid = self.mode, self.grid
        mode.header.draw(canvas)
        mode.draw_status(canvas, self.message())
        if mode.draw_table(canvas, grid):
            for part in self._parts:
                part.draw_marks(canvas, grid)
            if move := self.suggestion():
                source = mode.playthrough.game.board.cell_of(move.card)
                aids.draw_trail(canvas, grid, source, move.cell, self._trail)
        self._table.view.effects.draw(canvas, grid)
        mode.header.draw_over(canvas, grid)

    def _hear(self, event: Event) -> None:
        """Queue the animation that an event needs, and pass the event to the parts."""
        mode, is_still = self.mode, self.settings.reduced_motion
        if isinstance(event, Dealt | Redealt) and not is_still:
            mode.waiting = [
                DealScene(mode) if isinstance(event, Dealt) else RedealScene(mode, event.before.board)
            ]
        elif isinstance(event, Dealt | Redealt | Moved | Rewound):
            mode.waiting = []
        for part in self._parts:
            part.react(event)

    def _carry_out(self, action: Action) -> None:
        """Do what an action means at the table, when no part has taken it."""
        table, hand = self._table, self._table.hand
        if table.held:
            self.shell.pointer.cancel_press()
            table.put_down()
        if action in CANCELLING and hand.selected is not None:
            table.let_go()
        elif command := self.command_for(action):
            command.run()
        elif action is Action.OK:
            at = self.grid.pixel(place_of(hand.cursor))
            if not (hand.shows_cursor and any(part.click(at) for part in self._parts)):
                self._act(hand.choose())
        elif action in ARROWS:
            hand.steer(*ARROWS[action])
            self._hand_moved()
        elif action in TABS:
            hand.jump(TABS[action])
            self._hand_moved()

    def _act(self, outcome: Move | Refusal | None) -> None:
        """Carry out what the hand has made of a click, a drop or a key."""
        self._table.hand.refusal = None
        if isinstance(outcome, Move):
            self.mode.play(outcome)
            return
        if outcome:
            self._table.refuse(outcome)
        elif self._table.hand.selected is not None:
            self.shell.sound("select")
        self._hand_moved()

    def _hand_moved(self) -> None:
        for part in self._parts:
            part.hand_moved()

    def _show_next_scene(self) -> bool:
        """Show the scene that must come before play goes on. Return whether there was one."""
        if scene := self.mode.next_scene():
            self.shell.push(scene)
        return bool(scene)

    def _conclude(self) -> None:
        """Let the mode end, if the playthrough is over and nothing is left to show."""
        if self.shell.front is self and not self._show_next_scene() and self._table.playthrough.is_over:
            self.mode.end()

    def _pointed_cell(self) -> int | None:
        hand, at = self._table.hand, self.shell.pointer.at
        if self._table.held or self.shell.front is not self:
            return None
        if hand.shows_cursor:
            return hand.cursor
        return self.grid.cell_at(at) if at else None
