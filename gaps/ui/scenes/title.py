"""The title: a few ways in, while a game plays itself."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from gaps.core.rules import CLASSIC
from gaps.language import number, tr, translatable, trn
from gaps.play.session import games
from gaps.play.wording import daily, names
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes import emblems
from gaps.ui.scenes.demonstration import Demonstration
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets import caps, logo
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_LEFT, _LOGO_WIDTH, _WIDTH = 36, 348, 1128
_MOTTO = translatable("Four rows. Four gaps.\nBring every card home.")
_RESTS_AFTER = 25  # seconds with no input, so that a title left open uses no CPU


class TitleScene(Scene):
    is_root = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demonstration = Demonstration(self.settings, self.session.random)
        self._time = self._left_alone = 0.0

    @property
    def moving(self) -> bool:
        return self._is_lively or self._demonstration.moving

    @property
    def _is_lively(self) -> bool:
        is_watched = self.shell.is_focused and self._left_alone < _RESTS_AFTER
        return is_watched and not self.settings.reduced_motion

    def enter(self) -> None:
        store, self._today, self._left_alone = self.store, self.store.clock.today(), 0.0
        self._game, self._run = store.unfinished(), store.runs.unfinished()
        self._best = next((run.score for run in store.runs.top_ten()), 0)
        self._medal = store.daily_medals().get(self._today)
        self._streak = store.daily_streak(self._today)
        self._stars = sum(map(len, store.puzzles.stars().values()))

    def update(self, seconds: float, motion: float) -> None:
        if self._is_lively:
            self._time += seconds
            self._left_alone += seconds
            self._demonstration.update(motion)
        self._demonstration.animate(motion)

    def point(self, at: Point) -> None:
        self._left_alone = 0.0

    def act(self, action: Action) -> None:
        self._left_alone = 0.0
        super().act(action)

    def commands(self) -> list[Command]:
        return [*super().commands(), Action.NEW_GAME.does(partial(games.new_game, self.session))]

    def buttons(self) -> list[Button]:
        go = self.shell.go
        others = [
            Button(tr("How to play"), partial(go, Route.HOW_TO_PLAY)),
            Button(tr("Your games"), partial(go, Route.YOUR_GAMES)),
            Button(tr("Progress"), partial(go, Route.PROGRESS)),
            Button(tr("Settings"), partial(go, Route.SETTINGS)),
            Button(tr("Quit"), partial(go, Route.QUIT)),
        ]
        return [
            *self._continue(),
            *self._ways_in(),
            *tile(self.layout, self.layout.box(_LEFT, 668, _WIDTH, 46), others),
        ]

    def read_out(self) -> list[str]:
        return [tr(_MOTTO)]

    def draw(self, canvas: Canvas) -> None:
        layout, top = canvas.layout, 74 if self._game or self._run else 126
        logo.draw(canvas, layout.box(_LEFT, top, _LOGO_WIDTH, 118), self._time)
        canvas.paragraph(tr(_MOTTO), layout.box(_LEFT, top + 136, _LOGO_WIDTH, 56), 18, centred=True)
        self._demonstration.draw(canvas, Grid.across(layout.box(422, 48, 744, 0), CLASSIC.shape))

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        pictures: tuple[Callable[[Canvas, Rect], None], ...] = (
            emblems.arcade,
            emblems.classic,
            partial(emblems.daily, self._today, self._medal),
            emblems.puzzles,
        )
        for button, picture in zip(self._ways_in(), pictures, strict=True):
            px = canvas.layout.px
            area = button.rect.inflate(-px(24), -px(106)).move(0, px(41))
            picture(canvas, area)

    def _continue(self) -> list[Button]:
        """The game or the run, whichever was played last."""
        game, run = self._game, self._run
        if run and not (game and game.played > run.updated):
            from gaps.play.wording import arcade  # kept out of the launch

            parts = [tr("Arcade"), arcade.saved_stage(run), number(run.score)]
        elif game:
            name = tr("Puzzle") if game.puzzle else names.rules_title(game.rules.name)
            parts = [name, trn("{n} home", "{n} home", game.home)]
            if not (game.puzzle or self.settings.hide_clock):
                parts.append(names.clock(game.seconds))
        else:
            return []
        area = self.layout.box(_LEFT, 298, _LOGO_WIDTH, 76)
        return [button_for(Action.CONTINUE.does(self._carry_on, primary=True), area, " · ".join(parts))]

    def _carry_on(self) -> None:
        from gaps.play.session import opening  # kept out of the launch

        opening.carry_on(self.session)

    def _ways_in(self) -> list[Button]:
        go, best = self.shell.go, self._best
        race = tr("High score {score}", score=number(best)) if best else tr("Race the clock")
        last = tr("N plays {rules}", rules=names.rules_title(self.settings.rules.name))
        if not self.settings.lesson_offered or caps.device() is not caps.Device.KEYS:
            last = tr("At your own pace")
        day = daily.streak(self._streak) if self._streak else tr("One deal for everyone")
        stars = trn("{n} star", "{n} stars", self._stars) if self._stars else tr("Learn to win")
        buttons = [
            button_for(Action.ARCADE.does(partial(go, Route.LOBBY)), detail=race),
            button_for(Action.CLASSIC.does(partial(go, Route.CHOOSE_GAME)), detail=last),
            button_for(Action.DAILY.does(partial(go, Route.DAILY)), detail=day),
            button_for(Action.PUZZLES.does(partial(go, Route.PUZZLES)), detail=stars),
        ]
        return tile(self.layout, self.layout.box(_LEFT, 408, _WIDTH, 240), buttons)
