"""Starts the lesson."""

from gaps.play.lesson import Lesson
from gaps.play.session.session import Session


def start(session: Session) -> None:
    """Open the lesson for the rules being played. It is not offered again."""
    session.settings.lesson_offered = True
    session.open("lesson", Lesson(session.rules))
