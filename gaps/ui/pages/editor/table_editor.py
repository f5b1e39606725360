"""Entering a table of real cards, or its redeal, by typing or from a tray."""

import textwrap
from collections.abc import Callable, Collection
from functools import partial

from gaps.core.cards import Card
from gaps.core.notation.cells import TableError
from gaps.core.position import Position
from gaps.core.rules import Rules, kind_of
from gaps.language import tr, translatable
from gaps.play.editor import drafts, wording
from gaps.play.editor.editor import Editor, after_key
from gaps.play.editor.sheet import Sheet
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.editor import sheet_view
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.pages.rules_form import COLUMNS, DIRECTION, GAPS, REDEALS, WHEN, RulesForm
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import CURSOR, GOOD, WARNING, Colour
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import ARROWS, TABS, Action, Command

_GAP_SIGNS = "-."
_LONGEST_MESSAGE = 260


def current_rules(shell: Shell) -> Rules:
    """Return the rules for a table that names none: the editor's if it is open, or else the session's."""
    page = _editor_in_stack(shell)
    return page.editor.sheet.rules if page else shell.session.rules


def edit_table(shell: Shell) -> None:
    """Bring the editor to the front, opening it if need be."""
    if page := _editor_in_stack(shell):
        while shell.front is not page:
            shell.pop()
    else:
        shell.push(
            TableEditorScene(
                shell, drafts.table_editor(shell.session.settings, shell.session.rules), drafts.TABLE
            )
        )


def enter_redeal(shell: Shell, position: Position) -> None:
    """Open the editor for a redeal of real cards, which is not the one that the game would give."""
    if position.board.is_won or position.redeals_left == 0:
        shell.toast(tr("There is no redeal to enter"))
    else:
        shell.push(
            TableEditorScene(shell, drafts.redeal_editor(shell.session.settings, position), drafts.REDEAL)
        )


def _editor_in_stack(shell: Shell) -> "TableEditorScene | None":
    return next((scene for scene in shell.scenes if isinstance(scene, TableEditorScene)), None)


class TableEditorScene(Page):
    """A grid to fill with cards. The keys are the grid's while `focus` is None, and else the buttons'."""

    takes_typing = True

    def __init__(self, shell: Shell, editor: Editor, slot: str) -> None:
        """`slot` says whether it is a table or a redeal, each of which is kept between visits."""
        super().__init__(shell)
        self.editor, self.focus, self._slot = editor, None, slot
        self.heading = translatable("Your own table") if slot == drafts.TABLE else translatable("Your redeal")
        self._pending = ""  # a rank that waits for its suit
        self._complaint = ""
        self._marked: Collection[int] = ()  # by the reader, until the first edit
        self._just_put: list[int] = []  # read back before the cell that the cursor moved on to

    def show_faults(self, error: TableError, message: str) -> None:
        """Open a pasted table that has faults, with those marked."""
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
        if self._slot == drafts.TABLE:
            label = tr("Rules: {rules}", rules=names.rules_title(kind_of(sheet.rules).name))
            left = wording.redeals_left(sheet.rules.redeals)
            buttons.append(Button(f"{label} · {left}", self._open_rules, layout.box(690, 26, 460, 46)))
        return buttons

    def commands(self) -> list[Command]:
        commands = [*super().commands(), Action.ERASE.does(partial(self._edit, self.editor.erase))]
        if self.focus is None and not self.editor.sheet.is_complete:
            commands.append(Action.PICK_CARD.does(self._open_tray))
        return commands

    def draw(self, canvas: Canvas) -> None:
        layout, sheet = canvas.layout, self.editor.sheet
        grid = sheet_view.grid_of(layout, sheet)
        canvas.label(tr(self.heading), LEFT, 44, 42, 620, weight="Black")
        if self._slot == drafts.REDEAL:
            left = wording.redeals_left(sheet.rules.redeals)
            canvas.label(left, LEFT + WIDTH, 48, 20, 360, canvas.theme.soft_text, "midright")
        sheet_view.draw_grid(canvas, sheet, {*sheet.faults, *self._marked})
        sheet_view.draw_tray(canvas, sheet, self.shell.pointer.at)
        message, colour = self._message()
        if self._pending and not self._complaint:
            message = tr("Now its suit: C for clubs, D for diamonds, H for hearts or S for spades.")
            colour = None
        canvas.paragraph(
            message, layout.box(LEFT, 451, WIDTH, 38), 20, colour or canvas.theme.text, centred=True
        )
        if self.focus is None:
            sheet_view.draw_cursor(canvas, grid.cell_rect(self.editor.cursor), self._pending)
        pointer = self.shell.pointer
        held = self._cell_at(pointer.pressed_at) if pointer.is_dragging else None
        if pointer.at and held is not None and not sheet.is_locked(held):
            sheet_view.draw_entry(canvas, sheet[held], grid.card_rect(grid.place(pointer.at)))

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
            self._edit(self.editor.backspace)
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
        """Empty the cell under a right click."""
        cell = self._cell_at(self.shell.pointer.at)
        if cell is not None and self.editor.go_to(cell):
            self._edit(self.editor.erase)

    def drop(self, start: Point, at: Point) -> None:
        source, target, taken = self._cell_at(start), self._cell_at(at), self._in_tray(start)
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

    def _cell_at(self, at: Point | None) -> int | None:
        return sheet_view.grid_of(self.layout, self.editor.sheet).cell_at(at) if at else None

    def _in_tray(self, at: Point) -> list[Card | None]:
        """Return the card or the gap of the tray at this pixel, in a list that is empty if there is none."""
        tray = sheet_view.tray_of(self.layout, self.editor.sheet)
        return [card for card, rect, is_there in tray if is_there and rect.collidepoint(at)]

    def _message(self) -> tuple[str, Colour | None]:
        """Return the line under the grid, and its colour."""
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
        """Make a change, and keep the sheet for the next visit."""
        self.focus, self._pending, self._complaint, self._marked = None, "", "", ()
        change()
        drafts.save(self.settings, self._slot, self.editor.sheet)

    def _put(self, card: Card | None) -> None:
        """Enter a card, or with None a gap, at the cursor."""
        editor, cell = self.editor, self.editor.cursor
        if editor.accepts(card):
            self._edit(partial(editor.put, card))
            self._just_put = [cell]
            self.shell.sound("refuse" if cell in editor.sheet.faults else "select")
        else:
            self._refuse(tr("All four gaps are placed. If one is wrong, type a card over it."))

    def _refuse(self, reason: str) -> None:
        self._complaint = reason
        self.shell.sound("refuse")

    def _leave_grid(self, button: int) -> None:
        """Move the focus to the first button (0) or the last (-1)."""
        self.focus, self._pending = button % len(self.buttons()), ""

    def _act_on_buttons(self, action: Action) -> None:
        """Act as a menu does, but go back to the grid from the buttons beside it."""
        focus, last = self.focus or 0, len(self.buttons()) - 1
        is_above = self.buttons()[focus].rect.top < self.layout.window.centery
        inwards = Action.DOWN if is_above else Action.UP
        if action is inwards or (action, focus) in ((Action.NEXT, last), (Action.PREVIOUS, 0)):
            self.focus = None
        else:
            super().act(action)

    def _open_tray(self) -> None:
        """Give the arrows to the tray, to choose this cell's card."""
        self._pending = ""
        self.shell.push(CardPickerScene(self, self._put))

    def _open_rules(self) -> None:
        self.shell.push(TableRulesScene(self.shell, self.editor.sheet.rules, self._set_rules))

    def _set_rules(self, rules: Rules) -> None:
        self._edit(partial(self.editor.set_rules, rules))

    def _play(self) -> None:
        """Start a game on the table, or show what is still wrong with it."""
        sheet = self.editor.sheet
        if sheet.is_complete:
            drafts.save(self.settings, self._slot, sheet, played=True)
            games.start(self.session, sheet.game())
        else:
            self._edit(partial(self.editor.start_on, sheet))
            self._refuse("" if sheet.faults else tr("Some cells are still empty."))


class CardPickerScene(Overlay):
    """The tray as buttons, so that the arrows alone can enter cards. It draws only its cursor."""

    def __init__(self, beneath: TableEditorScene, put: Callable[[Card | None], None]) -> None:
        super().__init__(beneath.shell)
        self._beneath, self._editor, self._put = beneath, beneath.editor, put

    def buttons(self) -> list[Button]:
        return [
            Button(
                names.card_name(card) if card else tr("Gap"),
                partial(self._pick, card),
                rect,
                style=Style.PLAIN if is_there else Style.DIM,
            )
            for card, rect, is_there in sheet_view.tray_of(self.layout, self._editor.sheet)
        ]

    def commands(self) -> list[Command]:
        return [command for command in self._beneath.commands() if command.action is Action.UNDO_EDIT]

    def read_out(self) -> list[str]:
        return self._beneath.read_out()

    def click(self, at: Point, repeat: bool) -> None:
        self.shell.pop()
        self._beneath.click(at, repeat)

    def draw_buttons(self, canvas: Canvas) -> None:
        if button := self.focused_button():
            canvas.box(button.rect.inflate(canvas.layout.px(4), canvas.layout.px(4)), None, 10, CURSOR, 5)

    def _pick(self, card: Card | None) -> None:
        self._put(card)
        if self._editor.sheet.is_complete:
            self.shell.pop()


class TableRulesScene(RulesForm):
    """The rules of the table that is being entered, and how many redeals it has left."""

    heading = translatable("Your table’s rules")
    options = (REDEALS._replace(label=translatable("Redeals left")), COLUMNS, DIRECTION, WHEN, GAPS)

    def __init__(self, shell: Shell, rules: Rules, choose: Callable[[Rules], None]) -> None:
        super().__init__(shell, rules)
        self._choose = choose

    def adopt(self, rules: Rules) -> None:
        super().adopt(rules)
        self._choose(rules)

    def buttons(self) -> list[Button]:
        done = Button(tr("Done"), self.shell.pop, self.layout.box(900, FOOT, 250, 50), style=Style.PRIMARY)
        return [*super().buttons(), done]
