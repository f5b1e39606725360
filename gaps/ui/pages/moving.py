"""Progress in and out of the window: export, import and starting afresh."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gaps.language import moment, tr
from gaps.play.wording import saved_data as words
from gaps.store import transfer
from gaps.store.faults import ProgressError
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay, ask, tell
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import Action

_MOST_OFFERED = 4
_PITCH = 76


class Moving:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._store, self._go_to_title = (
            shell,
            shell.session.store,
            partial(shell.go, Route.TITLE),
        )

    def export(self) -> None:
        try:
            path = transfer.export(self._store)
        except ProgressError as error:
            self._complain(tr("Nothing was exported"), self._store.folder, error)
        else:
            advice = tr("Copy this file to the other computer, and drop it on the window of Gaps there.")
            tell(self._shell, tr("Your progress is in a file"), f"{path}\n\n{advice}")

    def choose_file(self) -> None:
        self._shell.push(FilesScene(self._shell, transfer.usual_places(self._store.folder), self.add))

    def add(self, path: Path) -> None:
        try:
            changed = transfer.add_to(self._store, transfer.load(path))
        except ProgressError as error:
            self._complain(tr("Nothing was imported"), Path(path.name), error)
            return
        if changed and not self._shell.session.playthrough:
            self._go_to_title()  # the pages that were open show the figures from before
        told = words.imported(changed)
        tell(self._shell, tr("Import"), told)

    def ask_to_start_afresh(self) -> None:
        message = tr(
            "Your games, runs, medals, stars and rating are set aside in a file, and you start with none."
            " Import brings them back. Your settings stay."
        )
        ask(self._shell, tr("Start afresh?"), message, tr("Start afresh"), self._start_afresh, cautious=True)

    def _start_afresh(self) -> None:
        self._go_to_title()  # a game left open would save itself again
        try:
            path = transfer.start_afresh(self._store)
        except ProgressError as error:
            self._complain(tr("Your progress stays as it was"), self._store.folder, error)
        else:
            self._go_to_title()  # now with nothing to continue
            tell(self._shell, tr("Your old progress is in this file"), str(path))

    def _complain(self, title: str, path: Path, error: ProgressError) -> None:
        tell(self._shell, title, f"{path}\n\n{words.refusal(error)}")


class FilesScene(Overlay):
    """For those who cannot drop a file on the window."""

    def __init__(self, shell: Shell, folders: list[Path], add: Callable[[Path], None]) -> None:
        super().__init__(shell)
        self._files = transfer.progress_files_in(folders)[:_MOST_OFFERED]
        self._folder, self._add = folders[0], add
        self._height = 250 + _PITCH * len(self._files)
        self._top = 375 - self._height / 2

    def buttons(self) -> list[Button]:
        files = [
            Button(
                path.name if len(path.name) < 48 else f"{path.name[:45]}…",
                partial(self._choose, path),
                self.layout.box(300, self._top + 168 + index * _PITCH, 600, _PITCH - 8),
                detail=f"{path.parent.name[:30]} · {moment(written)}",
            )
            for index, (path, written) in enumerate(self._files)
        ]
        back = self.layout.box(520, self._top + self._height - 72, 160, 50)
        return [*files, button_for(Action.BACK.does(self.shell.pop), back)]

    def read_out(self) -> list[str]:
        return [tr("Import"), self._advice()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, canvas.layout.box(264, self._top, 672, self._height), tr("Import"))
        canvas.paragraph(self._advice(), canvas.layout.box(300, self._top + 82, 600, 80), 20, centred=True)

    def _advice(self) -> str:
        if self._files:
            return tr("Choose a progress file, or drop one on this window. It is added to what is here.")
        return tr(
            "No progress file was found. Drop one on this window, or put it in {folder}.", folder=self._folder
        )

    def _choose(self, path: Path) -> None:
        self.shell.pop()
        self._add(path)
