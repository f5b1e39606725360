"""What speech needs of a voice."""

from typing import Protocol


class VoiceError(Exception):
    """The message tells the player why, and what to do about it."""


class Voice(Protocol):
    def is_open(self) -> bool:
        """Until it is, nothing else may be asked of it."""

    def is_busy(self) -> bool:
        """Whether more words now would cut off those being spoken. Never true of a voice with a queue."""

    def say(self, text: str, language: str, interrupt: bool) -> None: ...
    def stop(self) -> None: ...
