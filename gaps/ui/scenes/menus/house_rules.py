"""Mixing a rule set of one's own."""

from dataclasses import replace
from functools import partial
from typing import Any

from gaps.core.rules import CLASSIC, PRESETS, REDEAL_CHOICES, TWO_WAY, Rules
from gaps.play.wording import names
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.widgets.buttons import Button, Style, choices

_OPTIONS: tuple[tuple[str, str, dict[Any, str]], ...] = (
    ("two_way", "A gap takes", {False: "One above its left card", True: "That, or one below its right card"}),
    ("redeals", "Redeals", {n: "Unlimited" if n is None else str(n) for n in REDEAL_CHOICES}),
    ("redeal_any_time", "When to redeal", {False: "Only when stuck", True: "At any time"}),
    ("gaps", "Gaps after a redeal", names.GAP_PLACEMENTS),
    ("twos_first", "Rows start with", {False: "Any card", True: "A 2 (twos first)"}),
)
_TOP, _PITCH = 236, 76


class HouseRulesScene(Page):
    heading = "House rules"

    def __init__(self, stage: Stage, go: Routes, settings: Settings) -> None:
        super().__init__(stage)
        self._go, self._settings = go, settings
        self._rules = replace(self._settings.house_rules, twos_first=self._settings.rules.twos_first)

    def buttons(self) -> list[Button]:
        layout = self.layout
        presets = {
            name: names.rules_title(name) for name, rules in PRESETS.items() if rules.shape == CLASSIC.shape
        }
        buttons = choices(
            layout, layout.box(LEFT, 140, WIDTH, 50), presets, self._rules.name, self._choose_preset
        )
        for row, (field, _, labels) in enumerate(_OPTIONS):
            area = layout.box(330, _TOP + row * _PITCH, 796, 52)
            buttons += choices(
                layout, area, labels, getattr(self._rules, field), partial(self._change, field)
            )
        play = Button("Play these rules", self._play, layout.box(900, FOOT, 250, 50), ("n",), Style.PRIMARY)
        return [*buttons, self.back_button(), play]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, soft = canvas.layout, canvas.theme.soft_text
        canvas.text(
            "Start from a well-known rule set, and change what you like.", layout.at(LEFT, 112), 20, soft
        )
        canvas.panel(layout.box(LEFT, _TOP - 24, WIDTH, _PITCH * len(_OPTIONS) + 24))
        for row, (_, label, _) in enumerate(_OPTIONS):
            canvas.text(label, layout.at(LEFT + 28, _TOP + row * _PITCH + 26), 22)
        counted = f"Statistics count these games under {names.rules_title(self._rules.name)}."
        canvas.text(counted, layout.at(550, FOOT + 25), 18, soft, "center")

    def _choose_preset(self, name: str) -> None:
        self._adopt(replace(PRESETS[name], twos_first=self._rules.twos_first))

    def _change(self, field: str, value: Any) -> None:
        self._adopt(replace(self._rules, **{field: value}))

    def _adopt(self, rules: Rules) -> None:
        self._rules = rules
        self._settings.rules = rules
        if rules.name not in (CLASSIC.name, TWO_WAY.name):
            self._settings.house_rules = rules

    def _play(self) -> None:
        self._adopt(self._rules)
        self._go.new_game()
