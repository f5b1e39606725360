from contextlib import suppress
from uuid import uuid4

import pytest

from gaps.solver.client.hints import Hints
from gaps.solver.client.worker import Worker
from tools.drive.robot import Robot


class SharedWorker:
    """One test's use of a real worker that outlives it, since starting one costs more than most tests."""

    process = None

    def __init__(self):
        SharedWorker.process = SharedWorker.process or Worker()
        self._name = uuid4()  # so that a late reply to an earlier test is passed over
        self._has_replied = False

    def send(self, request):
        self._use(Worker.send, request and ((self._name, request[0]), request[1]))

    def receive(self):
        """One reply a frame, so that what a player could see between two replies is always seen."""
        if self._has_replied:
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


@pytest.fixture
def robot(gaps_home):
    robot = Robot(gaps_home, hints=Hints(0.3, SharedWorker))
    yield robot
    robot.close()


@pytest.fixture
def sounds(robot, monkeypatch):
    """The names of the sounds played, through the real mixer."""
    played, play = [], robot.app.audio.play
    robot.app.audio.open()
    monkeypatch.setattr(robot.app.audio, "play", lambda name: (played.append(name), play(name)))
    return played
