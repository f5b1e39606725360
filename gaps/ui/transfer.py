"""Games in and out of the window: the clipboard, and what is dropped on it.

The readers are imported when first used, to keep them out of the time to the first frame.
"""

from collections.abc import Callable
from contextlib import suppress

import pygame

from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.language import tr, trn
from gaps.store.settings import Settings
from gaps.ui.scenes.dialog import Dialog, tell
from gaps.ui.scenes.game.mode import Mode
from gaps.ui.scenes.game.play import PlayScene
from gaps.ui.shell.stack import SceneStack


class Transfer:
    def __init__(self, stage: SceneStack, settings: Settings, start: Callable[[Game], None]) -> None:
        self._stage = stage
        self._settings = settings
        self._start = start

    @property
    def rules(self) -> Rules:
        """For a table that names none: those being played, else those last chosen."""
        mode = self._mode
        return (mode and mode.chosen_rules) or self._settings.rules

    @property
    def _mode(self) -> Mode | None:
        return next(
            (scene.mode for scene in reversed(self._stage.scenes) if isinstance(scene, PlayScene)), None
        )

    def copy(self) -> None:
        if not (mode := self._mode):
            self._stage.toast(tr("Open a game to copy it"))
            return
        try:
            self.put(mode.table.playthrough.record(), tr("Game copied"))
        except GapsError as error:
            self._complain(tr("This game cannot be copied"), str(error))

    def put(self, text: str, done: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._stage.toast(done)
        except pygame.error:
            self._stage.toast(tr("The clipboard is not available"))

    def paste(self) -> None:
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text()
        if text:
            self.open_text(text)
        else:
            self._stage.toast(tr("There is no text on the clipboard"))

    def open_text(self, text: str) -> None:
        from gaps.notation.reading import read_games

        self._open(lambda: read_games(text, self.rules))

    def open_file(self, path: str) -> None:
        from gaps.notation.reading import read_file

        self._open(lambda: read_file(path, self.rules))

    def _open(self, read: Callable[[], list[Game]]) -> None:
        try:
            first, *others = read()
        except GapsError as error:
            advice = tr("A table is four lines of 13 cards, such as 7H 10S KD, with -- for each gap.")
            self._complain(tr("That cannot be opened as a game"), f"{error}\n\n{advice}")
            return
        self._start(first)
        if others:
            self._stage.toast(
                trn(
                    "Opened the first; {n} more was left", "Opened the first; {n} more were left", len(others)
                )
            )

    def _complain(self, title: str, message: str) -> None:
        if isinstance(front := self._stage.front, Dialog) and front.title == title:
            self._stage.pop()
        tell(self._stage, title, message)
