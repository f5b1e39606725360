"""Games in and out of the window: the clipboard, and what is dropped on it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from gaps.core.attempt import Attempt
from gaps.core.errors import GapsError
from gaps.core.notation.draft import TableError
from gaps.core.reading import read_first, read_first_in_file
from gaps.language import tr, translatable, trn
from gaps.play.session import opening
from gaps.play.wording.daily import shared_result
from gaps.store.transfer import is_progress_file
from gaps.ui.pages.editor.opening import current_rules, edit_table
from gaps.ui.pages.editor.table_editor import TableEditorScene
from gaps.ui.pages.moving import Moving
from gaps.ui.scenes.dialog import Dialog, tell
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.commands import Command

_UNREADABLE = translatable("That cannot be opened as a game")


def copy(shell: Shell) -> None:
    """Put the game on the uppermost table on the clipboard."""
    tables = [scene for scene in shell.scenes if isinstance(scene, PlayScene)]
    if not tables:
        shell.toast(tr("Open a game to copy it"))
        return
    try:
        _put(shell, tables[-1].mode.playthrough.record(), tr("Game copied"))
    except GapsError as error:
        _dismiss(shell, title := tr("This game cannot be copied"))
        tell(shell, title, str(error))


def copy_result(shell: Shell, daily: Attempt) -> None:
    store, day = shell.session.store, date.fromisoformat(str(daily.game.start))
    _put(shell, shared_result(daily, day, store.daily_streak(store.clock.today())), tr("Result copied"))


def paste(shell: Shell) -> None:
    text = ""
    with suppress(pygame.error, UnicodeError):
        text = pygame.scrap.get_text()
    if text:
        open_text(shell, text)
    else:
        shell.toast(tr("There is no text on the clipboard"))


def open_text(shell: Shell, text: str) -> None:
    _open(shell, lambda: read_first(text, current_rules(shell)))


def open_file(shell: Shell, path: str) -> None:
    if is_progress_file(Path(path)):
        Moving(shell).add(Path(path))
    else:
        _open(shell, lambda: read_first_in_file(path, current_rules(shell)), path)


def _put(shell: Shell, text: str, done: str) -> None:
    try:
        pygame.scrap.put_text(text)
        shell.toast(done)
    except pygame.error:
        shell.toast(tr("The clipboard is not available"))


def _open(shell: Shell, read: Callable[[], tuple[opening.Opening, int]], path: str = "") -> None:
    _dismiss(shell, tr(_UNREADABLE))
    try:
        first, others = read()
    except TableError as error:
        edit_table(shell)
        assert isinstance(shell.front, TableEditorScene)
        shell.front.mend(error, str(error).replace(path, Path(path).name, 1))
    except GapsError as error:
        _complain(shell, str(error))
    else:
        opening.start(shell.session, first)
        if others:
            shell.toast(
                trn("Opened the first; {n} more was left", "Opened the first; {n} more were left", others)
            )


def _complain(shell: Shell, reason: str) -> None:
    advice = tr("A table is four lines of cards, such as 7H 10S KD, with -- for each gap.")
    answers = [
        Command(tr("OK"), lambda: None, primary=True),
        Command(tr("Type a table in"), partial(edit_table, shell)),
    ]
    shell.push(Dialog(shell, tr(_UNREADABLE), f"{reason}\n\n{advice}", answers))


def _dismiss(shell: Shell, title: str) -> None:
    """Close the last complaint, or each try would leave another to close."""
    if isinstance(front := shell.front, Dialog) and front.title == title:
        shell.pop()
