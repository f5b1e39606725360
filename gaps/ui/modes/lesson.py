"""The one-minute lesson: a real game, set up to teach one thing at a time."""

from functools import partial

from gaps.core.moves import REDEAL, Step
from gaps.core.puzzles.catalogue import chapters
from gaps.language import tr
from gaps.play.lesson import Lesson
from gaps.play.session import games, puzzles
from gaps.play.tutorial import Tutorial
from gaps.play.wording.table import Message, Tone
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.modes.parts.guide import Guide
from gaps.ui.modes.parts.headers import TaskHeader
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.scenes.results import MessagePanel, ResultsScene
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.commands import Action, Command


class LessonMode(Mode):
    """Plays the lesson's game, allowing only the steps that it teaches."""

    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell, lesson)
        self._tutorial, self._guide = lesson.tutorial, Guide(self, lesson.tutorial)
        self._new_game = partial(games.new_game, self.session, lesson.rules)
        self._title = partial(shell.go, Route.TITLE)
        self._skip = self._title if self.session.store.count() else self._new_game
        self.header, self.parts = _LessonHeader(lesson.tutorial), (Feedback(self), self._guide)

    def toolbar(self) -> Toolbar:
        skip = Action.BACK.does(self._skip, label=tr("Skip the lesson"))
        if not self._tutorial.topic.shows:
            return [], [Action.PLAY_HINT.does(self._go_on, primary=True, label=tr("Next")), skip]
        is_allowed = self._tutorial.allows(REDEAL)
        is_due = is_allowed and (self._tutorial.step is REDEAL or not self.playthrough.position.legal_moves)
        return [self.undo_command(), Action.REDEAL.does(partial(self.play, REDEAL), is_allowed, is_due)], [
            skip
        ]

    def commands(self) -> list[Command]:
        return self._guide.commands()

    def play(self, step: Step) -> None:
        if self._tutorial.allows(step):
            super().play(step)
        else:
            self.refuse(tr("Not yet. The lesson has something to show you first."))

    def message(self, remark: Message) -> Message | None:
        """Return what the header's task needs: the table's own advice would lead away from it."""
        if not self._tutorial.topic.shows:
            return Message(tr("Press Next to go on."), Tone.NEWS)
        return Message("") if self._tutorial.topic.insists else None

    def end(self) -> None:
        ways_on = [
            Action.NEW_GAME.does(self._new_game, primary=True),
            Command(tr("First puzzle"), partial(puzzles.start, self.session, chapters()[0].puzzles[0])),
            Action.BACK.does(self._title, label=tr("Main menu")),
        ]
        advice = tr("Those are all the rules. The puzzles teach how to win, and Hint helps in any game.")
        self.shell.push(ResultsScene(self, MessagePanel(tr("You win!"), advice), ways_on))

    def _go_on(self) -> None:
        self.table.let_go()
        self._tutorial.go_on()


class _LessonHeader(TaskHeader):
    """The present topic, and how far through the lesson it is."""

    def __init__(self, tutorial: Tutorial) -> None:
        self._tutorial = tutorial

    def title(self) -> str:
        topics, topic = self._tutorial.topics, self._tutorial.topic
        return " · ".join([tr("{n} of {all}", n=topics.index(topic) + 1, all=len(topics)), tr(topic.title)])

    def instruction(self) -> str:
        return self._tutorial.text()

    def summary(self) -> str:
        return self.instruction()
