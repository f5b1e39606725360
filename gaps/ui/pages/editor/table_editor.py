"""Entering a table of real cards, or its redeal, by typing or from a tray."""

import textwrap
from collections.abc import Callable, Collection
from functools import partial

from gaps.core.cards import Card
from gaps.core.notation.draft import TableError
from gaps.core.rules import kind_of
from gaps.language import tr, translatable
from gaps.play.editor import keeping, wording
from gaps.play.editor.card_keys import after_key
from gaps.play.editor.editor import Editor
from gaps.play.editor.sheet import Sheet
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.editor import sheet_view
from gaps.ui.pages.editor.card_picker import CardPickerScene
from gaps.ui.pages.editor.table_rules import TableRulesScene
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import GOOD, WARNING, Colour
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import ARROWS, TABS, Action, Command

_GAP_SIGNS = "-."
_LONGEST_MESSAGE = 260


class TableEditorScene(Page):
    """The keys are the grid's while `focus` is None, and the buttons' otherwise."""

    takes_typing = True

    def __init__(
        self,
        shell: Shell,
        editor: Editor,
        slot: str = keeping.TABLE,
    ) -> None:
        super().__init__(shell)
        self.editor, self.focus = editor, None
        self.heading = (
            translatable("Your own table") if slot == keeping.TABLE else translatable("Your redeal")
        )
        self._slot = slot
        self._pending = self._complaint = ""
        self._marked: Collection[int] = ()  # by the reader, until the first edit
        self._held: tuple[int, Point] | None = None
        self._just_put: list[int] = []  # read back before the cell that the cursor moved on to

    def mend(self, error: TableError, message: str) -> None:
        self._edit(partial(self.editor.start_on, sheet := Sheet.from_error(error)))
        self._complaint = textwrap.shorten(message, _LONGEST_MESSAGE)
        self._marked = {*sheet.faults, *sheet.blanks, *error.overflowing}
        self.editor.go_to(min(self._marked, key=self.editor.sheet.shape.order.__getitem__, default=0))

    def buttons(self) -> list[Button]:
        layout, editor, sheet = self.layout, self.editor, self.editor.sheet
        is_filled = editor.cursor not in sheet.blanks
        tools = [
            Action.UNDO_EDIT.does(partial(self._edit, editor.undo), editor.can_undo),
            Action.MAKE_ROOM.does(partial(self._edit, editor.insert), is_filled),
            Action.CLOSE_UP.does(partial(self._edit, editor.remove), is_filled),
            Command(tr("Clear"), partial(self._edit, partial(editor.start_on, sheet.cleared()))),
            Command(tr("Paste"), partial(self.shell.go, Route.PASTE)),
        ]
        if caps.device() is caps.Device.TOUCH:  # a finger has no Delete key and no right click
            tools.insert(1, Action.ERASE.does(partial(self._edit, editor.erase), is_filled))
        play = Command(tr("Play"), self._play, sheet.is_complete, primary=True)
        buttons = [
            self.back_button(),
            *tile(layout, layout.box(222, FOOT, 756, 50), list(map(button_for, tools))),
            button_for(play, layout.box(1000, FOOT, 150, 50)),
        ]
        if self._slot == keeping.TABLE:
            label = tr("Rules: {rules}", rules=names.rules_title(kind_of(sheet.rules).name))
            left = wording.redeals_left(sheet.rules.redeals)
            buttons.append(Button(label, self._choose_rules, layout.box(860, 12, 290, 62), detail=left))
        return buttons

    def commands(self) -> list[Command]:
        commands = [*super().commands(), Action.ERASE.does(partial(self._edit, self.editor.erase))]
        if self.focus is None and not self.editor.sheet.is_complete:
            commands.append(Action.PICK_CARD.does(self._pick))
        return commands

    def draw(self, canvas: Canvas) -> None:
        layout, sheet = canvas.layout, self.editor.sheet
        grid = sheet_view.grid_of(layout, sheet)
        canvas.label(tr(self.heading), LEFT, 44, 42, 700, weight="Black")
        if self._slot == keeping.REDEAL:
            left = wording.redeals_left(sheet.rules.redeals)
            canvas.label(left, LEFT + WIDTH, 48, 20, 360, canvas.theme.soft_text, "midright")
        sheet_view.draw_grid(canvas, sheet, {*sheet.faults, *self._marked})
        sheet_view.draw_tray(canvas, sheet, self.shell.pointer.at)
        message, colour = self._message()
        if self._pending and not self._complaint:
            message, colour = (
                tr("Now its suit: C for clubs, D for diamonds, H for hearts or S for spades."),
                None,
            )
        canvas.paragraph(
            message, layout.box(LEFT, 451, WIDTH, 38), 20, colour or canvas.theme.text, centred=True
        )
        if self.focus is None:
            sheet_view.draw_cursor(canvas, grid.cell_rect(self.editor.cursor), self._pending)
        if self._held and self.shell.pointer.pressed_at:
            cell, at = self._held
            sheet_view.draw_entry(canvas, sheet[cell], grid.card_rect(grid.place(at)))

    def read_out(self) -> list[str]:
        cells = [] if self.focus is not None else dict.fromkeys([*self._just_put, self.editor.cursor])
        here = " ".join(wording.cell_text(self.editor.sheet, cell) for cell in cells)
        return [tr(self.heading), here, self._message()[0]]

    def type(self, character: str) -> bool:
        follows_a_card, self._just_put = bool(self._just_put), []
        if character in _GAP_SIGNS:
            self._put(None)
        elif character == " ":
            return follows_a_card  # then it must not start the game, as Space otherwise does
        elif isinstance(typed := after_key(self._pending, character.lower()), Card):
            self._put(typed)
        elif typed:
            self.focus, self._pending, self._complaint = None, typed, ""
        elif character.isascii() and character.isalnum():
            self._refuse(tr("A card is its rank and then C, D, H or S for its suit, such as 7h."))
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        self._just_put = []
        if action in (Action.BACKSPACE, Action.BACK) and self._pending:
            self._pending = ""
        elif action is Action.BACKSPACE:
            self._edit(self.editor.rub_out)
        elif self.focus is not None:
            self._act_on_buttons(action)
        elif action is Action.OK and self.editor.sheet.is_complete:
            self._play()
        elif action in ARROWS:
            self._pending = self._complaint = ""
            if not self.editor.step(*ARROWS[action]) and action in (Action.UP, Action.DOWN):
                self._leave_grid(-1 if action is Action.UP else 0)
        elif action in TABS:
            self._leave_grid(0 if action is Action.NEXT else -1)
        else:
            super().act(action)

    def click(self, at: Point, repeat: bool) -> None:
        taken = self._in_tray(at)
        if (cell := self._cell_at(at)) is not None:
            self.focus, self._pending = None, ""
            self._complaint = "" if self.editor.go_to(cell) else tr("Home cards stay where they are.")
        elif taken:
            if not repeat:
                self._put(taken[0])
        else:
            super().click(at, repeat)

    def cancel(self) -> None:
        """A right click empties a cell."""
        cell = self._cell_at(self.shell.pointer.at) if self.shell.pointer.at else None
        if cell is not None and self.editor.go_to(cell):
            self._edit(self.editor.erase)

    def drag(self, start: Point, at: Point) -> None:
        cell = self._cell_at(start)
        self._held = None if cell is None or self.editor.sheet.is_locked(cell) else (cell, at)

    def drop(self, start: Point, at: Point) -> None:
        source, target, taken, self._held = (
            self._cell_at(start),
            self._cell_at(at),
            self._in_tray(start),
            None,
        )
        if source is not None and source == target:
            self.click(at, repeat=False)
        elif source is not None and target is not None:
            self._edit(partial(self.editor.swap, source, target))
        elif taken and (self._in_tray(at) == taken if target is None else self.editor.go_to(target)):
            self._put(taken[0])
        else:
            super().drop(start, at)

    def is_clickable(self, at: Point) -> bool:
        return bool(self._in_tray(at)) or super().is_clickable(at)

    def _cell_at(self, at: Point) -> int | None:
        return sheet_view.grid_of(self.layout, self.editor.sheet).cell_at(at)

    def _in_tray(self, at: Point) -> list[Card | None]:
        tray = sheet_view.tray_of(self.layout, self.editor.sheet)
        return [card for card, rect, is_there in tray if is_there and rect.collidepoint(at)]

    def _message(self) -> tuple[str, Colour | None]:
        sheet, cursor = self.editor.sheet, self.editor.cursor
        if self._complaint:
            return self._complaint, WARNING
        if sheet.faults:
            return wording.fault_text(sheet, cursor if cursor in sheet.faults else min(sheet.faults)), WARNING
        is_typing = caps.device() is caps.Device.KEYS
        if sheet.is_complete:
            ready = tr("Every card has its place. Press Enter to play.")
            return ready if is_typing else tr("Every card has its place."), GOOD
        if not is_typing:
            return tr("Choose a cell, and then its card below."), None
        return tr("Type each card, such as 7h, 10s or kd, and - for a gap. Or click them below."), None

    def _edit(self, change: Callable[[], object]) -> None:
        self.focus, self._pending, self._complaint, self._marked = None, "", "", ()
        change()
        keeping.keep(self.settings, self._slot, self.editor.sheet)

    def _put(self, card: Card | None) -> None:
        editor = self.editor
        if not editor.accepts(card):
            self._refuse(tr("All four gaps are placed. If one is wrong, type a card over it."))
            return
        cell = editor.cursor
        self._edit(partial(editor.put, card))
        self._just_put = [cell]
        self.shell.sound("refuse" if cell in editor.sheet.faults else "select")

    def _refuse(self, reason: str) -> None:
        self._complaint = reason
        self.shell.sound("refuse")

    def _leave_grid(self, button: int) -> None:
        self.focus, self._pending = button % len(self.buttons()), ""

    def _act_on_buttons(self, action: Action) -> None:
        focus, last = self.focus or 0, len(self.buttons()) - 1
        is_above = self.buttons()[focus].rect.top < self.layout.window.centery
        inwards = Action.DOWN if is_above else Action.UP
        if action is inwards or (action, focus) in ((Action.NEXT, last), (Action.PREVIOUS, 0)):
            self.focus = None
        else:
            super().act(action)

    def _pick(self) -> None:
        self._pending = ""
        self.shell.push(CardPickerScene(self.shell, self.editor, self._put))

    def _choose_rules(self) -> None:
        editor = self.editor
        self.shell.push(
            TableRulesScene(
                self.shell, editor.sheet.rules, lambda rules: self._edit(partial(editor.set_rules, rules))
            )
        )

    def _play(self) -> None:
        sheet = self.editor.sheet
        if sheet.is_complete:
            keeping.keep(self.settings, self._slot, sheet, played=True)
            games.start(self.session, sheet.game())
        else:
            self._edit(partial(self.editor.start_on, sheet))
            self._refuse("" if sheet.faults else tr("Some cells are still empty."))
