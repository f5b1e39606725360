"""A voice that writes down what it is given to say."""

from collections import deque


class Transcript:
    def __init__(self) -> None:
        self._uninterrupted: deque[str] = deque(maxlen=100)

    @property
    def heard(self) -> str:
        """All that has been said since the last interruption."""
        return " ".join(self._uninterrupted)

    def say(self, text: str, language: str, interrupt: bool) -> None:
        if interrupt:
            self.stop()
        self._uninterrupted.append(text)

    def stop(self) -> None:
        self._uninterrupted.clear()
