"""What speech needs of a voice, and the queue that feeds one."""

from collections.abc import Callable
from threading import Thread

from gaps import language


class VoiceError(Exception):
    """A voice cannot speak. The message tells the player why, and what to do about it."""


class Voice:
    """A screen reader or a synthesiser."""

    def is_busy(self) -> bool:
        """Return whether more words now would cut off those being spoken. Never so with a queue."""
        return False

    def use_language(self, language: str) -> None:
        """Speak this language from now on, if the voice can."""

    def say(self, text: str, interrupt: bool) -> None:
        """Start speaking, and return at once."""

    def stop(self) -> None:
        """Fall silent, and drop any queue."""


class Speaker:
    """Holds words back until the voice can take them without losing others."""

    def __init__(self, open_voice: Callable[[], Voice], opens_slowly: bool = False) -> None:
        self.last_words: list[str] = []  # all since the last interruption that said anything
        self._voice: Voice | VoiceError | None = None  # None while it is opening
        self._held: list[str] = []
        self._interrupts, self._language = False, ""
        if opens_slowly:
            Thread(target=self._open, args=[open_voice], daemon=True).start()
        else:
            self._open(open_voice)

    def say(self, text: str, interrupt: bool) -> None:
        """Speak the text when the voice can. Call it every frame, if only with none. Raises VoiceError."""
        if interrupt:
            self._held, self._interrupts = [], True
        if text:
            self._held.append("".join(char if char.isprintable() else " " for char in text))
            self.last_words = [text] if interrupt else [*self.last_words, text]
        if isinstance(voice := self._voice, VoiceError):
            raise voice
        if not voice:
            return
        if self._language != language.current():
            self._language = language.current()
            voice.use_language(self._language)
        if self._held and (self._interrupts or not voice.is_busy()):
            voice.say(" ".join(self._held), self._interrupts)
            self._held = []
        elif self._interrupts:
            voice.stop()
        self._interrupts = False

    def _open(self, open_voice: Callable[[], Voice]) -> None:
        try:
            self._voice = open_voice()
        except VoiceError as error:
            self._voice = error
