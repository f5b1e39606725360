"""A voice that writes down what would be heard. Like the poorest real ones, it has no queue."""

from collections import deque

from gaps.ui.speech.speaker import Voice


class Transcript(Voice):
    def __init__(self) -> None:
        self.dawdles = False  # while true, it never gets to the end of an utterance
        self._finished: deque[str] = deque(maxlen=100)
        self._speaking: list[str] = []

    @property
    def heard(self) -> str:
        """All since the last interruption, but for what was cut off by later words."""
        return " ".join([*self._finished, *self._speaking])

    def is_busy(self) -> bool:
        """An utterance ends only for a caller who waits for it."""
        if not self.dawdles:
            self._finished += self._speaking
            self._speaking = []
        return bool(self._speaking)

    def say(self, text: str, interrupt: bool) -> None:
        if interrupt:
            self.stop()
        self._speaking = [text]

    def stop(self) -> None:
        self._finished.clear()
        self._speaking = []
