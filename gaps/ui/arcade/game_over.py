"""The end of a run: its last table for a moment, then its story and its place in the top ten."""

from functools import partial

from gaps.core.arcade.steps import RunEnding
from gaps.language import number, tr
from gaps.play.run_playthrough import last_game
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.store.runs import TOP_PLACES
from gaps.ui.arcade import story, top_ten
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.look import ALARM
from gaps.ui.arcade.signing import InitialsScene
from gaps.ui.arcade.story import LEFT, WIDTH, Story
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.shell.routes import Route
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD, PINK
from gaps.ui.table.choreography import middle
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_LAST_LOOK = 2.4  # seconds of the table before the panel
_TOP_TEN = 716, 112


class GameOverScene(ResultsScene):
    def __init__(self, cabinet: Cabinet, news: str) -> None:
        mode, run, self._cabinet = cabinet.mode, cabinet.playthrough.run, cabinet
        go, session = mode.shell.go, mode.session
        ways_on = [
            Action.NEW_GAME.does(partial(runs.new_run, session), primary=True, label=tr("New run")),
            Action.AGAIN.does(partial(runs.again, session, run)),
            *([Action.REVIEW.does(partial(runs.review, session, run))] if last_game(run) else []),
            Action.COPY.does(partial(go, Route.COPY), label=tr("Copy run")),
            Action.BACK.does(partial(go, Route.TITLE), label=tr("Title")),
        ]
        super().__init__(mode, _RunCard(cabinet, news), ways_on)
        if run.ending not in (RunEnding.FINISHED, RunEnding.GIVEN_UP):
            self.hold_panel(_LAST_LOOK)
            mode.table.view.effects.banner(words.ending(run), middle(mode.table.view.shape), ALARM, 0)
        elif run.ending is RunEnding.GIVEN_UP:
            self.hold_panel()

    @property
    def moving(self) -> bool:
        return super().moving or self._cabinet.moving

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        self._cabinet.animate(motion)


class _RunCard:
    def __init__(self, cabinet: Cabinet, news: str) -> None:
        self._shell, self._store, self._news = cabinet.mode.shell, cabinet.mode.session.store, news
        self._attempt, self._run = cabinet.playthrough.attempt, cabinet.playthrough.run
        self._story = Story.of(self._run)
        self._race = words.race_result(self._run, race.rival) if (race := cabinet.race) else ""
        self._rank()

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        buttons = tile(layout, layout.box(LEFT, 646, 1070, 52), list(map(button_for, ways_on)))
        if self._run.timed and self._run.score:
            initials = self._attempt.initials
            label = tr("Initials: {letters}", letters=initials) if initials else tr("Sign this run")
            style = Style.PLAIN if initials or self._place is None else Style.PRIMARY
            rect = layout.box(_TOP_TEN[0], 572, top_ten.WIDTH, 48)
            buttons.append(Button(label, self._ask_for_initials, rect, style=style))
        return buttons

    def read_out(self) -> list[str]:
        run, place = self._run, "" if self._place is None else tr("Place {n}", n=self._place + 1)
        lines = [
            words.ending(run),
            words.stage_name(run.stage, run.last_stage),
            words.points(run.score),
            self._verdict,
            place,
        ]
        return list(filter(None, [*lines, self._race, self._news, *self._story.read_out()]))

    def draw(self, canvas: Canvas, counted: float) -> None:
        run, right = self._run, LEFT + WIDTH
        cleared_all = run.ending is RunEnding.FINISHED
        colour = GOLD if cleared_all else PINK
        canvas.box(canvas.layout.box(36, 88, 1128, 634), canvas.theme.panel, 22, colour, 3)
        canvas.label(
            tr("ALL CLEAR!") if cleared_all else tr("GAME OVER"), LEFT, 136, 46, 290, colour, weight="Black"
        )
        canvas.label(number(round(run.score * counted)), right, 136, 68, 310, GOLD, "midright", "Black")
        about = [
            words.ending(run),
            words.stage_name(run.stage, run.last_stage),
            words.run_name(run.number, run.timed),
        ]
        canvas.label(" · ".join(about), LEFT, 188, 18, WIDTH, canvas.theme.soft_text)
        canvas.label(
            " · ".join(filter(None, (self._verdict, self._race))), LEFT, 218, 21, WIDTH, weight="Bold"
        )
        canvas.label(self._news, LEFT, 248, 19, WIDTH, GOLD)
        story.draw_bars(canvas, self._story, counted)
        story.draw_deeds(canvas, self._story)
        top_ten.draw(canvas, self._top, *_TOP_TEN, self._place)

    def _rank(self) -> None:
        self._top = tuple(self._store.runs.top_ten(self._run.edition.number))
        row = self._store.runs.row_of(self._attempt)
        self._place = next((place for place, run in enumerate(self._top) if run.id == row), None)
        self._verdict = self._judge()

    def _judge(self) -> str:
        run, top = self._run, self._top
        if not run.timed:
            return tr("Practice stays out of the top ten.")
        if self._place == 0:
            return tr("New high score!")
        if not top:
            return ""
        if run.score == top[0].score:
            return tr("Level with your best")
        if self._place is None and len(top) == TOP_PLACES and run.score <= top[-1].score:
            if short := top[-1].score - run.score:
                return tr("{points} short of the top ten", points=number(short))
            return tr("Level with tenth place")
        return tr("{points} short of your best", points=number(top[0].score - run.score))

    def _ask_for_initials(self) -> None:
        self._shell.push(InitialsScene(self._shell, self._attempt.initials, self._sign))

    def _sign(self, initials: str) -> None:
        self._store.settings.initials = initials
        self._store.runs.sign(self._attempt, initials)
        self._rank()
