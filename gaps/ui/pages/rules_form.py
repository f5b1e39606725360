"""Pages with a row of choices for each option of the rules: the form, and house rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from gaps.core.errors import NotationError
from gaps.core.rules import HOUSE, PRESETS, REDEAL_CHOICES, Rules, kind_of
from gaps.core.shape import LENGTHS
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.page import FOOT, LEFT, TOP, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import WARNING
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action


class Option(NamedTuple):
    """One option of the rules, with a name for each of its values."""

    field: str  # of Rules
    label: str
    values: Mapping[Any, str]
    refusal: str = ""  # for the values that the Moons cannot have


DIRECTION = Option(
    "two_way",
    translatable("A gap follows"),
    {False: translatable("The card on its left"), True: translatable("The card on either side")},
)
COLUMNS = Option(
    "columns",
    translatable("Columns"),
    {length: str(length) for length in LENGTHS},
    translatable("Fewer columns do not go with {rules}, which needs the whole pack."),
)
REDEALS = Option(
    "redeals",
    translatable("Redeals"),
    {n: translatable("Unlimited") if n is None else str(n) for n in REDEAL_CHOICES},
)
WHEN = Option(
    "redeal_any_time",
    translatable("When to redeal"),
    {False: translatable("Only when stuck"), True: translatable("At any time")},
)
GAPS = Option(
    "gaps",
    translatable("Gaps after a redeal"),
    names.GAP_PLACEMENTS,
    translatable("Gaps at random do not go with {rules}, whose Aces are never shuffled in."),
)
TWOS_FIRST = Option(
    "twos_first",
    translatable("Rows start with"),
    {False: translatable("Any card"), True: translatable("A 2 (twos first)")},
    translatable("Twos first does not go with {rules}, whose rows start with an Ace."),
)
_ADVICE = translatable("Start from a well-known rule set, and change what you like.")
_TOP, _HEIGHT = 236, 406


class RulesForm(Page):
    """A page of the well-known rule sets, above a row for each of its `options`."""

    host = portrait.Portrait("royal", "KD")
    options: tuple[Option, ...] = ()
    note = ""  # in the foot

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell)
        self.rules = rules
        self._refusal = ""

    def adopt(self, rules: Rules) -> None:
        """Make these the rules on show."""
        self.rules, self._refusal = rules, ""

    def presets(self) -> list[Button]:
        """Return a button for each well-known rule set."""
        return [
            self.choice(names.rules_title(name), with_preset(self.rules, name), name == self.rules.name)
            for name in PRESETS
        ]

    def choice(self, label: str, rules: Rules, is_chosen: bool) -> Button:
        """Return a button that adopts these rules."""
        return Button(label, partial(self.adopt, rules), style=Style.CHOSEN if is_chosen else Style.PLAIN)

    def buttons(self) -> list[Button]:
        layout = self.layout
        buttons = tile(layout, layout.box(LEFT, TOP, WIDTH, 100), self.presets(), columns=5)
        for row, option in enumerate(self.options):
            values = [self._button(option, value) for value in option.values]
            values = [each._replace(name=f"{tr(option.label)}: {each.label}") for each in values]
            buttons += tile(layout, layout.box(330, self._middle(row) - 25, 796, 50), values)
        return [*buttons, self.back_button()]

    def read_out(self) -> list[str]:
        return [tr(self.heading), tr(_ADVICE), self._refusal or self.note]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_aside(canvas, tr(_ADVICE))
        canvas.panel(canvas.layout.box(LEFT, _TOP - 10, WIDTH, _HEIGHT + 20))
        for row, option in enumerate(self.options):
            canvas.label(tr(option.label), LEFT + 28, self._middle(row), 22, 240)
        colour = WARNING if self._refusal else canvas.theme.soft_text
        canvas.label(self._refusal or self.note, 550, FOOT + 25, 18, 670, colour, "center")

    def _middle(self, row: int) -> float:
        """Return the height on the page of an option's row."""
        return _TOP + (row + 0.5) * _HEIGHT / len(self.options)

    def _button(self, option: Option, value: Any) -> Button:
        """Return the button for a value: a dim one if the other rules forbid it."""
        label = tr(option.values[value])
        try:
            rules = replace(self.rules, **{option.field: value})
        except NotationError:
            return Button(label, partial(self._refuse, option), style=Style.DIM)
        return self.choice(label, rules, rules == self.rules)

    def _refuse(self, option: Option) -> None:
        self._refusal = tr(option.refusal, rules=names.rules_title(str(self.rules.moon)))


class HouseRulesScene(RulesForm):
    """Mixing a rule set of one's own."""

    heading = translatable("House rules")
    options = (DIRECTION, COLUMNS, REDEALS, WHEN, GAPS, TWOS_FIRST)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.session.settings.rules)
        self.adopt(self.rules)

    def adopt(self, rules: Rules) -> None:
        super().adopt(rules)
        self.note = tr(
            "Statistics count these games under {rules}.", rules=names.rules_title(kind_of(self.rules).name)
        )
        self.settings.rules = rules
        if rules.name == HOUSE:
            self.settings.house_rules = rules

    def buttons(self) -> list[Button]:
        play = Action.NEW_GAME.does(
            partial(games.new_game, self.session), primary=True, label=tr("Play these rules")
        )
        return [*super().buttons(), button_for(play, self.layout.box(900, FOOT, 250, 50))]

    def presets(self) -> list[Button]:
        """Return the well-known rule sets, and beside them the player's last mix."""
        mine = self.settings.house_rules
        if mine.name != HOUSE:
            return super().presets()
        return [*super().presets(), self.choice(tr("Your last mix"), mine, self.rules == mine)]


def with_preset(rules: Rules, name: str) -> Rules:
    """Return a well-known rule set, with twos first if `rules` has it and the set allows it."""
    preset = PRESETS[name]
    return replace(preset, twos_first=rules.twos_first and not preset.moon)
