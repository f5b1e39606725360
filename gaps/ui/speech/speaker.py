"""Holds words back until the voice can take them without losing others."""

from collections.abc import Callable

from gaps import language
from gaps.ui.system.voice import Voice


class Speaker:
    def __init__(self, open_voice: Callable[[], Voice]) -> None:
        self._open_voice = open_voice
        self._voice: Voice | None = None
        self._held: list[str] = []
        self._interrupts = False
        self.last_words: list[str] = []  # all since the last interruption that said anything

    def say(self, text: str, interrupt: bool) -> None:
        """Call it every frame, if only with no text. It may raise a VoiceError."""
        if interrupt:
            self._held, self._interrupts = [], True
        if text:
            self._held.append(text)
            self.last_words = [text] if interrupt else [*self.last_words, text]
        voice = self._voice = self._voice or self._open_voice()
        if not voice.is_open():
            return
        if self._held and (self._interrupts or not voice.is_busy()):
            voice.say(" ".join(self._held), language.current(), self._interrupts)
            self._held = []
        elif self._interrupts:
            voice.stop()
        self._interrupts = False
