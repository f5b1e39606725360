"""Keeps a narrator for as long as the setting is on. Until then, none of speech is loaded.

A voice is native code, and its crash cannot be caught. So its first seconds are a trial, noted in the store:
a trial that never ended turns speech off, or the same crash would end every start.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gaps.language import tr
from gaps.store.store import Store
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.stack import SceneStack
from gaps.ui.system.voice import Voice
from gaps.ui.widgets.commands import Action

if TYPE_CHECKING:
    from gaps.ui.speech.narrator import Narrator
    from gaps.ui.speech.speaker import Speaker

TRIAL = 2.0


class Speech:
    def __init__(self, shell: SceneStack, store: Store, open_voice: Callable[[], Voice] | None) -> None:
        self._shell, self._store, self._open_voice = shell, store, open_voice
        self._settings = store.settings
        self._narrator: Narrator | None = None
        self._speaker: Speaker | None = None  # it outlives the narrator, or its last words would be cut off
        self._trial_left = 0.0
        self._has_crashed = self._settings.voice_on_trial
        if self._has_crashed:
            self._settings.speech = False

    def toggle(self) -> None:
        self._settings.speech = not self._settings.speech

    def act(self, action: Action) -> bool:
        """Return whether the action was speech's own, which nothing else should see."""
        return bool(self._narrator and self._narrator.act(action))

    def type(self, character: str) -> bool:
        """Return whether the character went to a search for a card."""
        return bool(self._narrator and self._narrator.type(character))

    def interrupt(self) -> None:
        if self._narrator:
            self._narrator.interrupt()

    def update(self, seconds: float) -> None:
        self._trial_left -= seconds
        if self._settings.voice_on_trial and self._trial_left <= 0:
            self.end_trial()
        if self._settings.speech:
            self._narrator = self._narrator or self._start_narrator()
            self._narrator.update(seconds)
        elif self._narrator:
            self._narrator.close()
            self._narrator = None
        elif self._has_crashed:
            why = tr("Gaps closed as speech was starting, so speech is off. F2 tries it again.")
            tell(self._shell, tr("Gaps cannot speak"), why)
        self._has_crashed = False

    def end_trial(self) -> None:
        self._settings.voice_on_trial = False
        self._store.save_settings()

    def _start_narrator(self) -> "Narrator":
        from gaps.ui.speech.narrator import Narrator
        from gaps.ui.speech.speaker import Speaker
        from gaps.ui.speech.voices.system_voice import SystemVoice

        self._settings.voice_on_trial, self._trial_left = True, TRIAL
        self._store.save_settings()
        self._store.flush()
        self._speaker = Speaker(self._open_voice or SystemVoice)
        return Narrator(self._shell, self._settings, self._speaker)
