"""Games in and out of the window: the clipboard, and what is dropped on it."""

from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from gaps.core.attempt import Attempt
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.notation.cells import TableError
from gaps.core.reading import Found, file_bytes, read_each
from gaps.language import tr, translatable, trn
from gaps.play.editor.wording import redeals_left
from gaps.play.session import opening
from gaps.play.wording.daily import shared_result
from gaps.play.wording.names import rules_name, rules_title
from gaps.store.transfer import is_progress_file
from gaps.ui.pages.editor.table_editor import TableEditorScene, current_rules, edit_table
from gaps.ui.pages.saved_data import offer_import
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
    """Put a daily deal's result on the clipboard, to be shared."""
    store, day = shell.session.store, date.fromisoformat(str(daily.game.start))
    _put(shell, shared_result(daily, day, store.daily_streak(store.clock.today())), tr("Result copied"))


def paste(shell: Shell) -> None:
    """Open the game on the clipboard."""
    text = ""
    with suppress(pygame.error, UnicodeError):
        text = pygame.scrap.get_text()
    if text:
        open_text(shell, text)
    else:
        shell.toast(tr("There is no text on the clipboard"))


def open_text(shell: Shell, text: str) -> None:
    """Open the game in a text that was pasted or dropped."""
    _open(shell, nullcontext(text))


def open_file(shell: Shell, path: str) -> None:
    """Open a file that was dropped on the window."""
    if is_progress_file(Path(path)) or path.lower().endswith(".zip"):
        offer_import(shell, Path(path))
    else:
        _open(shell, file_bytes(path), path)


def _put(shell: Shell, text: str, done: str) -> None:
    """Put text on the clipboard, and say `done` or that it failed."""
    try:
        pygame.scrap.put_text(text)
        shell.toast(done)
    except pygame.error:
        shell.toast(tr("The clipboard is not available"))


def _open(shell: Shell, source: AbstractContextManager[str | bytes], path: str = "") -> None:
    """Start the first game in a text. A table with a mistake in it opens in the editor."""
    _dismiss(shell, tr(_UNREADABLE))
    try:
        with source as data:
            found = next(read_each(data, current_rules(shell)))
    except TableError as error:
        edit_table(shell)
        assert isinstance(shell.front, TableEditorScene)
        shell.front.show_faults(error, str(error).replace(path, Path(path).name, 1))
    except GapsError as error:
        _complain(shell, str(error))
    else:
        opening.start(shell.session, found.game)
        if note := _note(found):
            shell.toast(note)


def _note(found: Found) -> str:
    """Say which rules a game was read under, and what was passed over."""
    facts = []
    if isinstance(game := found.game, Game):
        facts += [
            tr("Rules: {rules}", rules=rules_name(game.rules)),
            redeals_left(game.position.redeals_left),
        ]
    if found.more:
        facts.append(
            trn("Opened the first; {n} more was left", "Opened the first; {n} more were left", found.more)
        )
    if not (name := found.mentioned):
        return " · ".join(facts)
    advice = tr(
        "{rules} is only mentioned. To play it, add the line “{line}”",
        rules=rules_title(name),
        line=f"rules: {name}",
    )
    return f"{' · '.join(facts)}\n{advice}"


def _complain(shell: Shell, reason: str) -> None:
    """Say why a text cannot be opened, and offer the editor."""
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
