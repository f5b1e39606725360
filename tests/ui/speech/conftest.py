import pytest


@pytest.fixture
def hear(robot):
    """Presses keys with speech on, and returns what was said of the last."""

    def hear(*keys):
        robot.key(*keys)
        return robot.voice.heard

    hear("f2")
    return hear
