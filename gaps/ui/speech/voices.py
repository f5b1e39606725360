"""The screen readers and system voices of the three systems. Each has faults of its own, which end here."""

import ctypes
import sys
import time
import weakref
from contextlib import suppress
from typing import Any

from gaps.language import tr
from gaps.ui.speech.speaker import Voice, VoiceError

_SINGLE_THREADED = 0
_QUEUED = 2  # SPD_MESSAGE: of the priorities, it neither replaces its like nor cuts other programs short
_BEFORE_NARRATOR = ("OneCore", "SAPI")  # Windows' own voices, which Prism would choose over it
_SYNCHRONIZE = 0x100000  # the least access to a mutex
_WINDOWS_VOICE = "OneCore"  # each utterance replaces the last
_VOICEOVER = "VoiceOver (macOS)"  # likewise, and it can neither be stopped nor asked if it has finished
_VOICEOVER_PACE = 18  # characters a second: a guess
# macOS lists these among its real voices, some of them in every language, and Prism cannot tell them apart.
_NOVELTIES = (
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Good News", "Jester", "Organ"),
    *("Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox", "Fred", "Junior", "Kathy", "Ralph"),
    *("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley"),
)


def open_system_voice() -> Voice:
    """Return the player's own screen reader or, with none running, the system's voice."""
    try:
        import prism  # it is optional, and slow to load
    except ModuleNotFoundError as error:
        command = f"{sys.executable} -m pip install prismatoid"
        advice = tr("Speech needs the prismatoid package. Install it with: {command}", command=command)
        raise VoiceError(advice) from error
    except (ImportError, OSError) as error:
        raise VoiceError(tr("The speech library could not be loaded: {why}", why=error)) from error
    failures = (prism.PrismError, RuntimeError, ValueError)
    try:
        context = prism.Context()
        backend = context.create_best()
    except failures as error:
        advice = tr("No screen reader or system voice was found. On Linux, install speech-dispatcher.")
        raise VoiceError(advice) from error
    if backend.name == "Speech Dispatcher":
        with suppress(OSError):  # under Wine, only Prism reaches it
            return DispatcherVoice()
    if backend.name in _BEFORE_NARRATOR and _is_narrator_running():
        with suppress(*failures):
            backend = context.create(prism.BackendId.UIA)
    return PrismVoice(context, backend, failures)


def _is_narrator_running() -> bool:
    """Look for Narrator's mutex. It does not set the flag that other screen readers do, and Prism reads."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        mutex = kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
        return bool(mutex and kernel.CloseHandle(mutex))
    return False


class DispatcherVoice(Voice):
    """speech-dispatcher, through its own C library.

    Prism can stop its present utterance but not those queued behind, so the voice would lag behind the keys.
    """

    def __init__(self) -> None:
        library = self._library = ctypes.CDLL("libspeechd.so.2")
        library.spd_open.restype = ctypes.c_void_p
        library.spd_get_language.restype = ctypes.c_char_p
        self._connection = ctypes.c_void_p(library.spd_open(b"gaps", b"main", None, _SINGLE_THREADED))
        if not self._connection:
            raise VoiceError(tr("speech-dispatcher does not answer."))
        weakref.finalize(self, library.spd_close, self._connection)

    def use_language(self, language: str) -> None:
        # It is American English unless the player has set another, whatever the system's language.
        if not (self._library.spd_get_language(self._connection) or b"").startswith(language.encode()):
            self._library.spd_set_language(self._connection, language.encode())

    def say(self, text: str, interrupt: bool) -> None:
        if interrupt:
            self.stop()
        if self._library.spd_say(self._connection, _QUEUED, text.encode()) < 0:
            raise VoiceError(tr("speech-dispatcher does not answer."))

    def stop(self) -> None:
        self._library.spd_cancel(self._connection)


class PrismVoice(Voice):
    """A screen reader or a system voice, through Prism."""

    def __init__(self, context: Any, backend: Any, failures: tuple[type[Exception], ...]) -> None:
        self._context = context  # the backend dies with it
        self._backend, self._failures = backend, failures
        self._likely_end = 0.0

    def is_busy(self) -> bool:
        with suppress(*self._failures):
            if self._backend.name == _WINDOWS_VOICE:
                return bool(self._backend.speaking)
        return self._backend.name == _VOICEOVER and time.monotonic() < self._likely_end

    def use_language(self, language: str) -> None:
        """Keep the player's voice if it speaks the language. Else prefer a serious one, from its country."""
        backend, home = self._backend, "en-gb" if language == "en" else f"{language}-{language}"
        with suppress(*self._failures):  # a screen reader keeps the choice of voice to itself
            tags = [
                backend.get_voice_language(n).lower().replace("_", "-") for n in range(backend.voices_count)
            ]
            ranks = {
                n: (backend.get_voice_name(n).partition(" (")[0] in _NOVELTIES, tag != home, tag != language)
                for n, tag in enumerate(tags)
                if tag.partition("-")[0] == language
            }
            if ranks and backend.voice not in ranks:
                backend.voice = min(ranks, key=ranks.__getitem__)

    def say(self, text: str, interrupt: bool) -> None:
        backend = self._backend
        try:
            # `output` reaches a braille display too.
            say = backend.output if backend.features.supports_output else backend.speak
            say(text, interrupt)
        except self._failures as error:
            raise VoiceError(tr("{name} stopped answering: {why}", name=backend.name, why=error)) from error
        self._likely_end = time.monotonic() + len(text.strip()) / _VOICEOVER_PACE

    def stop(self) -> None:
        if self._backend.name == _VOICEOVER and self.is_busy():
            self.say(" ", interrupt=True)
        with suppress(*self._failures):
            self._backend.stop()
