import pytest

from tools.drive.robot import Robot


@pytest.fixture
def robot(gaps_home):
    robot = Robot(gaps_home, thinking_seconds=0.3)
    yield robot
    robot.close()


@pytest.fixture
def sounds(robot, monkeypatch):
    """The names of the sounds played, through the real mixer."""
    played, play = [], robot.app.audio.play
    robot.app.audio.open()
    monkeypatch.setattr(robot.app.audio, "play", lambda name: (played.append(name), play(name)))
    return played
