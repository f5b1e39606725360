"""Games and progress in and out of the window: the clipboard, what is dropped on it, and the table editor.

The readers and the editor are imported when first used, to keep them out of the time to the first frame.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from gaps.core.attempt import Attempt
from gaps.core.errors import GapsError
from gaps.core.rules import Rules
from gaps.language import tr, translatable, trn
from gaps.store.store import Store
from gaps.ui.scenes.dialog import Dialog, tell
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.stack import SceneStack
from gaps.ui.widgets.commands import Command

if TYPE_CHECKING:
    from gaps.core.arcade.run import Run
    from gaps.core.game import Game
    from gaps.play.editor.editor import Editor
    from gaps.ui.modes.mode import Mode
    from gaps.ui.pages.editor.table_editor import TableEditorScene
    from gaps.ui.pages.moving import Moving

_UNREADABLE = translatable("That cannot be opened as a game")


class Transfer:
    def __init__(self, shell: SceneStack, store: Store, go: Routes) -> None:
        self._shell, self._store, self._go = shell, store, go
        self._settings = store.settings
        self._start = go.start

    @property
    def moving(self) -> Moving:
        from gaps.ui.pages.moving import Moving

        return Moving(self._shell, self._store, self._go.title, is_playing=self._mode is not None)

    @property
    def rules(self) -> Rules:
        """For a table that names none: the editor's, else those being played, else those last chosen."""
        if page := self._editor_page:
            return page.editor.sheet.rules
        mode = self._mode
        return (mode and mode.chosen_rules) or self._settings.rules

    @property
    def _mode(self) -> Mode | None:
        from gaps.ui.scenes.play import PlayScene

        return next(
            (scene.mode for scene in reversed(self._shell.scenes) if isinstance(scene, PlayScene)), None
        )

    @property
    def _editor_page(self) -> TableEditorScene | None:
        from gaps.ui.pages.editor.table_editor import TableEditorScene

        return next((scene for scene in self._shell.scenes if isinstance(scene, TableEditorScene)), None)

    def edit_table(self) -> TableEditorScene:
        from gaps.play.editor.keeping import TABLE, table_editor

        if page := self._editor_page:
            while self._shell.front is not page:
                self._shell.pop()
            return page
        return self._push_editor(table_editor(self._settings, self.rules), TABLE)

    def enter_redeal(self, attempt: Attempt) -> None:
        """For real cards, whose redeal is not the one that the game would give."""
        from gaps.play.editor.keeping import REDEAL, redeal_editor

        position = attempt.game.position
        if position.board.is_won or position.redeals_left == 0:
            self._shell.toast(tr("There is no redeal to enter"))
        else:
            self._push_editor(redeal_editor(self._settings, position), REDEAL)

    def copy(self) -> None:
        if not (mode := self._mode):
            self._shell.toast(tr("Open a game to copy it"))
            return
        try:
            self.put(mode.record(), tr("Game copied"))
        except GapsError as error:
            self._dismiss(title := tr("This game cannot be copied"))
            tell(self._shell, title, str(error))

    def put(self, text: str, done: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._shell.toast(done)
        except pygame.error:
            self._shell.toast(tr("The clipboard is not available"))

    def paste(self) -> None:
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text()
        if text:
            self.open_text(text)
        else:
            self._shell.toast(tr("There is no text on the clipboard"))

    def open_text(self, text: str) -> None:
        from gaps.core.reading import read_first

        self._open(lambda: read_first(text, self.rules))

    def open_file(self, path: str) -> None:
        from gaps.core.reading import read_first_in_file
        from gaps.store.transfer import is_progress_file

        if is_progress_file(Path(path)):
            self.moving.add(Path(path))
        else:
            self._open(lambda: read_first_in_file(path, self.rules), path)

    def _open(self, read: Callable[[], tuple[Game | Run, int]], path: str = "") -> None:
        from gaps.core.notation.draft import TableError

        self._dismiss(tr(_UNREADABLE))
        try:
            first, others = read()
        except TableError as error:
            self.edit_table().mend(error, str(error).replace(path, Path(path).name, 1))
        except GapsError as error:
            self._complain(str(error))
        else:
            self._start(first)
            if others:
                left = trn(
                    "Opened the first; {n} more was left", "Opened the first; {n} more were left", others
                )
                self._shell.toast(left)

    def _push_editor(self, editor: Editor, slot: str) -> TableEditorScene:
        from gaps.ui.pages.editor.table_editor import TableEditorScene

        page = TableEditorScene(self._shell, self._settings, editor, self._start, self.paste, slot)
        self._shell.push(page)
        return page

    def _complain(self, reason: str) -> None:
        advice = tr("A table is four lines of cards, such as 7H 10S KD, with -- for each gap.")
        answers = [
            Command(tr("OK"), lambda: None, primary=True),
            Command(tr("Type a table in"), self.edit_table),
        ]
        self._shell.push(Dialog(self._shell, tr(_UNREADABLE), f"{reason}\n\n{advice}", answers))

    def _dismiss(self, title: str) -> None:
        """Or each try would leave another complaint to close."""
        if isinstance(front := self._shell.front, Dialog) and front.title == title:
            self._shell.pop()
