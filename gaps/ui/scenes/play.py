"""The one scene in which cards are played. What differs between the ways of playing is its mode."""

from gaps.core.moves import Move
from gaps.play.selection import Refusal
from gaps.ui.modes.mode import Mode
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets.buttons import Button, toolbar
from gaps.ui.widgets.commands import ARROWS, CANCELLING, TABS, Action, Command


class PlayScene(Scene):
    is_guarded = False

    def __init__(self, shell: Shell, mode: Mode) -> None:
        super().__init__(shell)
        self.focus = None
        self.mode = mode
        self.table = self._table = mode.table
        self.theme, self.music = mode.theme, mode.music

    @property
    def grid(self) -> Grid:
        return self.layout.grid(self._table.view.shape)

    @property
    def moving(self) -> bool:
        return self._table.moving or (self.shell.front is self and self.mode.moving)

    def enter(self) -> None:
        self.mode.enter()
        self._show_next_scene()

    def leave(self) -> None:
        self._table.put_down()
        self._table.pointed = None
        if not self.shell.front.is_interlude:
            self.mode.leave()

    def lose_focus(self) -> None:
        self._table.put_down()
        self.mode.lose_focus()

    def update(self, seconds: float, motion: float) -> None:
        table = self._table
        if self._show_next_scene():
            return
        self.mode.update(seconds if self.shell.is_focused else 0, motion)
        table.suggestion, table.pointed = self.mode.suggestion(), self._pointed_cell()
        table.update(motion)
        self.mode.animate(motion)
        self._conclude()

    def come_to_rest(self) -> None:
        self._table.view.come_to_rest()

    def buttons(self) -> list[Button]:
        return toolbar(self.layout, *self.mode.toolbar())

    def commands(self) -> list[Command]:
        return self.mode.commands()

    def point(self, at: Point) -> None:
        self._table.hand.shows_cursor = False

    def press(self) -> None:
        if self._show_next_scene():
            self.shell.front.press()
        elif self.mode.take_over():  # that click does nothing else
            self.shell.pointer.cancel_press()

    def cancel(self) -> None:
        self.press()
        self._table.let_go()

    def click(self, at: Point, repeat: bool) -> None:
        cell, hand = self.grid.cell_at(at), self._table.hand
        if cell is None:
            self._table.let_go()
            self.mode.scrub(at, at)
            super().click(at, repeat)
        elif self.mode.claim(cell):
            self.shell.pointer.cancel_press()
        elif not hand.is_spent(cell, repeat):
            self._act(hand.click(cell, repeat))
        self._conclude()

    def drag(self, start: Point, at: Point) -> None:
        if self.grid.cell_at(start) is None:
            self.mode.scrub(start, at)
        else:
            self._table.drag(self.grid, start, at)

    def drop(self, start: Point, at: Point) -> None:
        cell = self.grid.cell_at(start)
        if cell is None:
            super().drop(start, at)
        elif self._table.take_slip(self.grid, start, at):
            self.click(at, self.shell.pointer.is_repeat)
        else:
            self._act(self._table.drop(self.grid, start, at))
        self._conclude()

    def act(self, action: Action) -> None:
        if self._show_next_scene():
            self.shell.front.act(action)
        elif not self.mode.take_over():
            self._carry_out(action)
        self._conclude()

    def is_clickable(self, at: Point) -> bool:
        cell = self.grid.cell_at(at)
        return super().is_clickable(at) if cell is None else self._table.hand.can_use(cell)

    def draw(self, canvas: Canvas) -> None:
        self.mode.draw_header(canvas)
        self.mode.draw_status(canvas)
        self.mode.draw_table(canvas, self.grid)

    def _carry_out(self, action: Action) -> None:
        table, hand = self._table, self._table.hand
        if table.held:
            self.shell.pointer.cancel_press()
            table.put_down()
        if action in CANCELLING and hand.selection.cell is not None:
            table.let_go()
        elif command := self.command_for(action):
            command.run()
        elif action is Action.OK:
            if not (hand.shows_cursor and self.mode.claim(hand.cursor)):
                self._act(hand.choose())
        elif action in ARROWS:
            hand.steer(*ARROWS[action])
            self.mode.hand_moved()
        elif action in TABS:
            hand.jump(TABS[action])
            self.mode.hand_moved()

    def _act(self, outcome: Move | Refusal | None) -> None:
        """Carry out what the hand has made of a click, a drop or a key."""
        self._table.hand.refusal = None
        if isinstance(outcome, Move):
            self.mode.play(outcome)
            return
        if outcome:
            self._table.refuse(outcome)
        elif self._table.hand.selection.cell is not None:
            self.shell.sound("select")
        self.mode.hand_moved()

    def _show_next_scene(self) -> bool:
        if scene := self.mode.next_scene():
            self.shell.push(scene)
        return bool(scene)

    def _conclude(self) -> None:
        if self.shell.front is self and not self._show_next_scene() and self._table.playthrough.is_over:
            self.mode.end()

    def _pointed_cell(self) -> int | None:
        hand, at = self._table.hand, self.shell.pointer.at
        if self._table.held or self.shell.front is not self:
            return None
        if hand.shows_cursor:
            return hand.cursor
        return self.grid.cell_at(at) if at else None
