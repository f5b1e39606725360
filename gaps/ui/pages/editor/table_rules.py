"""The rules of the table that is being entered, and how many redeals it has left."""

from collections.abc import Callable

from gaps.core.rules import Rules
from gaps.language import tr, translatable
from gaps.ui.pages.page import FOOT
from gaps.ui.pages.rules_form import COLUMNS, DIRECTION, GAPS, REDEALS, WHEN, RulesForm
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, Style


class TableRulesScene(RulesForm):
    heading = translatable("Your table’s rules")
    options = (REDEALS._replace(label=translatable("Redeals left")), COLUMNS, DIRECTION, WHEN, GAPS)

    def __init__(self, shell: Shell, rules: Rules, choose: Callable[[Rules], None]) -> None:
        super().__init__(shell, rules)
        self._choose = choose

    def adopt(self, rules: Rules) -> None:
        super().adopt(rules)
        self._choose(rules)

    def buttons(self) -> list[Button]:
        done = Button(tr("Done"), self.shell.pop, self.layout.box(900, FOOT, 250, 50), style=Style.PRIMARY)
        return [*super().buttons(), done]
