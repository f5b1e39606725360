"""The review of a game: how its chances went, and what to learn from the moves that cost most."""

from functools import partial

from gaps.core.cards import Card
from gaps.core.moves import ROW_NAMES, Move, Step
from gaps.core.position import Status
from gaps.language import number, tr
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.playthrough import GamePlaythrough
from gaps.play.replay import Line, Replay
from gaps.play.session import games
from gaps.play.wording import review as words
from gaps.play.wording import spoken
from gaps.play.wording.table import Message, Tone
from gaps.solver.analysis import GOOD_SHARE, Explanation, Judgement
from gaps.solver.client.review import Review
from gaps.ui.modes.parts import chance_graph, explanation
from gaps.ui.modes.parts.feedback import Feedback
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command

_OVER = Status.WON, Status.LOST
_COLUMN_NUMBERS, _SECOND_LINE = 16, 28  # their heights, under the table


class ReviewMode(Mode):
    """At a costly move it asks for a better one. One button then shows both, and what follows from each."""

    playthrough: GamePlaythrough
    margins = chance_graph.EXTRA_HEIGHT, _COLUMN_NUMBERS + _SECOND_LINE

    def __init__(self, shell: Shell, reviewed: games.Reviewed) -> None:
        game = reviewed.attempt.game
        self._reviewed, self._review, self._replay = reviewed, Review(game, shell.session.hints), Replay(game)
        super().__init__(shell, self._replay.playthrough)
        self.header = chance_graph.ChanceGraph(self, reviewed.name, self._replay, self._review, self._go_to)
        self.parts = (Feedback(self),)
        self._costly: tuple[Judgement, ...] | None = None  # once it is settled
        self._has_moved = False
        self._wait: float | None = None  # until the next step, while it plays itself

    @property
    def moving(self) -> bool:
        return self._wait is not None

    @property
    def _mistake(self) -> Judgement | None:
        """The costly move that was played at this place in the game."""
        return next((each for each in self._costly or () if each.place == self._replay.place), None)

    def toolbar(self) -> Toolbar:
        replay, lesson, step = self._replay, self._lesson(), self.playthrough.game.next_step
        back = Action.STEP_BACK.does(self._step_back, replay.place > 0 or replay.line is not Line.GAME)
        on = Action.STEP_ON.does(self._step_on, bool(step), bool(step) and replay.line is Line.BETTER)
        if self.table.hand.shows_cursor:  # the arrows steer it
            back, on = back._replace(action=Action.UNDO), on._replace(action=Action.LATER)
        left = [back, on, lesson if lesson and not self.moving else self._watch()]
        right = [(replay.line is not Line.GAME and self._practise()) or self._play_on()]
        if any(each is not self._mistake for each in self._costly or ()):
            right.append(self._next_costly(primary=not any(each.primary for each in left)))
        return left, [*right, Action.BACK.does(self.shell.pop, label=tr("Done"))]

    def commands(self) -> list[Command]:
        commands = [
            Action.TO_START.does(partial(self._go_to, 0)),
            Action.TO_END.does(partial(self._go_to, self._replay.played.place)),
            *filter(None, [self._lesson(), self._practise(), self._watch(), self._play_on()]),
            self._next_costly(primary=False),
        ]
        if self.table.hand.shows_cursor:
            return [*commands, Action.EARLIER.does(self._step_back)]
        main = (each for side in self.toolbar() for each in side if each.primary)
        return commands + [each._replace(action=Action.PLAY_HINT) for each in main]

    def enter(self) -> None:
        self.session.hints.look_at(None)

    def update(self, seconds: float, motion: float) -> None:
        self._review.update()
        if self._costly is None and self._review.is_settled and (analysis := self._review.analysis):
            self._costly = analysis.costly
            games.keep_review(self.session, self._reviewed, analysis)
            if analysis.costly and not self._has_moved:
                self._go_to(analysis.costly[0].place)
        if self._wait is not None:
            self._wait -= motion
            if self._wait <= 0:
                self._step_on()
                self._wait = SHOWN_MOVE if self.playthrough.game.next_step else None
        in_focus = self._in_focus()
        self.table.view.shaded = in_focus and set(self.table.view.cards.poses) - in_focus

    def scroll(self, direction: int) -> None:
        self.table.let_go()
        (self._step_on if direction > 0 else self._step_back)()

    def play(self, step: Step) -> None:
        """Make the player's move. Where a better one is asked for, any other is judged and not made."""
        mistake, is_asked = self._mistake, self._replay.line is Line.GAME
        self._stop()
        if mistake and is_asked and isinstance(step, Move) and mistake.won_back(step) < GOOD_SHARE:
            self.refuse(words.retry(mistake, step))
        else:
            self._replay.play(step)

    def suggestion(self) -> Move | None:
        """Return the next move of a typical line, unless its trail would cross the marks of the harm."""
        step, line = self.playthrough.game.next_step, self._replay.line
        is_busy = (
            line is Line.PLAYED and self._replay.depth == 1 and self._mistake and words.harm(self._mistake)
        )
        return step if line in (Line.BETTER, Line.PLAYED) and isinstance(step, Move) and not is_busy else None

    def message(self, remark: Message) -> Message:
        return self._words()[0]

    def aside(self) -> str:
        mistake, board = self._mistake, self.playthrough.game.board
        is_compared = mistake and self._replay.line is Line.COMPARISON
        return f"{self._words()[1]} {spoken.route(board, mistake.better) if mistake and is_compared else ''}"

    def last_words(self, won: bool) -> str:
        return ""

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        status, layout = canvas.layout.status, canvas.layout
        hud.draw_status(canvas, message, raised=layout.px_down(_SECOND_LINE))
        at = status.left, status.centery - layout.px_down(2)
        canvas.text(self._words()[1], at, 18, canvas.theme.text, weight="Regular", widest=status.width)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        mistake, line, px = self._mistake, self._replay.line, canvas.layout.px
        for row, letter in enumerate(ROW_NAMES.upper()):  # the words name rows and cells
            canvas.text(letter, (grid.left - px(11), grid.pixel((0, row))[1]), 14, None, "center")
        for column in range(grid.columns):
            at = grid.pixel((column, 0))[0], grid.area.bottom + px(9)
            canvas.text(str(column + 1), at, 13, canvas.theme.soft_text, "center")
        if not (mistake and mistake.explanation):
            return
        if line in (Line.GAME, Line.COMPARISON):
            better = mistake.better if line is Line.COMPARISON else None
            explanation.draw_choice(canvas, grid, self.table, mistake.move, better)
        elif line is Line.PLAYED:
            explanation.draw_harm(canvas, grid, self.table, mistake)

    def _in_focus(self) -> set[Card]:
        """Return the cards that the words are about, or none if they are about the whole table."""
        mistake, line, game = self._mistake, self._replay.line, self.playthrough.game
        if not (mistake and (found := mistake.explanation)) or line in (Line.GAME, Line.OWN):
            return set()
        latest = game.last_step if self._replay.depth else mistake.better
        steps = latest, found.missed, self.suggestion(), None if line is Line.BETTER else mistake.move
        moves, board = (step for step in steps if isinstance(step, Move)), game.board
        cards = [card for move in moves for card in (move.card, board[move.cell], board.left_of(move.cell))]
        cards += {Line.BETTER: found.cards, Line.PLAYED: [found.blocker]}.get(line, ())
        return set(filter(None, cards))

    def _words(self) -> tuple[Message, str]:
        """Return the two lines under the table."""
        replay, game, mistake = self._replay, self.playthrough.game, self._mistake
        if replay.line is Line.OWN and game.last_step:
            if mistake and replay.depth == 1:
                takeaway = words.takeaway(mistake) if game.last_step == mistake.better else ""
                return Message(words.retry(mistake, game.last_step), Tone.NEWS), takeaway
            found = self._review.judge(game.position_at(game.place - 1), game.last_step)
            said = words.of_move(found) if found else tr("Thinking…")
            return Message(said, Tone.HELP), tr(
                "You are trying your own moves. Previous returns to the game."
            )
        if mistake and mistake.explanation:
            return self._lesson_words(mistake, mistake.explanation)
        where = tr("Move {n} of {all}", n=number(game.moves), all=number(replay.played.moves))
        if not (analysis := self._review.analysis):
            return Message(where), ""
        if game.position.status not in _OVER:
            where += " · " + tr(
                "Your chance of winning: {chance}", chance=words.percent(analysis.chances[game.place])
            )
        luck = next((words.luck(each) for each in analysis.luck if each.place == game.place), "")
        return Message(where), luck or words.proof(self._review.rounds[game.round - 1])

    def _lesson_words(self, mistake: Judgement, found: Explanation) -> tuple[Message, str]:
        """Return the two lines at a costly move, or along a line from it."""
        line = self._replay.line
        if line is Line.GAME:
            where = tr("Move {n}", n=number(self.playthrough.game.moves + 1))
            task = " ".join([words.maxim(mistake), tr("Can you find a better move?")])
            return Message(f"{where} · {words.warning(mistake)}", Tone.WARNING), task
        if line is Line.COMPARISON:
            return Message(words.takeaway(mistake), Tone.NEWS), words.gain(found) or words.cost(mistake)
        if line is Line.PLAYED:
            outcome, said = found.played, Message(words.harm(mistake) or words.warning(mistake), Tone.WARNING)
            ending = tr("After your move, the round ends with about {n} cards home.", n=round(outcome.home))
        else:
            outcome, said = found.better, Message(words.gain(found) or words.better(mistake), Tone.NEWS)
            ending = tr(
                "After the better move, the round ends with about {n} cards home.", n=round(outcome.home)
            )
        step = tr("How it might go: {n} of {all}.", n=self._replay.depth, all=len(outcome.line))
        return said, f"{ending} {step}" if round(found.better.home) > round(found.played.home) else step

    def _lesson(self) -> Command | None:
        """Return the way on through a costly move's explanation: both moves, then the line after each."""
        mistake, line = self._mistake, self._replay.line
        if not (mistake and (found := mistake.explanation)):
            return None
        label, shown, outcome = tr("Better move"), Line.COMPARISON, found.better
        if line is Line.COMPARISON and isinstance(mistake.move, Move):
            label, shown, outcome = tr("After your move"), Line.PLAYED, found.played
        elif line in (Line.COMPARISON, Line.PLAYED):
            label, shown = tr("After the better move"), Line.BETTER
        elif line is not Line.GAME:
            label = tr("Compare the moves")
        show = Action.REVEAL.does(
            partial(self._replay.branch, shown, outcome.line), True, line is not Line.BETTER, label
        )
        return show.after(self._stop)

    def _practise(self) -> Command | None:
        return explanation.practise(self.shell, self._mistake) if self._mistake else None

    def _next_costly(self, primary: bool) -> Command:
        """Return the way to the next costliest move, and from the last or elsewhere to the costliest."""
        if not (costly := self._costly):
            why = tr("Still looking…") if costly is None else tr("No move cost much.")
            return Action.FIND_BETTER.does(partial(self.refuse, why), enabled=False)
        following = costly[(costly.index(self._mistake) + 1) % len(costly) if self._mistake else 0]
        return Action.FIND_BETTER.does(partial(self._go_to, following.place), primary=primary)

    def _watch(self) -> Command:
        def start() -> None:
            if not self.playthrough.game.next_step:
                self._go_to(0)
            self._wait, self._has_moved = SHOWN_MOVE, True

        return Action.WATCH.does(self._stop, label=tr("Stop")) if self.moving else Action.WATCH.does(start)

    def _play_on(self) -> Command:
        game = self.playthrough.game
        if game.position.status in _OVER:
            return Action.PLAY_ON.does(partial(self.refuse, tr("The game is over.")), enabled=False)
        return Action.PLAY_ON.does(lambda: games.play_on(self.session, game.cut_at(game.place)))

    def _stop(self) -> None:
        """Stop playing itself, and stay where the player goes even when the costliest move is found."""
        self._wait, self._has_moved = None, True

    def _go_to(self, place: int) -> None:
        self._stop()
        self._replay.go_to(place)

    def _step_back(self) -> None:
        self._stop()
        self._replay.step_back()

    def _step_on(self) -> None:
        self._stop()
        if step := self.playthrough.game.next_step:
            self._replay.play(step)
