"""Mixing a rule set of one's own."""

from gaps.core.rules import HOUSE, Rules, kind_of
from gaps.language import later, tr
from gaps.play.wording import names
from gaps.store.settings import Settings
from gaps.ui.scenes.menus.page import FOOT
from gaps.ui.scenes.menus.rules_form import COLUMNS, DIRECTION, GAPS, REDEALS, TWOS_FIRST, WHEN, RulesForm
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import Action


class HouseRulesScene(RulesForm):
    heading = later("House rules")
    options = (DIRECTION, COLUMNS, REDEALS, WHEN, GAPS, TWOS_FIRST)

    def __init__(self, stage: Stage, go: Routes, settings: Settings) -> None:
        super().__init__(stage, settings.rules)
        self._go, self._settings = go, settings

    @property
    def note(self) -> str:
        return tr(
            "Statistics count these games under {rules}.", rules=names.rules_title(kind_of(self.rules).name)
        )

    def adopt(self, rules: Rules) -> None:
        super().adopt(rules)
        self._settings.rules = rules
        if rules.name == HOUSE:
            self._settings.house_rules = rules

    def buttons(self) -> list[Button]:
        play = Action.NEW_GAME.does(self._go.new_game, urged=True, label=tr("Play these rules"))
        return [*super().buttons(), button_for(play, self.layout.box(900, FOOT, 250, 50))]

    def presets(self) -> list[Button]:
        """The player's last mix is kept beside the well-known ones."""
        mine = self._settings.house_rules
        if mine.name != HOUSE:
            return super().presets()
        return [*super().presets(), self.choice(tr("Your last mix"), mine, self.rules == mine)]
