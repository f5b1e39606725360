"""Choosing a game: the two originals, and a page of the other rule sets. A tile selects, and Play plays."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from gaps.core.rules import HOUSE, PRESETS
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.solver.client.winnable import has_grades
from gaps.ui.pages.page import HEIGHT, LEFT, TOP, WIDTH, Page
from gaps.ui.pages.rules_form import HouseRulesScene, with_preset
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, Picture, Style, button_for, choices, tile
from gaps.ui.widgets.card_strip import draw_strip
from gaps.ui.widgets.commands import Action, Command

_ORIGINALS = {  # each with its host and its cards
    "classic": (portrait.CLASSIC, "*5S *6S [7S]"),
    "two-way": (portrait.TWO_WAY, "4H [5H,TC] JC"),
}
_OTHERS = {
    "montana": ("*2S [3S] / # #", translatable("Redeal whenever you like, twice.")),
    "addiction": ("*2H [3H] / # # #", translatable("Redeal whenever you like, three times.")),
    "spaces": ("*2C 8D [9D] 5S", translatable("Redeal at will. The gaps fall anywhere.")),
    "station": ("*2D … 5C [6C]", translatable("Redeal at will. The gaps go to the rows’ ends.")),
    "house-of-commons": ("*2D … *9D *TD", translatable("Ten columns, no court cards, one redeal.")),
    "blue-moon": ("*AS 8D [9D]", translatable("The Aces move out to head the rows.")),
    "red-moon": ("*AH [2H] KS", translatable("Each row starts with its Ace and a gap.")),
}
_DEALS = {
    "any": translatable("Any deal"),
    "easy": translatable("Easy"),
    "medium": translatable("Medium"),
    "hard": translatable("Hard"),
}


class _Chooser(Page):
    """A page of rule sets, whose Play starts the chosen one."""

    def commands(self) -> list[Command]:
        return [*super().commands(), self._own_table()]

    def _own_table(self) -> Command:
        return Action.OWN_TABLE.does(partial(self.shell.go, Route.EDIT_TABLE))

    def _foot_with(self, other: Button) -> list[Button]:
        """Return the foot: Back, another button, Deal number and Play."""
        label = tr("Play {rules}", rules=names.rules_name(self.settings.rules))
        play = Action.NEW_GAME.does(partial(games.new_game, self.session), primary=True, label=label)
        by_number = Action.NUMBER.does(partial(self.shell.go, Route.DEAL_NUMBER))
        return self.foot(other, button_for(by_number), button_for(play))

    def _tile(self, name: str, detail: str, picture: Picture) -> Button:
        """Return the tile that chooses a rule set."""
        rules = self.settings.rules
        style = Style.CHOSEN if name == rules.name else Style.PLAIN
        choose = partial(self._choose, name)
        return Button(names.rules_title(name), choose, style=style, detail=detail, picture=picture)

    def _choose(self, name: str) -> None:
        if name == HOUSE:
            self.shell.push(HouseRulesScene(self.shell))
        else:
            self.settings.rules = with_preset(self.settings.rules, name)


class ChooseGameScene(_Chooser):
    """Classic or Two-way, and how hard a deal."""

    heading = translatable("Choose a game")

    def __init__(self, shell: Shell, name: str = "") -> None:
        """It opens with the rule set of that name chosen, or else the last one, and the focus on Play."""
        super().__init__(shell)
        if name:
            self._choose(name)
        self.focus = len(self.buttons()) - 1

    def buttons(self) -> list[Button]:
        layout, settings = self.layout, self.settings
        tiles = [
            self._tile(
                name, names.rules_summary(PRESETS[name]), Picture(partial(self._draw_original, name), 270)
            )
            for name in _ORIGINALS
        ]
        deals = {name: tr(label) for name, label in _DEALS.items()}
        return [
            *tile(layout, layout.box(LEFT, TOP, WIDTH, 396), tiles),
            *choices(
                layout,
                layout.box(235, 536, 730, 52),
                deals,
                settings.deals,
                partial(setattr, settings, "deals"),
            ),
            *self._foot_with(Button(tr("More games"), lambda: self.shell.push(RuleSetsScene(self.shell)))),
        ]

    def read_out(self) -> list[str]:
        return [tr(self.heading), "" if self.settings.deals == "any" else self._deals_note()]

    def draw_content(self, canvas: Canvas) -> None:
        canvas.label(self._deals_note(), 600, 618, 19, WIDTH, canvas.theme.soft_text, "center", "Regular")

    def _draw_original(self, name: str, canvas: Canvas, area: Rect) -> None:
        px, (host, strip) = canvas.layout.px, _ORIGINALS[name]
        host.draw(canvas, Rect(area.left + px(12), area.top, px(250), area.height - px(14)))
        draw_strip(canvas, strip, Rect(area.right - px(250), area.bottom - px(124), px(238), px(110)))

    def _deals_note(self) -> str:
        """Return whether the chosen deals can all be won, in a sentence."""
        rules = self.settings.rules
        if self.settings.deals == "any":
            return tr("Any shuffle of the pack. Not every one can be won.")
        if has_grades(rules):
            return tr("Every one of these deals can be won.")
        return tr("{rules} has no graded deals, and gets any deal.", rules=names.rules_name(rules))


class RuleSetsScene(_Chooser):
    """The other well-known rule sets, each with a line on how it differs, and the way to house rules."""

    heading = translatable("More games")
    host = portrait.TWO_WAY

    def buttons(self) -> list[Button]:
        layout, rules = self.layout, self.settings.rules
        shown = _OTHERS | {HOUSE: ("JS QD KC", translatable("Mix your own, on a table of any width."))}
        tiles = [
            self._tile(name, tr(line), Picture(partial(_draw_cards, strip), 150))
            for name, (strip, line) in shown.items()
        ]
        buttons = tile(layout, layout.box(LEFT, TOP, WIDTH, HEIGHT), tiles, columns=4)
        if not rules.moon:  # whose rows start with an Ace
            flip = partial(setattr, self.settings, "rules", replace(rules, twos_first=not rules.twos_first))
            style = Style.SWITCH_ON if rules.twos_first else Style.SWITCH_OFF
            area = layout.box(730, 28, 420, 50)
            buttons.append(Button(tr("Twos first: a 2 starts each row"), flip, area, style=style))
        own_table = button_for(self._own_table())  # Play comes once one of these tiles is chosen
        return buttons + (self.foot(own_table) if rules.name in _ORIGINALS else self._foot_with(own_table))


def _draw_cards(strip: str, canvas: Canvas, area: Rect) -> None:
    draw_strip(canvas, strip, area.inflate(-canvas.layout.px(16), -canvas.layout.px(36)), centred=True)
