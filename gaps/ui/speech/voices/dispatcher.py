"""speech-dispatcher, through its own C library.

Prism can stop its present utterance but not those queued behind, so the voice would lag behind the keys.
"""

import weakref
from ctypes import CDLL, c_char_p, c_void_p

from gaps.language import tr
from gaps.ui.system.voice import VoiceError

NAME = "Speech Dispatcher"
_SINGLE_THREADED = 0
_QUEUED = 2  # SPD_MESSAGE: of the priorities, it neither replaces its like nor cuts other programs short


class DispatcherVoice:
    def __init__(self) -> None:
        library = self._library = CDLL("libspeechd.so.2")
        library.spd_open.restype = c_void_p
        library.spd_get_language.restype = c_char_p
        self._connection = c_void_p(library.spd_open(b"gaps", b"main", None, _SINGLE_THREADED))
        if not self._connection:
            raise _silence()
        weakref.finalize(self, library.spd_close, self._connection)
        # It is American English unless the player has set another, whatever the system's language.
        self._language = (library.spd_get_language(self._connection) or b"").decode()[:2]

    def is_open(self) -> bool:
        return True

    def is_busy(self) -> bool:
        return False

    def say(self, text: str, language: str, interrupt: bool) -> None:
        if interrupt:
            self.stop()
        if language != self._language:
            self._language = language
            self._library.spd_set_language(self._connection, language.encode())
        if self._library.spd_say(self._connection, _QUEUED, text.encode()) < 0:
            raise _silence()

    def stop(self) -> None:
        self._library.spd_cancel(self._connection)


def _silence() -> VoiceError:
    return VoiceError(tr("speech-dispatcher does not answer."))
