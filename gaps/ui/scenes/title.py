"""The title: a few ways in, while a game plays itself."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import Rect

from gaps.core.rules import CLASSIC
from gaps.language import number, tr, translatable, trn
from gaps.play.wording import daily, names
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes import emblems
from gaps.ui.scenes.demonstration import Demonstration
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid, Point
from gaps.ui.widgets import caps, logo
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_LEFT, _LOGO_WIDTH, _WIDTH = 36, 348, 1128
_MOTTO = translatable("Four rows. Four gaps.\nBring every card home.")
_RESTS_AFTER = 25  # seconds with no input, so that a title left open uses no CPU


class TitleScene(Scene):
    def __init__(self, shell: Shell, go: Routes, store: Store, rng: random.Random) -> None:
        super().__init__(shell)
        self._go, self._store, self._settings = go, store, store.settings
        self._demonstration = Demonstration(self._settings, rng)
        self._time = self._left_alone = 0.0

    @property
    def moving(self) -> bool:
        return self._is_lively or self._demonstration.moving

    @property
    def _is_lively(self) -> bool:
        is_watched = self.shell.is_focused and self._left_alone < _RESTS_AFTER
        return is_watched and not self._settings.reduced_motion

    def enter(self) -> None:
        store, self._today, self._left_alone = self._store, date.today(), 0.0
        self._game, self._run = store.unfinished(), store.runs.unfinished()
        self._best = next((run.score for run in store.runs.top_ten()), 0)
        self._medal = store.daily_medals().get(self._today)
        self._streak = store.daily_streak(self._today)
        self._stars = sum(map(len, store.puzzles.stars().values()))

    def update(self, seconds: float, motion: float) -> None:
        if self._today != date.today():
            self.enter()
            self.shell.redraw()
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
        return [*super().commands(), Action.NEW_GAME.does(self._go.new_game)]

    def buttons(self) -> list[Button]:
        go = self._go
        others = [
            Button(tr("How to play"), go.how_to_play),
            Button(tr("Your games"), go.your_games),
            Button(tr("Progress"), go.progress),
            Button(tr("Settings"), go.settings),
            Button(tr("Quit"), go.quit),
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

            resume = partial(self._go.arcade.resume, run.id)
            parts = [tr("Arcade"), arcade.saved_stage(run), number(run.score)]
        elif game:
            resume = partial(self._go.resume, game.id)
            name = tr("Puzzle") if game.puzzle else names.rules_title(game.rules.name)
            parts = [name, trn("{n} home", "{n} home", game.home)]
            if not (game.puzzle or self._settings.hide_clock):
                parts.append(names.clock(game.seconds))
        else:
            return []
        area = self.layout.box(_LEFT, 298, _LOGO_WIDTH, 76)
        return [button_for(Action.CONTINUE.does(resume, primary=True), area, " · ".join(parts))]

    def _ways_in(self) -> list[Button]:
        go, best = self._go, self._best
        race = tr("High score {score}", score=number(best)) if best else tr("Race the clock")
        last = tr("N plays {rules}", rules=names.rules_title(self._settings.rules.name))
        if not self._settings.lesson_offered or caps.device() is not caps.Device.KEYS:
            last = tr("At your own pace")
        day = daily.streak(self._streak) if self._streak else tr("One deal for everyone")
        stars = trn("{n} star", "{n} stars", self._stars) if self._stars else tr("Learn to win")
        buttons = [
            # Not bound here, which would load the arcade before the first frame.
            button_for(Action.ARCADE.does(lambda: go.arcade.lobby()), detail=race),
            button_for(Action.CLASSIC.does(go.choose_game), detail=last),
            button_for(Action.DAILY.does(go.daily), detail=day),
            button_for(Action.PUZZLES.does(go.puzzles.map), detail=stars),
        ]
        return tile(self.layout, self.layout.box(_LEFT, 408, _WIDTH, 240), buttons)
