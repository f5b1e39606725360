"""The review of a game. It runs on a copy, so nothing tried here changes what was played."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.moves import Move, Step
from gaps.language import number, tr
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording import names, verdicts
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Mistake, Review
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Mode, Toolbar
from gaps.ui.scenes.review import timeline
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import WARNING
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command

_TONES = {Verdict.WINNABLE: Tone.NEWS, Verdict.UNWINNABLE: Tone.WARNING, Verdict.UNKNOWN: Tone.HELP}


class ReviewMode(Mode):
    def __init__(self, stage: Stage, go: Routes, settings: Settings, hints: Hints, attempt: Attempt) -> None:
        self._name, self._played = names.game_name(attempt), attempt.game.cut_at(attempt.game.place)
        self._last = self._played.place
        self.playthrough = GamePlaythrough(Attempt(self._played.cut_at(self._last)))
        super().__init__(stage, go, settings, self.playthrough)
        self.review = Review(self._played, hints)
        self._hints = hints
        self._fork: int | None = None  # where the table left the game that was played
        self._revealed: tuple[Move, ...] = ()  # what is left of a winning line on show
        self._wait: float | None = None  # until the next step, while it plays itself

    @property
    def moving(self) -> bool:
        return self._wait is not None

    @property
    def place(self) -> int:
        """In the game that was played."""
        return self.playthrough.game.place if self._fork is None else self._fork

    @property
    def _mistakes(self) -> list[Mistake]:
        return [report.mistake for report in self.review.rounds if report.mistake]

    @property
    def _mistake_here(self) -> Mistake | None:
        return next((mistake for mistake in self._mistakes if mistake.place == self.place), None)

    def toolbar(self) -> Toolbar:
        can_step_on = bool(self._revealed) or (self._fork is None and self.place < self._last)
        back = Action.STEP_BACK.does(self._step_back, self.playthrough.can_undo)
        on = Action.STEP_ON.does(self._step_on, can_step_on)
        if self.table.hand.shows_cursor:  # the arrows steer it
            back, on = back._replace(action=Action.UNDO), on._replace(action=Action.LATER)
        left = [
            back,
            on,
            Action.WATCH.does(self._watch, label=tr("Stop") if self.moving else ""),
            Action.FIND_BETTER.does(self._seek, bool(self._mistakes), not self._mistake_here),
        ]
        if mistake := self._mistake_here:
            left.append(Action.REVEAL.does(partial(self._reveal, mistake)))
        play_on = Action.PLAY_ON.does(self._play_on, not self.playthrough.game.board.is_won)
        return left, [play_on, Action.BACK.does(self.stage.pop, label=tr("Done"))]

    def commands(self) -> list[Command]:
        commands = [
            Action.TO_START.does(partial(self._go_to, 0)),
            Action.TO_END.does(partial(self._go_to, self._last)),
        ]
        if self.table.hand.shows_cursor:
            commands.append(Action.EARLIER.does(self._step_back, self.playthrough.can_undo))
        if self._revealed:
            commands.append(Action.PLAY_HINT.does(self._step_on))
        return super().commands() + commands

    def enter(self) -> None:
        self._hints.look_at(None)

    def update(self, seconds: float, motion: float) -> None:
        self.review.focus(self.place)
        self.review.update()
        if self._wait is not None:
            self._wait -= motion
            if self._wait <= 0:
                self._step_on()
                self._wait = SHOWN_MOVE if self.place < self._last else None

    def scrub(self, start: Point, at: Point) -> None:
        if self.stage.layout.header.collidepoint(start):
            self._go_to(timeline.place_at(self.stage.layout, at[0], self._last))

    def play(self, step: Step) -> None:
        """Any move but the one that was played is a try."""
        game, self._wait = self.playthrough.game, None
        if self._fork is None and step != game.next_step:
            self._fork = game.place
        self._revealed = self._revealed[1:] if self._revealed[:1] == (step,) else ()
        self.playthrough.play(step)

    def end(self) -> None:
        """The last table stays on show."""

    def suggestion(self) -> Move | None:
        return self._revealed[0] if self._revealed else None

    def message(self) -> Message:
        if answer := self.table.answer():
            return answer
        if self._revealed:
            move = tr("Move the {card}.", card=names.card_name(self._revealed[0].card))
            return Message(" ".join([move, tr("Step on to see the rest of the win.")]), Tone.HELP)
        if self.playthrough.game.board.is_won and self._fork is not None:
            return self.table.remark()
        if self._fork is not None:
            verdict = self.review.judge(self.playthrough.position)
            return Message(verdicts.of_try(verdict, self.review.is_judging), _TONES[verdict])
        if mistake := self._mistake_here:
            return Message(" ".join([verdicts.mistake(mistake), tr("Find a better one.")]), Tone.NEWS)
        return Message(verdicts.of_round(verdicts.round_at(self.review, self.place)))

    def summary(self) -> str:
        game = self.playthrough.game
        where = tr("Move {n} of {all}", n=number(game.moves), all=number(self._played.moves))
        return (
            tr("Your try")
            if self._fork is not None
            else f"{where} · {verdicts.standing(self.review, self.place)}"
        )

    def instruction(self) -> str:
        return self.summary()

    def last_words(self, won: bool) -> str:
        return ""

    def draw_header(self, canvas: Canvas) -> None:
        header, px = canvas.layout.header, canvas.layout.px
        y, half = header.centery - px(22), header.width // 2
        canvas.text(f"{tr('Review')} · {self._name}", (header.left, y), 19, weight="Bold", widest=half)
        canvas.text(self.summary(), (header.right, y), 19, None, "midright", widest=half - px(10))
        timeline.draw(canvas, self.review.rounds, self.place)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
        mistake = self._mistake_here
        if mistake and self._fork is None and isinstance(mistake.move, Move):
            rect = grid.cell_rect(self.playthrough.game.board.cell_of(mistake.move.card))
            aids.draw_tag(canvas, rect.move(0, -rect.height // 2), tr("you played"), WARNING)

    def _go_to(self, place: int) -> None:
        self._revealed, self._wait = (), None
        if self._fork is not None:
            self._fork = None
            self.playthrough.turn_to(self._played.cut_at(self._last), place)
        elif place != self.place:
            self.playthrough.rewind(place)

    def _step_back(self) -> None:
        place = self.playthrough.game.place
        if self._fork is None or place - 1 == self._fork:
            self._go_to(max(place - 1, 0))
        else:
            self._revealed = ()
            self.playthrough.undo()

    def _step_on(self) -> None:
        if step := self.suggestion() or (self._fork is None and self.playthrough.game.next_step):
            self.play(step)

    def _watch(self) -> None:
        was_playing = self.moving
        self._go_to(self.place if was_playing or self.place < self._last else 0)
        self._wait = None if was_playing else SHOWN_MOVE

    def _seek(self) -> None:
        """This round's mistake, else the next one, and round again."""
        if not (mistakes := self._mistakes):
            self.refuse(tr("No losing move was found.") if self.review.is_settled else tr("Still looking…"))
            return
        first = verdicts.round_at(self.review, self.place).first
        is_there = self._mistake_here and self._fork is None
        later = (each for each in mistakes if each.place >= (self.place + 1 if is_there else first))
        self._go_to(next(later, mistakes[0]).place)

    def _reveal(self, mistake: Mistake) -> None:
        self._go_to(mistake.place)
        self._revealed = mistake.line

    def _play_on(self) -> None:
        game = self.playthrough.game
        if game.board.is_won:
            self.refuse(tr("Every card is home."))
        else:
            self.go.play_on(game.cut_at(game.place))
