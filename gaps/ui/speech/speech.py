"""Keeps a narrator for as long as the setting is on. Until then, none of speech is loaded."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gaps.store.settings import Settings
from gaps.ui.shell.stack import SceneStack
from gaps.ui.system.voice import Voice

if TYPE_CHECKING:
    from gaps.ui.speech.narrator import Narrator


class Speech:
    def __init__(self, stage: SceneStack, settings: Settings, open_voice: Callable[[], Voice]) -> None:
        self._stage, self._settings, self._open_voice = stage, settings, open_voice
        self._narrator: Narrator | None = None

    def toggle(self) -> None:
        self._settings.speech = not self._settings.speech

    def key(self, key: str) -> bool:
        """Returns whether it was a key for reading, which nothing else should see."""
        return bool(self._narrator and self._narrator.key(key))

    def interrupt(self) -> None:
        if self._narrator:
            self._narrator.interrupt()

    def update(self, seconds: float) -> None:
        if self._settings.speech:
            from gaps.ui.speech.narrator import Narrator

            self._narrator = self._narrator or Narrator(self._stage, self._settings, self._open_voice)
            self._narrator.update(seconds)
        elif self._narrator:
            self._narrator.close()
            self._narrator = None
