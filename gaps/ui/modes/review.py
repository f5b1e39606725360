"""The review of a game: each costly move, what it spoilt, and a better one."""

from functools import partial

from gaps.core.moves import Move, Step
from gaps.language import number, tr, trc
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.playthrough import GamePlaythrough
from gaps.play.second_chances import SecondChances
from gaps.play.session import games
from gaps.play.walk import Walk
from gaps.play.wording import review as words
from gaps.play.wording.table import Message, Tone
from gaps.solver.analysis import Judgement
from gaps.solver.client.review import Review
from gaps.ui.modes.parts import explanation, timeline
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode, Toolbar
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets.commands import Action, Command


class ReviewMode(Mode):
    playthrough: GamePlaythrough

    def __init__(self, shell: Shell, reviewed: games.Reviewed) -> None:
        attempt, session = reviewed.attempt, shell.session
        self.review = Review(attempt.game, session.hints)
        self._walk = Walk(attempt.game, self.review)
        super().__init__(shell, self._walk.playthrough)
        self.header, self.parts = _Timeline(reviewed.name, self._walk, self.review), (Feedback(self),)
        self._keeper = SecondChances(session.store, attempt) if reviewed.is_stored else None
        self._wait: float | None = None  # until the next step, while it plays itself

    @property
    def moving(self) -> bool:
        return self._wait is not None

    def toolbar(self) -> Toolbar:
        back = Action.STEP_BACK.does(self.step_back, self.playthrough.can_undo)
        on = Action.STEP_ON.does(self.step_on, bool(self._walk.next_step))
        if self.table.hand.shows_cursor:  # the arrows steer it
            back, on = back._replace(action=Action.UNDO), on._replace(action=Action.LATER)
        watch = Action.WATCH.does(self._watch, label=tr("Stop") if self.moving else "")
        mistake = self._walk.mistake_behind or self._walk.mistake_ahead
        left = [back, on, watch, Action.FIND_BETTER.does(self._seek, bool(self._walk.mistakes), not mistake)]
        if mistake:
            practise = self._walk.revealed and explanation.practise(self.shell, mistake)
            left.append(
                practise
                or Action.REVEAL.does(partial(self._reveal, mistake), primary=not self._walk.revealed)
            )
        play_on = Action.PLAY_ON.does(self._play_on, not self.playthrough.game.board.is_won)
        return left, [play_on, Action.BACK.does(self.shell.pop, label=tr("Done"))]

    def commands(self) -> list[Command]:
        commands = [
            Action.TO_START.does(partial(self._go_to, 0)),
            Action.TO_END.does(partial(self._go_to, self._walk.last)),
        ]
        if self.table.hand.shows_cursor:
            commands.append(Action.EARLIER.does(self.step_back, self.playthrough.can_undo))
        if self._walk.revealed:
            commands.append(Action.PLAY_HINT.does(self.step_on))
        return commands

    def enter(self) -> None:
        self.session.hints.look_at(None)

    def update(self, seconds: float, motion: float) -> None:
        self._walk.update()
        if self._keeper:
            self._keeper.keep(*self._walk.mistakes)
        if self._wait is not None:
            self._wait -= motion
            if self._wait <= 0:
                self.step_on()
                self._wait = SHOWN_MOVE if self._walk.place < self._walk.last else None

    def scroll(self, direction: int) -> None:
        self.table.let_go()
        (self.step_on if direction > 0 else self.step_back)()

    def click(self, at: Point) -> None:
        self.drag(at, at)

    def drag(self, start: Point, at: Point) -> None:
        if self.shell.layout.header.collidepoint(start):
            self._go_to(timeline.place_at(self.shell.layout, at[0], self._walk.last))

    def play(self, step: Step) -> None:
        self._wait = None
        self._walk.play(step)

    def step_back(self) -> None:
        self._wait = None
        self._walk.step_back()

    def step_on(self) -> None:
        if step := self._walk.next_step:
            self.play(step)

    def suggestion(self) -> Move | None:
        return next((step for step in self._walk.revealed if isinstance(step, Move)), None)

    def message(self, remark: Message) -> Message:
        walk, game = self._walk, self.playthrough.game
        mistake = walk.mistake_behind or walk.mistake_ahead
        if walk.revealed and mistake and mistake.explanation:
            return Message(words.gain(mistake.explanation) or words.better(mistake), Tone.HELP)
        if not walk.is_on_path and game.last_step:
            if mistake and game.place == mistake.place + 1:
                return Message(words.retry(mistake, game.last_step), Tone.HELP)
            found = self.review.judge(game.position_at(game.place - 1), game.last_step)
            return Message(words.of_move(found) if found else tr("Thinking…"), Tone.HELP)
        if mistake:
            return Message(words.takeaway(mistake), Tone.WARNING)
        analysis = self.review.analysis
        return Message((analysis and words.summary(analysis)) or tr("Thinking…"))

    def last_words(self, won: bool) -> str:
        return ""

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        position, cards = self.playthrough.position, self.table.view.cards
        if mistake := self._walk.mistake_behind:
            explanation.draw_harm(canvas, grid, cards, position, mistake)
        elif (mistake := self._walk.mistake_ahead) and self._walk.is_on_path:
            explanation.draw_played(canvas, grid, cards, mistake)

    def _go_to(self, place: int) -> None:
        self._wait = None
        self._walk.go_to(place)

    def _watch(self) -> None:
        was_playing, walk = self.moving, self._walk
        self._go_to(walk.place if was_playing or walk.place < walk.last else 0)
        self._wait = None if was_playing else SHOWN_MOVE

    def _seek(self) -> None:
        if self._walk.mistakes:
            self._wait = None
            self._walk.go_to_next_mistake()
        else:
            self.refuse(tr("No move cost much.") if self.review.is_settled else tr("Still looking…"))

    def _reveal(self, mistake: Judgement) -> None:
        self._go_to(mistake.place)
        self._walk.revealed = mistake.explanation.better.line if mistake.explanation else ()

    def _play_on(self) -> None:
        """From just after a losing move there is nothing to play for, so that is taken back."""
        game, mistake = self.playthrough.game, self._walk.mistake_behind
        if game.board.is_won:
            self.refuse(tr("Every card is home."))
        else:
            games.play_on(self.session, game.cut_at(mistake.place if mistake else game.place))


class _Timeline(Header):
    """The review's header: where in the game the table is."""

    def __init__(self, name: str, walk: Walk, review: Review) -> None:
        self._name, self._walk, self._review = name, walk, review

    def summary(self) -> str:
        walk = self._walk
        if not walk.is_on_path:
            return tr("Your try")
        where = tr("Move {n} of {all}", n=number(walk.playthrough.game.moves), all=number(walk.played.moves))
        analysis = self._review.analysis
        return f"{where} · {words.percent(analysis.chances[walk.place])}" if analysis else where

    def instruction(self) -> str:
        return self.summary()

    def draw(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        title = " · ".join([trc("a heading", "Review"), self._name])
        y, half = header.centery - px(22), header.width // 2
        canvas.text(title, (header.left, y), 19, weight="Bold", widest=half)
        canvas.text(self.summary(), (header.right, y), 19, None, "midright", widest=half - px(10))
        timeline.draw(canvas, self._review.rounds, self._walk.place)
