"""The player's own screen reader or, with none running, the system's voice."""

import ctypes
import sys
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from gaps.language import tr
from gaps.ui.speech.voices import dispatcher
from gaps.ui.speech.voices.prism_voice import PrismVoice
from gaps.ui.system.voice import Voice, VoiceError

# macOS asks the player about a personal voice, and Prism waits two minutes for the answer.
OPENS_SLOWLY = sys.platform == "darwin"
_BEFORE_NARRATOR = ("OneCore", "SAPI")  # Windows' own voices, which Prism would choose over it
_SYNCHRONIZE = 0x100000  # the least access to a mutex


class SystemVoice:
    def __init__(self) -> None:
        self._voice: Future[Voice] = Future()
        if OPENS_SLOWLY:
            Thread(target=self._open, daemon=True).start()
        else:
            self._open()

    def is_open(self) -> bool:
        return self._voice.done()

    def is_busy(self) -> bool:
        return self._voice.result().is_busy()

    def say(self, text: str, language: str, interrupt: bool) -> None:
        plain = "".join(char if char.isprintable() else " " for char in text)
        self._voice.result().say(plain, language, interrupt)

    def stop(self) -> None:
        self._voice.result().stop()

    def _open(self) -> None:
        try:
            self._voice.set_result(_best_voice())
        except VoiceError as error:
            self._voice.set_exception(error)


def _best_voice() -> Voice:
    try:
        import prism
    except ModuleNotFoundError as error:
        command = f"{sys.executable} -m pip install --upgrade prismatoid"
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
    if backend.name == dispatcher.NAME:
        with suppress(OSError):  # under Wine, only Prism reaches it
            return dispatcher.DispatcherVoice()
    if backend.name in _BEFORE_NARRATOR and _is_narrator_running():
        with suppress(*failures):
            backend = context.create(prism.BackendId.UIA)
    return PrismVoice(context, backend, failures)


def _is_narrator_running() -> bool:
    """Look for Narrator's mutex. It does not set the flag that other screen readers do, and Prism reads."""
    if sys.platform == "win32" and (
        mutex := ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
    ):
        return bool(ctypes.windll.kernel32.CloseHandle(mutex))
    return False
