"""The one-minute lesson: a real game, set up to teach one thing at a time."""

from collections.abc import Callable
from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.moves import REDEAL, Move, Step
from gaps.core.puzzles import chapters
from gaps.core.rules import Rules
from gaps.language import tr, translatable
from gaps.play import lesson
from gaps.play.playthrough import GamePlaythrough
from gaps.play.selection import movable_cards
from gaps.play.wording.table import Message
from gaps.store.settings import Settings
from gaps.ui.modes.mode import Mode, Toolbar
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Grid, Layout
from gaps.ui.style.theme import GOLD
from gaps.ui.table import aids
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_ADVICE = translatable("Those are all the rules. The puzzles teach how to win, and Hint helps in any game.")


class Lesson(Mode):
    def __init__(
        self, shell: Shell, go: Routes, settings: Settings, rules: Rules, skip: Callable[[], None]
    ) -> None:
        self._game, self._parts, self._skip = lesson.game(rules), lesson.parts(rules), skip
        super().__init__(shell, go, settings, GamePlaythrough(Attempt(self._game)))
        self._seen: set[lesson.Part] = set()
        settings.lesson_offered = True

    @property
    def _part(self) -> lesson.Part:
        if self._game.round > 1:
            return lesson.WIN
        # Moves made out of turn may have left no card to read the tags of.
        passed = self._seen if movable_cards(self._game.position) else {*self._seen, lesson.TAGS}
        return next(
            part for part in self._parts if (part.next_move(self._game) if part.moves else part not in passed)
        )

    def toolbar(self) -> Toolbar:
        position, part = self._game.position, self._part
        is_due = part is lesson.REDEAL or (part is lesson.WIN and not position.legal_moves)
        is_allowed = is_due or (part is lesson.WIN and not position.redeal_refusal)
        run = partial(self.table.playthrough.play, REDEAL) if is_allowed else self._insist
        left = [self.undo_command(), Action.REDEAL.does(run, is_allowed, is_due)]
        if part is lesson.TAGS:
            left.append(Action.PLAY_HINT.does(partial(self._seen.add, part), primary=True, label=tr("Next")))
        return left, [Action.BACK.does(self._skip, label=tr("Skip the lesson"))]

    def commands(self) -> list[Command]:
        move = None if self.table.hand.shows_cursor else self._part.next_move(self._game)
        step = REDEAL if self._part is lesson.REDEAL else move
        play = [Action.PLAY_HINT.does(partial(self.table.playthrough.play, step))] if step else []
        return super().commands() + play

    def play(self, step: Step) -> None:
        """Until the redeal, only the script's moves will do, though in any order."""
        if self._game.round > 1 or any(step in part.moves for part in self._parts):
            if self._part is lesson.TAGS:
                self._seen.add(lesson.TAGS)
            super().play(step)
        else:
            self._insist()

    def suggestion(self) -> Move | None:
        return None if self._part.title == lesson.LOOK_AHEAD else self._part.next_move(self._game)

    def hand_moved(self) -> None:
        refusal = self.table.hand.refusal
        if self._part is lesson.KING and refusal and refusal.is_dead_gap:
            self._seen.add(lesson.KING)

    def end(self) -> None:
        ways_on = [
            Command(tr("First puzzle"), partial(self.go.start, chapters()[0].puzzles[0]), primary=True),
            Action.NEW_GAME.does(self.go.new_game),
            Action.BACK.does(self.go.title, label=tr("Title")),
        ]
        self.shell.push(
            ResultsScene(self.shell, self.settings, self.table, _Diploma(), ways_on, self.draw_header)
        )

    def message(self) -> Message:
        is_quiet = self._part in (lesson.TAGS, lesson.KING) and not self.table.hand.refusal
        return Message("") if is_quiet else super().message()

    def summary(self) -> str:
        return tr(self._part.task)

    def instruction(self) -> str:
        return self.summary()

    def draw_header(self, canvas: Canvas) -> None:
        header, px, part = canvas.layout.header, canvas.layout.px, self._part
        place = tr("{n} of {all}", n=self._parts.index(part) + 1, all=len(self._parts))
        canvas.text(
            f"{place} · {tr(part.title)}", (header.left, header.centery - px(16)), 27, GOLD, weight="Bold"
        )
        canvas.text(tr(part.task), (header.left, header.centery + px(16)), 22, widest=header.width)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
        board = self._game.board
        if self._part is lesson.KING:
            for gap in board.gaps:
                aids.draw_tag(canvas, grid.cell_rect(gap), tr("dead gap"), GOLD)
        elif self._part is lesson.TAGS and (self.table.pointed is None or not board[self.table.pointed]):
            self.table.draw_look_ahead(canvas, grid, board.cell_of(movable_cards(self._game.position)[0]))
        elif self._part.title == lesson.LOOK_AHEAD and (move := self._part.next_move(self._game)):
            self.table.draw_look_ahead(canvas, grid, move.cell)

    def _insist(self) -> None:
        self.refuse(tr("Not yet. The lesson has something to show you first."))


class _Diploma:
    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(293, 446, 614, 52), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        return [tr("You win!"), tr(_ADVICE)]

    def draw(self, canvas: Canvas, counted: float) -> None:
        canvas.panel(canvas.layout.box(265, 226, 670, 300))
        canvas.label(tr("You win!"), 600, 276, 46, 600, GOLD, "center", "Black")
        canvas.paragraph(
            tr(_ADVICE), canvas.layout.box(320, 326, 560, 100), 24, canvas.theme.text, centred=True
        )
