"""The title: where a game is chosen, while one plays itself."""

import random
from dataclasses import replace
from datetime import date
from functools import partial

from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.play.wording import names
from gaps.store.store import Store
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Dialog
from gaps.ui.scenes.game.demonstration import Demonstration
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Stage
from gaps.ui.style.layout import Grid
from gaps.ui.widgets import logo
from gaps.ui.widgets.buttons import Button, Style, choices, tile
from gaps.ui.widgets.commands import Command

_MENU_LEFT, _MENU_WIDTH = 36, 348
_RIGHT, _RIGHT_WIDTH = 424, 740
_DEALS = {"any": "Any deal", "easy": "Easy", "medium": "Medium", "hard": "Hard"}


class TitleScene(Scene):
    def __init__(self, stage: Stage, go: Routes, store: Store, rng: random.Random) -> None:
        super().__init__(stage)
        self._go, self._store, self._settings = go, store, store.settings
        self._demonstration = Demonstration(self._settings, rng)
        self._time = 0.0
        self._daily = _daily_note(self._store, date.today())

    @property
    def moving(self) -> bool:
        return self._is_lively or self._demonstration.view.moving

    @property
    def _is_lively(self) -> bool:
        return self.stage.is_focused and not self._settings.reduced_motion

    def enter(self) -> None:
        self._unfinished = self._store.unfinished()

    def update(self, seconds: float, motion: float) -> None:
        if self._is_lively:
            self._time += seconds
            self._demonstration.update(motion)
        self._demonstration.view.update(motion)

    def buttons(self) -> list[Button]:
        return self._menu() + self._options()

    def draw(self, canvas: Canvas) -> None:
        layout, soft = canvas.layout, canvas.theme.soft_text
        logo.draw(canvas, layout.box(_MENU_LEFT, 62, _MENU_WIDTH, 118), self._time)
        canvas.text("Four rows. Four gaps. Bring every card home.", layout.at(210, 206), 17, soft, "center")
        self._demonstration.draw(
            canvas, Grid.across(layout.box(_RIGHT - 2, 48, _RIGHT_WIDTH + 4, 0), CLASSIC.shape)
        )
        canvas.text("RULES", layout.at(_RIGHT, 414), 15, soft)
        canvas.text("DEALS", layout.at(_RIGHT, 576), 15, soft)
        promise = "Any shuffle of the pack. The others are proved winnable in the first round."
        if self._settings.deals != "any":
            promise = "Proved winnable in the first round, and graded by the search it took."
        canvas.text(promise, layout.at(_RIGHT + 56, 576), 16, soft, weight="Regular")

    def _menu(self) -> list[Button]:
        box = self.layout.box
        ways_in = [
            Button("Play", self._play, keys=("n",), detail=names.rules_name(self._settings.rules)),
            Button("Daily deal", self._go.daily, keys=("d",), detail=self._daily),
            Button("Deal number", self._go.deal_number, keys=("e",), detail="Play one that a friend played"),
        ]
        if game := self._unfinished:
            name, clock = names.rules_title(game.rules.name), names.clock(game.seconds)
            progress = f"{name} · {game.home} home · {clock}"
            ways_in.insert(
                0, Button("Continue", partial(self._go.resume, game.id), keys=("c",), detail=progress)
            )
        else:
            ways_in.append(Button("Your own table", self._go.paste, detail="Paste a table or a copied game"))
        ways_in[0] = ways_in[0]._replace(style=Style.PRIMARY)
        others = [
            Button("How to play", self._go.how_to_play),
            Button("Lesson", self._go.lesson),
            Button("Statistics", self._go.statistics),
            Button("Your games", self._go.your_games),
            Button("Settings", self._go.settings),
            Button("Quit", self._go.quit),
        ]
        return [
            *tile(self.layout, box(_MENU_LEFT, 238, _MENU_WIDTH, 296), ways_in, columns=1),
            *tile(self.layout, box(_MENU_LEFT, 554, _MENU_WIDTH, 160), others, columns=2),
        ]

    def _options(self) -> list[Button]:
        layout, rules = self.layout, self._settings.rules
        is_house = rules.name not in (CLASSIC.name, TWO_WAY.name)

        def rule_set(preset: Rules) -> Button:
            style = Style.CHOSEN if rules.name == preset.name else Style.PLAIN
            choose = partial(setattr, self._settings, "rules", replace(preset, twos_first=rules.twos_first))
            return Button(
                names.rules_title(preset.name), choose, style=style, detail=names.rules_summary(preset)
            )

        house = Button(
            f"{names.rules_title(rules.name)}…" if is_house else "House rules…",
            self._go.house_rules,
            style=Style.CHOSEN if is_house else Style.PLAIN,
            detail=names.rules_summary(rules)
            if is_house
            else "Montana, Addiction, Spaces, Station, or your own mix.",
        )
        flip_twos = partial(setattr, self._settings, "rules", replace(rules, twos_first=not rules.twos_first))
        choose_deals = partial(setattr, self._settings, "deals")
        return [
            *tile(
                layout,
                layout.box(_RIGHT, 432, _RIGHT_WIDTH, 102),
                [rule_set(CLASSIC), rule_set(TWO_WAY), house],
            ),
            *choices(
                layout, layout.box(_RIGHT, 594, _RIGHT_WIDTH, 50), _DEALS, self._settings.deals, choose_deals
            ),
            Button(
                "Twos first: every row starts with a 2",
                flip_twos,
                layout.box(_RIGHT, 666, _RIGHT_WIDTH, 48),
                style=Style.SWITCH_ON if rules.twos_first else Style.SWITCH_OFF,
            ),
        ]

    def _play(self) -> None:
        if self._settings.lesson_offered or self._store.count():
            self._go.new_game()
            return
        self._settings.lesson_offered = True
        answers = [
            Command("Take the lesson", (), self._go.lesson, urged=True),
            Command("Just play", (), self._go.new_game),
        ]
        message = "A lesson on a real table teaches the whole game in a minute."
        self.stage.push(Dialog(self.stage, "New to Gaps?", message, answers))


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
