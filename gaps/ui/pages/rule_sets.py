"""Every well-known rule set as a small picture, with a line on how it differs."""

from functools import partial

from gaps.core.rules import HOUSE, PRESETS, Rules
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.card_strip import draw_strip
from gaps.ui.pages.house_rules import HouseRulesScene
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.pages.rules_form import with_preset
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action

_PICTURES = {
    "classic": ("*2S *3S [4S] JD", translatable("Redeal twice, but only when stuck.")),
    "two-way": ("*2H *3H [4H,TC] JC", translatable("Gaps also build down from the right.")),
    "house-of-commons": ("*2D … *9D *TD []", translatable("Ten columns, no court cards, one redeal.")),
    "blue-moon": ("*AS 8D [9D] QC", translatable("The Aces move out to head the rows.")),
    "red-moon": ("*AH [2H] KS 6C", translatable("Each row starts with its Ace and a gap.")),
}
_OTHER_REDEALS = {
    "montana": translatable("Two redeals"),
    "addiction": translatable("Three redeals"),
    "spaces": translatable("Gaps fall at random"),
    "station": translatable("Gaps go to the rows’ ends"),
}
_ANY_TIME = translatable("Classic, but you may redeal whenever you like")
_PICTURED = 3  # in the first row


def play_button(shell: Shell, rules: Rules) -> Button:
    label = tr("Play {rules}", rules=names.rules_title(rules.name))
    return button_for(
        Action.NEW_GAME.does(partial(games.new_game, shell.session), primary=True, label=label),
        shell.layout.box(900, FOOT, 250, 50),
    )


class RuleSetsScene(Page):
    """A click chooses, so that a deal number can follow; a second click plays."""

    heading = translatable("Rule sets")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focus = next(
            (n for n, name in enumerate([*_PICTURES, *_OTHER_REDEALS]) if name == self.settings.rules.name), 0
        )

    def buttons(self) -> list[Button]:
        layout, rules = self.layout, self.settings.rules
        style = Style.CHOSEN if rules.name == HOUSE else Style.PLAIN
        others = [
            Button(tr("House rules"), self._house_rules, style=style),
            button_for(Action.NUMBER.does(partial(self.shell.go, Route.DEAL_NUMBER))),
        ]
        return [
            *self._pictured(),
            *tile(
                layout,
                layout.box(LEFT, 578, WIDTH, 72),
                [self._preset(*each) for each in _OTHER_REDEALS.items()],
            ),
            self.back_button(),
            *tile(layout, layout.box(338, FOOT, 424, 50), others),
            play_button(self.shell, rules),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        key = tr("Each face-down card is a redeal.")
        canvas.label(key, LEFT + WIDTH, 62, 18, 600, canvas.theme.soft_text, "midright", "Regular")
        canvas.label(tr(_ANY_TIME), LEFT + 4, 556, 18, WIDTH, canvas.theme.soft_text)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        px = canvas.layout.px
        for button, (name, (strip, _)) in zip(self._pictured(), _PICTURES.items(), strict=True):
            area = button.rect.inflate(-px(28), -px(112)).move(0, px(38))
            draw_strip(canvas, strip + " /" + " #" * (PRESETS[name].redeals or 0), area)

    def _pictured(self) -> list[Button]:
        """The Moons have the second row to themselves."""
        layout, buttons = self.layout, [self._preset(name, line) for name, (_, line) in _PICTURES.items()]
        return [
            *tile(layout, layout.box(LEFT, 106, WIDTH, 202), buttons[:_PICTURED]),
            *tile(layout, layout.box(LEFT, 316, WIDTH, 202), buttons[_PICTURED:]),
        ]

    def _preset(self, name: str, line: str) -> Button:
        style = Style.CHOSEN if name == self.settings.rules.name else Style.PLAIN
        title = names.rules_title(name)
        said = f"{title} · {tr(_ANY_TIME)}" if name in _OTHER_REDEALS else ""
        return Button(title, partial(self._choose, name), style=style, detail=tr(line), name=said)

    def _choose(self, name: str) -> None:
        if name == self.settings.rules.name:
            games.new_game(self.session)
        else:
            self.settings.rules = with_preset(self.settings.rules, name)

    def _house_rules(self) -> None:
        self.shell.push(HouseRulesScene(self.shell))
