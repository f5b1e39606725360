"""The review of a game: each losing move, why it lost, and what would have won."""

from functools import partial

from gaps.core.moves import Move, Step
from gaps.language import number, tr, trc
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.playthrough import GamePlaythrough
from gaps.play.second_chances import SecondChances
from gaps.play.session import games
from gaps.play.walk import Walk
from gaps.play.wording import mistakes, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.review import Mistake, Review
from gaps.ui.modes.parts import explanation, timeline
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode, Toolbar
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets.commands import Action, Command

_TONES = {Verdict.WINNABLE: Tone.NEWS, Verdict.UNWINNABLE: Tone.WARNING, Verdict.UNKNOWN: Tone.HELP}


class ReviewMode(Mode):
    playthrough: GamePlaythrough

    def __init__(self, shell: Shell, reviewed: games.Reviewed) -> None:
        attempt, session = reviewed.attempt, shell.session
        self.review = reviewed.begun or Review(attempt.game.cut_at(attempt.game.place), session.hints)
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
        return self._walk.revealed[0] if self._walk.revealed else None

    def message(self, remark: Message) -> Message:
        walk, position = self._walk, self.playthrough.position
        if walk.revealed:
            say = mistakes.better if walk.is_on_path else mistakes.onward
            return Message(say(position, walk.revealed), Tone.HELP)
        if not walk.is_on_path:
            if position.board.is_won:
                return remark
            verdict = self.review.judge(position)
            return Message(verdicts.of_try(verdict, self.review.is_judging), _TONES[verdict])
        if mistake := self._walk.mistake_behind:
            return Message(mistakes.after(mistake), Tone.WARNING)
        if mistake := self._walk.mistake_ahead:
            return Message(mistakes.before(mistake), Tone.NEWS)
        if walk.is_opening and not self.review.failed:
            return Message(tr("Looking for the move that lost…"), Tone.HELP)
        return Message(verdicts.of_round(verdicts.round_at(self.review, walk.place)))

    def aside(self) -> str:
        mistake = self._walk.mistake_behind
        return mistakes.ring(mistake.why) if mistake else ""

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
            self.refuse(tr("No losing move was found.") if self.review.is_settled else tr("Still looking…"))

    def _reveal(self, mistake: Mistake) -> None:
        self._go_to(mistake.place)
        self._walk.revealed = mistake.line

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
        return f"{where} · {verdicts.standing(self._review, walk.place)}"

    def instruction(self) -> str:
        return self.summary()

    def draw(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        title = " · ".join([trc("a heading", "Review"), self._name])
        y, half = header.centery - px(22), header.width // 2
        canvas.text(title, (header.left, y), 19, weight="Bold", widest=half)
        canvas.text(self.summary(), (header.right, y), 19, None, "midright", widest=half - px(10))
        timeline.draw(canvas, self._review.rounds, self._walk.place)
