"""The one source of the time and the date. It is handed in, so that a test can set it."""

import time
from datetime import date


class Clock:
    """The system's clock, which may be wrong, and may be set back."""

    def now(self) -> float:
        """Return Unix time."""
        return time.time()

    def today(self) -> date:
        """Return the date where the player is."""
        return date.fromtimestamp(self.now())
