"""Export, import, restoring a backup and starting afresh, as the window offers them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from gaps.language import moment, tr
from gaps.play.wording import saved_data as words
from gaps.store import transfer
from gaps.store.backups import Backup, backups_in
from gaps.store.faults import ProgressError
from gaps.store.rows import Progress
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Dialog, Overlay, ask, tell
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import Action

_MOST_OFFERED = 6
_PITCH = 74
_Entry = tuple[str, str, Callable[[], None]]  # a label, its detail, and what choosing it does


def export(shell: Shell) -> None:
    def say_where(path: Path) -> None:
        advice = tr("Copy this file to the other computer, and drop it on the window of Gaps there.")
        tell(shell, tr("Your progress is in a file"), f"{path}\n\n{advice}")

    folder = transfer.usual_places(shell.session.store.folder)[0]
    work = partial(transfer.export, shell.session.store, folder)
    shell.push(WaitScene(shell, work, say_where, tr("Nothing was exported"), folder))


def choose_file(shell: Shell) -> None:
    """List the progress files that can be found, for those who cannot drop one on the window."""
    folders = transfer.usual_places(shell.session.store.folder)

    def offer(files: list[tuple[Path, float]]) -> None:
        entries: list[_Entry] = [
            (path.name, f"{path.parent.name[:30]} · {moment(written)}", partial(offer_import, shell, path))
            for path, written in files
        ]
        found = tr("Choose a progress file, or drop one on this window. It is added to what is here.")
        none = tr(
            "No progress file was found. Drop one on this window, or put it in {folder}.", folder=folders[0]
        )
        shell.push(FilesScene(shell, tr("Import"), found if files else none, entries))

    shell.push(WaitScene(shell, partial(transfer.progress_files_in, folders), offer))


def offer_import(shell: Shell, path: Path) -> None:
    """Say what a progress file holds, and import it if the player agrees."""

    def put_question(progress: Progress) -> None:
        promise = tr("It is added to what is here, and Settings can undo that.")
        message = f"{path.name}\n\n{words.holding(progress)} {promise}"
        work = partial(transfer.add_to, shell.session.store, progress)
        ask(
            shell,
            tr("Import this file?"),
            message,
            tr("Import"),
            lambda: shell.push(WaitScene(shell, work, say_what, failure)),
        )

    def say_what(changed: Progress) -> None:
        is_another_waiting = isinstance(shell.front, WaitScene | Dialog)  # dropped with this one
        if changed and not (shell.session.playthrough or is_another_waiting):
            shell.go(Route.TITLE)  # the pages that were open show the figures from before
        tell(shell, tr("Import"), words.imported(changed))

    failure = tr("Nothing was imported")
    shell.push(WaitScene(shell, partial(transfer.load, path), put_question, failure, path.name))


def choose_backup(shell: Shell) -> None:
    """List the newest backups, and the fullest however old it is."""
    backups = backups_in(shell.session.store.folder)
    entries: list[_Entry] = [
        (moment(backup.time), tr(words.OCCASIONS[backup.occasion]), partial(_offer_restore, shell, backup))
        for backup in backups
        if backup in backups[: _MOST_OFFERED - 1] or backup is max(backups, key=lambda each: each.rows)
    ]
    found = tr("Gaps makes backups by itself. Choose one to see what it holds.")
    none = tr("There is no backup yet. Gaps makes them by itself, once you have played.")
    shell.push(FilesScene(shell, tr("Restore a backup"), found if entries else none, entries))


def _offer_restore(shell: Shell, backup: Backup) -> None:
    def put_question(progress: Progress) -> None:
        holding, warning = (
            words.holding(progress),
            tr("It takes the place of what is here, which is backed up first."),
        )
        work = partial(transfer.restore, shell.session.store, progress)
        restore = partial(_replace_progress, shell, work, tr("The backup is restored"), lambda _: holding)
        question = tr("Go back to {moment}?", moment=moment(backup.time))
        ask(shell, question, f"{holding} {warning}", tr("Restore"), restore, cautious=True)

    shell.push(WaitScene(shell, backup.read, put_question, tr("Your progress stays as it was")))


def ask_to_start_afresh(shell: Shell) -> None:
    message = tr(
        "Your games, runs, medals, stars and rating are set aside in a file, and you start with none."
        " Import brings them back. Your settings stay."
    )
    work = partial(transfer.start_afresh, shell.session.store)
    start = partial(_replace_progress, shell, work, tr("Your old progress is in this file"), str)
    ask(shell, tr("Start afresh?"), message, tr("Start afresh"), start, cautious=True)


def _replace_progress(
    shell: Shell, work: Callable[[], object], title: str, describe: Callable[[object], str]
) -> None:
    """Do work that replaces all progress, and then tell of what it returned."""

    def say_done(outcome: object) -> None:
        shell.go(Route.TITLE)  # afresh, to show what there is to continue now
        tell(shell, title, describe(outcome))

    shell.go(Route.TITLE)  # a game left open would save itself again
    shell.push(WaitScene(shell, work, say_done, tr("Your progress stays as it was")))


class WaitScene(Overlay):
    """Does work on a thread, so that the window stays alive. It cannot be cancelled."""

    moving = True

    def __init__(
        self,
        shell: Shell,
        work: Callable[[], object],
        then: Callable[[Any], None],
        failure: str = "",
        file: object = "",
    ) -> None:
        """`then` is given what `work` returns. A refusal has the title `failure`, and names `file`."""
        super().__init__(shell)
        self._outcome, self._then = ThreadPoolExecutor().submit(work), then
        self._failure, self._file = failure, file

    def cancel(self) -> None:
        """Do nothing."""

    def act(self, action: Action) -> None:
        """Do nothing."""

    def update(self, seconds: float, motion: float) -> None:
        if self._outcome.done():
            self.shell.pop()
            try:
                self._then(self._outcome.result())
            except ProgressError as error:
                tell(self.shell, self._failure, f"{self._file}\n\n{words.refusal(error)}".lstrip())

    def read_out(self) -> list[str]:
        return [tr("One moment…")]

    def draw(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, canvas.layout.box(420, 327, 360, 96), tr("One moment…"))


class FilesScene(Overlay):
    """A short list of files to choose from."""

    def __init__(self, shell: Shell, title: str, advice: str, entries: list[_Entry]) -> None:
        super().__init__(shell)
        self._title, self._advice, self._entries = title, advice, entries[:_MOST_OFFERED]
        self._height = 250 + _PITCH * len(self._entries)
        self._top = 375 - self._height / 2

    def buttons(self) -> list[Button]:
        files = [
            Button(
                label if len(label) < 48 else f"{label[:45]}…",
                choose,
                self.layout.box(300, self._top + 168 + index * _PITCH, 600, _PITCH - 8),
                detail=detail,
            )
            for index, (label, detail, choose) in enumerate(self._entries)
        ]
        back = self.layout.box(520, self._top + self._height - 72, 160, 50)
        return [*files, button_for(Action.BACK.does(self.shell.pop), back)]

    def read_out(self) -> list[str]:
        return [self._title, self._advice]

    def draw(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, canvas.layout.box(264, self._top, 672, self._height), self._title)
        canvas.paragraph(self._advice, canvas.layout.box(300, self._top + 82, 600, 80), 20, centred=True)
