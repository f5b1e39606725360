"""A clock that a test sets: `Store(folder, clock=SetClock(date(2026, 3, 1)))`."""

from datetime import date, datetime

from gaps.core.clock import Clock

DAY = 24 * 3600
TODAY = date(2027, 11, 24)  # in the window's tests; its weekday and its month have long names


class SetClock(Clock):
    """It stands where it was put, but for a millisecond at each reading, so that events keep their order."""

    def __init__(self, moment=TODAY):
        self.set(moment)

    def set(self, moment):
        """Go to a Unix time, a datetime, or noon on a date."""
        if type(moment) is date:
            moment = datetime(moment.year, moment.month, moment.day, 12)
        self.time = moment.timestamp() if isinstance(moment, datetime) else float(moment)

    def advance(self, seconds=0, days=0):
        self.time += seconds + days * DAY

    def now(self):
        self.time += 0.001
        return self.time
