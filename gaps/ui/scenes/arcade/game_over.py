"""The end of a run: the score, its place in the top ten, and one key to go again."""

import string
from functools import partial

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.steps import RunEnding
from gaps.language import number, tr, trn
from gaps.play.wording import arcade as words
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade import top_ten
from gaps.ui.scenes.arcade.cabinet import Cabinet
from gaps.ui.scenes.arcade.look import ALARM, theme_for
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD, PINK
from gaps.ui.table.choreography import middle
from gaps.ui.table.table import Table
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_LETTERS = string.ascii_uppercase + string.digits
_INITIALS = 3
_MIDDLE, _ROOM = 366, 420  # of the panel's left half


class GameOverScene(ResultsScene):
    def __init__(
        self, stage: Stage, go: Routes, store: Store, table: Table, attempt: RunAttempt, cabinet: Cabinet
    ) -> None:
        self._card, self._cabinet = _RunCard(store, attempt), cabinet
        ways_on = [
            Command(tr("Again"), go.arcade.new_run, urged=True),
            Command(tr("Same run"), partial(go.arcade.new_run, attempt.run.number)),
            Action.COPY.does(go.copy, label=tr("Copy run")),
            Action.BACK.does(go.title, label=tr("Title")),
        ]
        super().__init__(stage, store.settings, table, self._card, ways_on, cabinet.draw)
        self.theme = theme_for(store.settings)
        if attempt.run.ending is RunEnding.CLOCK:  # it comes in the middle of a move
            self.hold_panel()
            table.view.effects.banner(tr("Time is up!"), middle(table.view.shape), ALARM, 0)
        self.takes_typing = self._card.rank is not None

    @property
    def moving(self) -> bool:
        return super().moving or self._cabinet.moving

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        self._cabinet.update(motion)

    def click(self, at: Point, repeat: bool) -> None:
        if self.is_ready:
            super().click(at, repeat)

    def key(self, key: str) -> None:
        is_letter = len(key) == 1 and key.upper() in _LETTERS
        if self.takes_typing and self.is_ready and (is_letter or key == "backspace"):
            self._card.type(key.upper() if is_letter else "")
            self.stage.sound("select")
        else:
            super().key(key)


class _RunCard:
    """Initials are saved as they are typed, so no way out can lose them."""

    def __init__(self, store: Store, attempt: RunAttempt) -> None:
        self._store, self._attempt, self._run = store, attempt, attempt.run
        row = store.runs.row_of(attempt)
        self._best_before = store.runs.best_of(attempt.run.number, row)
        self._top = store.runs.top_ten()
        self.rank = next((place for place, run in enumerate(self._top) if run.id == row), None)
        self._caret = 0
        if self.rank is not None:
            self._sign(store.settings.initials[:_INITIALS])

    def type(self, letter: str) -> None:
        """The first letter replaces the initials that were offered. No letter rubs one out."""
        typed = self._attempt.initials
        initials = typed[: self._caret % _INITIALS] + letter if letter else typed[:-1]
        self._caret = len(initials)
        self._sign(initials)

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        again, *others = map(button_for, ways_on)
        buttons = [
            again._replace(rect=layout.box(156, 500, _ROOM, 58)),
            *tile(layout, layout.box(156, 568, _ROOM, 46), others),
        ]
        if self.rank is not None:
            initials = self._attempt.initials.ljust(_INITIALS, "·")
            letters = [
                Button(
                    letter,
                    partial(self._turn, index),
                    style=Style.CHOSEN if index == self._caret else Style.PLAIN,
                    name=tr("Initial: {letter}", letter=letter if letter in _LETTERS else tr("none")),
                )
                for index, letter in enumerate(initials)
            ]
            buttons += tile(layout, layout.box(404, 420, 172, 56), letters)
        return buttons

    def read_out(self) -> list[str]:
        run = self._run
        lines = [
            words.ending(run),
            words.stage_name(run.stage),
            trn("{n} point", "{n} points", run.score),
            self._verdict(),
        ]
        if self.rank is None:
            return lines
        initials = tr("Initials: {letters}", letters=" ".join(self._attempt.initials) or tr("none"))
        return [*lines, tr("Place {n}", n=self.rank + 1), tr("Type your initials"), initials]

    def draw(self, canvas: Canvas, counted: float) -> None:
        run, soft = self._run, canvas.theme.soft_text
        canvas.box(canvas.layout.box(120, 116, 960, 530), canvas.theme.panel, 22, PINK, 3)
        headline = tr("ALL CLEAR!") if run.ending is RunEnding.FINISHED else tr("GAME OVER")
        canvas.label(headline, _MIDDLE, 172, 60, _ROOM, PINK, "center", "Black")
        canvas.label(
            f"{words.ending(run)} · {words.stage_name(run.stage)}", _MIDDLE, 221, 20, _ROOM, None, "center"
        )
        canvas.label(number(round(run.score * counted)), _MIDDLE, 288, 84, _ROOM, GOLD, "center", "Black")
        canvas.label(self._verdict(), _MIDDLE, 352, 22, _ROOM, None, "center", "Bold")
        name = words.run_name(run.number, run.timed)
        if self._best_before:
            name += " · " + tr("Your best before: {score}", score=number(self._best_before))
        canvas.label(name, _MIDDLE, 383, 17, _ROOM, soft, "center", "Regular")
        if self.rank is not None:
            canvas.label(tr("Type your initials"), 156, 448, 22, 236, GOLD)
        top_ten.draw(canvas, self._top, 624, 150, self.rank)

    def _verdict(self) -> str:
        run, top = self._run, self._top
        if not run.timed:
            return tr("Practice stays out of the top ten.")
        if self.rank == 0:
            return tr("New high score!")
        if not top:
            return ""
        if self.rank is None and len(top) == top_ten.PLACES:
            return tr("{points} short of the top ten", points=number(top[-1].score + 1 - run.score))
        return tr("{points} short of your best", points=number(top[0].score + 1 - run.score))

    def _turn(self, index: int) -> None:
        """For the mouse: on to the next letter."""
        letters = list(self._attempt.initials.ljust(index + 1, "A"))
        if index < len(self._attempt.initials):
            letters[index] = _LETTERS[(_LETTERS.find(letters[index]) + 1) % len(_LETTERS)]
        self._caret = index
        self._sign("".join(letters))

    def _sign(self, initials: str) -> None:
        self._attempt.initials = self._store.settings.initials = initials
        self._store.runs.save(self._attempt)
        self._top = self._store.runs.top_ten()
