"""The page behind Classic: the two original games one click away, and quieter ways to all the others."""

from dataclasses import replace
from functools import partial

from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.solver.client.winnable import has_grades
from gaps.ui.pages.card_strip import draw_strip
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.pages.rule_sets import RuleSetsScene, play_button
from gaps.ui.pages.rules_form import TWOS_FIRST
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import WARNING
from gaps.ui.widgets.buttons import Button, Style, button_for, choices, tile
from gaps.ui.widgets.commands import Action

_GAMES = {CLASSIC: "*5S *6S [7S] JD", TWO_WAY: "*3H *4H [5H,TC] JC"}
_DEALS = {
    "any": translatable("Any deal"),
    "easy": translatable("Easy"),
    "medium": translatable("Medium"),
    "hard": translatable("Hard"),
}


class ChooseGameScene(Page):
    heading = translatable("Choose a game")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focus = int(self.settings.rules.name == TWO_WAY.name)

    def enter(self) -> None:
        self._twos_first = self.settings.rules.twos_first

    def buttons(self) -> list[Button]:
        layout, settings = self.layout, self.settings
        deals = {name: tr(label) for name, label in _DEALS.items()}
        others = [
            Button(tr("More rule sets"), self._more_rule_sets),
            button_for(Action.NUMBER.does(partial(self.shell.go, Route.DEAL_NUMBER))),
            button_for(Action.OWN_TABLE.does(partial(self.shell.go, Route.EDIT_TABLE))),
        ]
        return [
            *self._games(),
            *choices(
                layout,
                layout.box(LEFT, 520, 730, 54),
                deals,
                settings.deals,
                partial(setattr, settings, "deals"),
            ),
            Button(
                tr("Twos first"),
                self._flip_twos_first,
                layout.box(810, 520, 340, 54),
                style=Style.SWITCH_ON if self._twos_first else Style.SWITCH_OFF,
            ),
            self.back_button(),
            *tile(layout, layout.box(230, FOOT, 640, 50), others),
            play_button(self.shell, settings.rules),
        ]

    def read_out(self) -> list[str]:
        return [tr(self.heading), "" if self.settings.deals == "any" else self._promise()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rules, soft, box = self.settings.rules, canvas.theme.soft_text, canvas.layout.box
        title = names.rules_title(rules.name)
        deals, twos = box(LEFT + 4, 584, 722, 70), box(814, 584, 332, 70)
        canvas.paragraph(self._promise(), deals, 19, soft)
        if self._twos_first and rules.moon:
            canvas.paragraph(tr(TWOS_FIRST.refusal, rules=title), twos, 19, WARNING)
        else:
            canvas.paragraph(tr("Every row starts with a 2."), twos, 19, soft)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        px = canvas.layout.px
        for button, strip in zip(self._games(), _GAMES.values(), strict=True):
            area = button.rect.inflate(-px(56), -px(210)).move(0, px(68))
            draw_strip(canvas, strip, area, centred=True)

    def _promise(self) -> str:
        rules = self.settings.rules
        if self.settings.deals == "any":
            return tr("Any shuffle of the pack. Not every one can be won.")
        promise = tr("All are proved winnable, and graded by how often a simulated casual player wins.")
        if not has_grades(rules):
            promise += "\n" + tr(
                "{rules} has no graded deals, and gets any deal.", rules=names.rules_title(rules.name)
            )
        return promise

    def _games(self) -> list[Button]:
        games = [
            Button(
                names.rules_title(rules.name), partial(self._play, rules), detail=names.rules_summary(rules)
            )
            for rules in _GAMES
        ]
        return tile(self.layout, self.layout.box(LEFT, 110, WIDTH, 376), games)

    def _flip_twos_first(self) -> None:
        self._twos_first = not self._twos_first
        if not self.settings.rules.moon:
            self.settings.rules = replace(self.settings.rules, twos_first=self._twos_first)

    def _play(self, rules: Rules) -> None:
        self.settings.rules = replace(rules, twos_first=self._twos_first)
        games.new_game(self.session)

    def _more_rule_sets(self) -> None:
        self.shell.push(RuleSetsScene(self.shell))
