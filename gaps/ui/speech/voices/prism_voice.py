"""A screen reader or a system voice, through Prism."""

import time
from contextlib import suppress
from typing import Any

from gaps.language import tr
from gaps.ui.system.voice import VoiceError

_WINDOWS_VOICE = "OneCore"  # each utterance replaces the last
_VOICEOVER = "VoiceOver (macOS)"  # likewise, and it can neither be stopped nor asked if it has finished
_VOICEOVER_PACE = 18  # characters a second: a guess
# macOS lists these among its real voices, some of them in every language, and Prism cannot tell them apart.
_NOVELTIES = (
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Good News", "Jester", "Organ"),
    *("Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox", "Fred", "Junior", "Kathy", "Ralph"),
    *("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley"),
)


class PrismVoice:
    def __init__(self, context: Any, backend: Any, failures: tuple[type[Exception], ...]) -> None:
        self._context = context  # the backend dies with it
        self._backend, self._failures = backend, failures
        self._language = ""
        self._likely_end = 0.0

    def is_open(self) -> bool:
        return True

    def is_busy(self) -> bool:
        with suppress(*self._failures):
            if self._backend.name == _WINDOWS_VOICE:
                return bool(self._backend.speaking)
        return self._backend.name == _VOICEOVER and time.monotonic() < self._likely_end

    def say(self, text: str, language: str, interrupt: bool) -> None:
        backend = self._backend
        if language != self._language:
            self._language = language
            with suppress(*self._failures):  # a screen reader keeps the choice of voice to itself
                self._choose_voice(language)
        try:
            # `output` reaches a braille display too.
            say = backend.output if backend.features.supports_output else backend.speak
            say(text, interrupt)
        except self._failures as error:
            raise VoiceError(tr("{name} stopped answering: {why}", name=backend.name, why=error)) from error
        self._likely_end = time.monotonic() + len(text.strip()) / _VOICEOVER_PACE

    def stop(self) -> None:
        if self._backend.name == _VOICEOVER and self.is_busy():
            self.say(" ", self._language, interrupt=True)
        with suppress(*self._failures):
            self._backend.stop()

    def _choose_voice(self, language: str) -> None:
        """The player's own if it speaks the language. Of other accents, that of the language's country."""
        backend = self._backend
        tags = [backend.get_voice_language(n).lower().replace("_", "-") for n in range(backend.voices_count)]
        if tags[backend.voice].partition("-")[0] == language:
            return
        home = "en-gb" if language == "en" else f"{language}-{language}"
        ranked = [
            (backend.get_voice_name(n).partition(" (")[0] in _NOVELTIES, tag != home, tag != language, n)
            for n, tag in enumerate(tags)
            if tag.partition("-")[0] == language
        ]
        if ranked:
            backend.voice = min(ranked)[-1]
