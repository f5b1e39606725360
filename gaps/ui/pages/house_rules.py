"""Mixing a rule set of one's own."""

from functools import partial

from gaps.core.rules import HOUSE, Rules, kind_of
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.page import FOOT
from gaps.ui.pages.rules_form import COLUMNS, DIRECTION, GAPS, REDEALS, TWOS_FIRST, WHEN, RulesForm
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import Action


class HouseRulesScene(RulesForm):
    heading = translatable("House rules")
    options = (DIRECTION, COLUMNS, REDEALS, WHEN, GAPS, TWOS_FIRST)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.session.settings.rules)

    @property
    def note(self) -> str:
        return tr(
            "Statistics count these games under {rules}.", rules=names.rules_title(kind_of(self.rules).name)
        )

    def adopt(self, rules: Rules) -> None:
        super().adopt(rules)
        self.settings.rules = rules
        if rules.name == HOUSE:
            self.settings.house_rules = rules

    def buttons(self) -> list[Button]:
        play = Action.NEW_GAME.does(
            partial(games.new_game, self.session), primary=True, label=tr("Play these rules")
        )
        return [*super().buttons(), button_for(play, self.layout.box(900, FOOT, 250, 50))]

    def presets(self) -> list[Button]:
        """The player's last mix is kept beside the well-known ones."""
        mine = self.settings.house_rules
        if mine.name != HOUSE:
            return super().presets()
        return [*super().presets(), self.choice(tr("Your last mix"), mine, self.rules == mine)]
