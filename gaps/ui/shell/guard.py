"""Keeps presses that were meant for the table from making a choice on the screen that follows it."""

READING_TIME = 0.6  # seconds with no press, after which a hand is no longer in the rhythm of play


class InputGuard:
    """Stops presses on a screen that came unasked, until it could be read and the hand has paused.

    A screen that the player opens by a button or a shortcut is expected, and answers at once.
    """

    def __init__(self) -> None:
        self.is_asking = True  # the input being handled asks for whatever screen it opens
        self.seconds_left = 0.0

    def watch(self, is_guarded: bool) -> None:
        """Note that a scene has come to the front. What a table goes on to open is never asked for."""
        self.is_asking &= is_guarded
        self.seconds_left = READING_TIME if is_guarded and not self.is_asking else 0.0

    def update(self, seconds: float) -> None:
        self.is_asking, self.seconds_left = False, self.seconds_left - seconds

    def stops_press(self) -> bool:
        """Return whether a press that begins now must be ignored. If so, the guard waits for a new pause."""
        if self.seconds_left > 0:
            self.seconds_left = READING_TIME
        return self.seconds_left > 0
