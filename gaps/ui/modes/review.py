"""The review of a game: each losing move, why it lost, and what would have won."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.moves import Move, Step
from gaps.language import number, tr, trc
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.walk import Walk
from gaps.play.wording import mistakes, names, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Mistake, Review
from gaps.store.settings import Settings
from gaps.ui.modes.mode import Mode, Toolbar
from gaps.ui.modes.parts import explanation, timeline
from gaps.ui.modes.parts.keeping import MistakeKeeper
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets.commands import Action, Command

_TONES = {Verdict.WINNABLE: Tone.NEWS, Verdict.UNWINNABLE: Tone.WARNING, Verdict.UNKNOWN: Tone.HELP}


class ReviewMode(Mode):
    def __init__(
        self,
        shell: Shell,
        go: Routes,
        settings: Settings,
        hints: Hints,
        attempt: Attempt,
        begun: Review | None = None,
        keeper: MistakeKeeper | None = None,
    ) -> None:
        """`begun` is a review of the same game, which may be well on its way."""
        game = attempt.game
        self.review = begun or Review(game.cut_at(game.place), hints)
        self._walk = Walk(game, self.review)
        self.playthrough = self._walk.playthrough
        super().__init__(shell, go, settings, self.playthrough)
        self.name, self._hints, self._keeper = names.game_name(attempt), hints, keeper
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
            practise = self._walk.revealed and explanation.practise(self.go, mistake)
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
        return super().commands() + commands

    def enter(self) -> None:
        self._hints.look_at(None)

    def update(self, seconds: float, motion: float) -> None:
        self._walk.update()
        if self._keeper:
            self._keeper.keep(*self._walk.mistakes)
        if self._wait is not None:
            self._wait -= motion
            if self._wait <= 0:
                self.step_on()
                self._wait = SHOWN_MOVE if self._walk.place < self._walk.last else None

    def scrub(self, start: Point, at: Point) -> None:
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

    def end(self) -> None:
        """The last table stays on show."""

    def suggestion(self) -> Move | None:
        return self._walk.revealed[0] if self._walk.revealed else None

    def message(self) -> Message:
        walk, position = self._walk, self.playthrough.position
        if answer := self.table.answer():
            return answer
        if walk.revealed:
            say = mistakes.better if walk.is_on_path else mistakes.onward
            return Message(say(position, walk.revealed), Tone.HELP)
        if not walk.is_on_path:
            if position.board.is_won:
                return self.table.remark()
            verdict = self.review.judge(position)
            return Message(verdicts.of_try(verdict, self.review.is_judging), _TONES[verdict])
        if mistake := self._walk.mistake_behind:
            return Message(mistakes.after(mistake), Tone.WARNING)
        if mistake := self._walk.mistake_ahead:
            return Message(mistakes.before(mistake), Tone.NEWS)
        if walk.is_opening and not self.review.failed:
            return Message(tr("Looking for the move that lost…"), Tone.HELP)
        return Message(verdicts.of_round(verdicts.round_at(self.review, walk.place)))

    def summary(self) -> str:
        walk = self._walk
        if not walk.is_on_path:
            return tr("Your try")
        where = tr("Move {n} of {all}", n=number(self.playthrough.game.moves), all=number(walk.played.moves))
        return f"{where} · {verdicts.standing(self.review, walk.place)}"

    def instruction(self) -> str:
        return self.summary()

    def aside(self) -> str:
        mistake = self._walk.mistake_behind
        return mistakes.ring(mistake.why) if mistake else ""

    def last_words(self, won: bool) -> str:
        return ""

    def draw_header(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        title = " · ".join([trc("a heading", "Review"), self.name])
        y, half = header.centery - px(22), header.width // 2
        canvas.text(title, (header.left, y), 19, weight="Bold", widest=half)
        canvas.text(self.summary(), (header.right, y), 19, None, "midright", widest=half - px(10))
        timeline.draw(canvas, self.review.rounds, self._walk.place)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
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
            self.go.play_on(game.cut_at(mistake.place if mistake else game.place))


class ReviewScene(PlayScene):
    mode: ReviewMode

    def scroll(self, direction: int) -> None:
        self.mode.table.let_go()
        if direction > 0:
            self.mode.step_on()
        else:
            self.mode.step_back()
