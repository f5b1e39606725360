"""The ways into the table editor."""

from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.language import tr
from gaps.play.editor.drafts import REDEAL, TABLE, redeal_editor, table_editor
from gaps.ui.pages.editor.table_editor import TableEditorScene
from gaps.ui.shell.scene import Shell


def current_rules(shell: Shell) -> Rules:
    """Return the rules for a table that names none: the editor's if it is open, or else the session's."""
    page = _open_page(shell)
    return page.editor.sheet.rules if page else shell.session.rules


def edit_table(shell: Shell) -> None:
    """Bring the editor to the front, opening it if need be."""
    if page := _open_page(shell):
        while shell.front is not page:
            shell.pop()
    else:
        shell.push(TableEditorScene(shell, table_editor(shell.session.settings, shell.session.rules), TABLE))


def enter_redeal(shell: Shell, position: Position) -> None:
    """Open the editor for a redeal of real cards, which is not the one that the game would give."""
    if position.board.is_won or position.redeals_left == 0:
        shell.toast(tr("There is no redeal to enter"))
    else:
        shell.push(TableEditorScene(shell, redeal_editor(shell.session.settings, position), REDEAL))


def _open_page(shell: Shell) -> TableEditorScene | None:
    return next((scene for scene in shell.scenes if isinstance(scene, TableEditorScene)), None)
