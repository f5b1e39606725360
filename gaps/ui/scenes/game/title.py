"""The title: where a game is chosen, while one plays itself."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.store.store import Store
from gaps.ui import wording
from gaps.ui.demonstration import Demonstration
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Dialog
from gaps.ui.scenes.menus.deal_number import DealNumberScene
from gaps.ui.scenes.menus.games import GamesScene
from gaps.ui.scenes.menus.house_rules import HouseRulesScene
from gaps.ui.scenes.menus.settings import SettingsScene
from gaps.ui.scenes.menus.statistics import StatisticsScene
from gaps.ui.scenes.scene import Scene
from gaps.ui.style.layout import Grid
from gaps.ui.widgets import logo
from gaps.ui.widgets.buttons import Button, Style, choices, switch, tile

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_MENU_LEFT, _MENU_WIDTH = 36, 348
_RIGHT, _RIGHT_WIDTH = 424, 740
_DEALS = {"any": "Any deal", "easy": "Easy", "medium": "Medium", "hard": "Hard"}


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._demonstration = Demonstration(app.settings, app.go.random)
        self._time = 0.0
        self._unfinished = app.store.to_continue()
        self._daily = _daily_note(app.store, date.today())

    @property
    def moving(self) -> bool:
        return self._is_lively or self._demonstration.match.moving

    @property
    def _is_lively(self) -> bool:
        return self.app.focused and not self.app.settings.reduced_motion

    def enter(self) -> None:
        self.app.hints.look_at(None)

    def update(self, seconds: float, motion: float) -> None:
        if self._is_lively:
            self._time += seconds
            self._demonstration.update(motion)
        self._demonstration.match.update(motion)

    def buttons(self) -> list[Button]:
        return self._menu() + self._options()

    def draw(self, canvas: Canvas) -> None:
        layout, soft = canvas.layout, canvas.theme.soft_text
        logo.draw(canvas, layout.box(_MENU_LEFT, 62, _MENU_WIDTH, 118), self._time)
        canvas.text("Four rows. Four gaps. Bring every card home.", layout.at(210, 206), 17, soft, "center")
        self._demonstration.draw(canvas, Grid.across(layout.box(_RIGHT - 2, 48, _RIGHT_WIDTH + 4, 0)))
        canvas.text("RULES", layout.at(_RIGHT, 414), 15, soft)
        canvas.text("DEALS", layout.at(_RIGHT, 576), 15, soft)
        promise = "Any shuffle of the pack. The others are proved winnable in the first round."
        if self.app.settings.deals != "any":
            promise = "Proved winnable in the first round, and graded by the search it took."
        canvas.text(promise, layout.at(_RIGHT + 56, 576), 16, soft, weight="Regular")

    def _menu(self) -> list[Button]:
        app, box = self.app, self.app.layout.box
        ways_in = [
            Button("Play", self._play, key="n", detail=wording.rules_name(app.settings.rules)),
            Button("Daily deal", app.go.daily, key="d", detail=self._daily),
            Button(
                "Deal number", self._opener(DealNumberScene), key="e", detail="Play one that a friend played"
            ),
        ]
        if attempt := self._unfinished:
            game = attempt.game
            name, clock = wording.rules_title(game.rules.name), wording.clock(attempt.seconds)
            progress = f"{name} · {game.board.home} home · {clock}"
            ways_in.insert(0, Button("Continue", partial(app.go.resume, attempt), key="c", detail=progress))
        else:
            ways_in.append(Button("Your own table", app.go.paste, detail="Paste a table or a copied game"))
        ways_in[0] = ways_in[0]._replace(style=Style.PRIMARY)
        others = [
            Button("How to play", app.go.how_to_play),
            Button("Lesson", app.go.lesson),
            Button("Statistics", self._opener(StatisticsScene)),
            Button("Your games", self._opener(GamesScene)),
            Button("Settings", self._opener(SettingsScene)),
            Button("Quit", app.quit),
        ]
        return [
            *tile(app.layout, box(_MENU_LEFT, 238, _MENU_WIDTH, 296), ways_in, columns=1),
            *tile(app.layout, box(_MENU_LEFT, 554, _MENU_WIDTH, 160), others, columns=2),
        ]

    def _options(self) -> list[Button]:
        app, layout, rules = self.app, self.app.layout, self.app.settings.rules
        is_house = rules.name not in (CLASSIC.name, TWO_WAY.name)

        def rule_set(preset: Rules) -> Button:
            style = Style.CHOSEN if rules.name == preset.name else Style.PLAIN
            choose = partial(app.change_setting, "rules", replace(preset, twos_first=rules.twos_first))
            return Button(
                wording.rules_title(preset.name), choose, style=style, detail=wording.rules_summary(preset)
            )

        house = Button(
            f"{wording.rules_title(rules.name)}…" if is_house else "House rules…",
            self._opener(HouseRulesScene),
            style=Style.CHOSEN if is_house else Style.PLAIN,
            detail=wording.rules_summary(rules)
            if is_house
            else "Montana, Addiction, Spaces, Station, or your own mix.",
        )
        flip_twos = partial(app.change_setting, "rules", replace(rules, twos_first=not rules.twos_first))
        choose_deals = partial(app.change_setting, "deals")
        return [
            *tile(
                layout,
                layout.box(_RIGHT, 432, _RIGHT_WIDTH, 102),
                [rule_set(CLASSIC), rule_set(TWO_WAY), house],
            ),
            *choices(
                layout, layout.box(_RIGHT, 594, _RIGHT_WIDTH, 50), _DEALS, app.settings.deals, choose_deals
            ),
            switch(
                "Twos first: every row starts with a 2",
                rules.twos_first,
                flip_twos,
                layout.box(_RIGHT, 666, _RIGHT_WIDTH, 48),
            ),
        ]

    def _opener(self, scene: Callable[[App, Scene], Scene]) -> Callable[[], None]:
        return lambda: self.app.show(scene(self.app, self))

    def _play(self) -> None:
        app = self.app
        if app.settings.lesson_offered or app.store.count():
            app.go.new_game()
            return
        app.change_setting("lesson_offered", True)
        answers = [
            Button("Take the lesson", app.go.lesson, style=Style.PRIMARY),
            Button("Just play", app.go.new_game),
        ]
        message = "A lesson on a real table teaches the whole game in a minute."
        app.show(Dialog(app, self, "New to Gaps?", message, answers))


def _daily_note(store: Store, today: date) -> str:
    attempt, streak = store.daily_attempt(today), store.daily_streak(today)
    notes = [f"{today.day} {today:%b}"]
    if attempt:
        notes.append(
            "In progress" if not attempt.is_over else "Won" if attempt.game.board.is_won else "Try again"
        )
    if streak:
        notes.append(f"{streak}-day streak")
    return " · ".join(notes if notes[1:] else [*notes, "One deal for everyone"])
