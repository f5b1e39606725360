"""A robot to which nothing happens by chance: neither the solver's speed nor the date can change a test."""

from contextlib import suppress
from unittest.mock import patch
from uuid import uuid4

import pytest

from gaps.core.clock import Clock
from gaps.solver.client.hints import Hints
from gaps.solver.client.worker import Worker
from gaps.ui.style.timing import FRAME
from tests.clocks import SetClock
from tools.drive.robot import Robot


class SharedWorker:
    """One test's use of a real worker that outlives it, since starting one costs more than most tests."""

    process = None
    is_awaited = False

    def __init__(self):
        SharedWorker.process = SharedWorker.process or Worker()
        self._name = uuid4()  # so that a late reply to an earlier test is passed over
        self._has_replied = False

    def send(self, request):
        self._use(Worker.send, request and ((self._name, request[0]), request[1]))

    def receive(self):
        """One reply a frame, so that what a player could see between two replies is always seen."""
        if self._has_replied or not self.is_awaited:
            self._has_replied = False
            return None
        while reply := self._use(Worker.receive):
            (name, number), result = reply
            if name == self._name:
                self._has_replied = True
                return number, result
        return None

    def close(self):
        with suppress(OSError):
            if SharedWorker.process:
                self.send(None)

    def _use(self, method, *arguments):
        try:
            return method(SharedWorker.process, *arguments)
        except (OSError, EOFError):
            SharedWorker.process.close()
            SharedWorker.process = None
            raise


class SteadyRobot(Robot):
    """Hears from the worker only in `wait_until`, so that no reply comes between two looks at the screen."""

    def __init__(self, folder):
        super().__init__(folder, hints=Hints(0.3, SharedWorker))

    def wait_until(self, done, step=FRAME):
        with patch.object(SharedWorker, "is_awaited", True):
            super().wait_until(done, step)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """What every store's clock reads, unless the test hands it another."""
    clock = SetClock()
    monkeypatch.setattr(Clock, "now", clock.now)
    return clock


@pytest.fixture
def robot(gaps_home):
    robot = SteadyRobot(gaps_home)
    yield robot
    robot.close()


@pytest.fixture
def sounds(robot, monkeypatch):
    """The names of the sounds played, through the real mixer."""
    played, play = [], robot.app.audio.play
    robot.app.audio.open()
    monkeypatch.setattr(robot.app.audio, "play", lambda name: (played.append(name), play(name)))
    return played
