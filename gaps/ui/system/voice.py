"""The player's own screen reader or, with none running, the system's voice."""

import sys
from contextlib import suppress
from typing import Protocol

from gaps.language import tr
from gaps.ui.system.locales import system_languages


class VoiceError(Exception):
    """The message tells the player why, and what to do about it."""


class Voice(Protocol):
    def is_open(self) -> bool:
        """Until it is, nothing else may be asked of it."""

    def is_busy(self) -> bool:
        """Whether more words now would cut off those being spoken. Never true of a voice with a queue."""

    def say(self, text: str, language: str, interrupt: bool) -> None: ...
    def stop(self) -> None: ...


class SystemVoice:
    def __init__(self) -> None:
        try:
            import prism
        except ModuleNotFoundError as error:
            command = f"{sys.executable} -m pip install prismatoid"
            advice = tr("Speech needs the prismatoid package. Install it with: {command}", command=command)
            raise VoiceError(advice) from error
        except (ImportError, OSError) as error:
            raise VoiceError(tr("The speech library could not be loaded: {why}", why=error)) from error
        self._failures = (prism.PrismError, RuntimeError, ValueError)
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except self._failures as error:
            advice = tr("No screen reader or system voice was found. On Linux, install speech-dispatcher.")
            raise VoiceError(advice) from error
        self._language = "".join(system_languages())[:2]  # the voice that the player set up speaks this

    def say(self, text: str, language: str, interrupt: bool) -> None:
        backend = self._backend
        if language != self._language:
            self._language = language
            with suppress(*self._failures):  # a screen reader keeps the choice of voice to itself
                self._choose_voice(language)
        try:
            # `output` reaches a braille display too.
            say = backend.output if backend.features.supports_output else backend.speak
            say("".join(char if char.isprintable() else " " for char in text), interrupt)
        except self._failures as error:
            raise VoiceError(tr("{name} stopped answering: {why}", name=backend.name, why=error)) from error

    def is_open(self) -> bool:
        return True

    def is_busy(self) -> bool:
        return False

    def stop(self) -> None:
        with suppress(*self._failures):
            self._backend.stop()

    def _choose_voice(self, language: str) -> None:
        """Of several accents, that of the language's own country."""
        backend = self._backend
        tags = [backend.get_voice_language(n).lower().replace("_", "-") for n in range(backend.voices_count)]
        accents = (tag for tag in tags if tag.partition("-")[0] == language)
        wanted = ("en-gb" if language == "en" else f"{language}-{language}", language, *accents)
        if tag := next((tag for tag in wanted if tag in tags), None):
            backend.voice = tags.index(tag)
