"""The rules in pictures, and the keys."""

from typing import NamedTuple

from gaps.core.cards import TWOS, Card
from gaps.core.rules import Rules
from gaps.ui.render import card_art, gap_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import GOLD, WHITE
from gaps.ui.widgets.buttons import Button, choices
from gaps.ui.widgets.commands import Action, key_label


class _Picture(NamedTuple):
    title: str
    cards: str  # a card, *home card, [what a gap takes], or … for more of the same
    caption: str


_GOAL = _Picture(
    "Win",
    "*2H *3H *4H … *KH",
    "Build each row from 2 to King in one suit. Cards in order from the left edge are home.",
)
_RULES = {
    "Classic": (
        _GOAL,
        _Picture(
            "Fill a gap", "6S [7S] JD", "A gap takes the next card up, in suit, from the card on its left."
        ),
        _Picture("Start a row", "[2] 9C 4D", "A gap at the start of a row takes any 2."),
        _Picture("Dead gaps", "KS [] [] JC", "Nothing follows a King, or another gap."),
        _Picture(
            "Redeal",
            "*2C *3C [4C] QH",
            "When stuck, home cards stay and the rest are shuffled. You may redeal twice.",
        ),
        _Picture(
            "A tip",
            "QD [KD] 5C",
            "Look at the gap a move will leave. Keep gaps away from Kings as long as you can.",
        ),
    ),
    "Two-way": (
        _GOAL,
        _Picture(
            "From the left",
            "6S [7S]",
            "As in Classic, a gap takes the next card up from the card on its left.",
        ),
        _Picture(
            "From the right",
            "KS [TC] JC",
            "It also takes the next card down, in suit, from the card on its right.",
        ),
        _Picture(
            "Either side",
            "4H [5H,8D] 9D",
            "So most gaps offer two cards. One at the start of a row takes any 2 as well.",
        ),
        _Picture("Dead gaps", "KS [] 2C", "Nothing is above a King or below a 2."),
        _Picture(
            "Redeal",
            "*2C *3C [4C,JH] QH",
            "Redeal whenever you like, three times. In the last round, you choose when to end.",
        ),
    ),
}
_CONTROLS = {
    "Click a card": "Play it, or choose between its gaps",
    "Click a gap": "Light the cards that fit",
    "Double-click, drag": "Play a card",
    "Arrows, Tab": "Move the cursor; Tab finds movable cards",
    "Enter, Space": "Click the cursor’s cell, or play the hint",
    **{", ".join(map(key_label, each.keys[:2])): each.meaning for each in Action if each.meaning},
}
_TABS = (*_RULES, "Mouse and keys")


class HowToPlayScene(Page):
    heading = "How to play"

    def __init__(self, stage: Stage, go: Routes, rules: Rules) -> None:
        super().__init__(stage)
        self._go = go
        self.focus = int(rules.two_way)
        self._tab = _TABS[self.focus]

    def buttons(self) -> list[Button]:
        layout = self.layout
        tabs = choices(
            layout, layout.box(590, 32, 560, 50), {tab: tab for tab in _TABS}, self._tab, self._choose
        )
        return [
            *tabs,
            self.back_button(),
            Button("Take the lesson", self._go.lesson, layout.box(930, FOOT, 220, 50)),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._tab not in _RULES:
            _draw_controls(canvas)
            return
        for index, picture in enumerate(_RULES[self._tab]):
            _draw_picture(canvas, picture, LEFT + index % 3 * 372, 106 + index // 3 * 278)

    def _choose(self, tab: str) -> None:
        self._tab = tab


def _draw_picture(canvas: Canvas, picture: _Picture, left: int, top: int) -> None:
    layout, theme = canvas.layout, canvas.theme
    canvas.box(layout.box(left, top, 356, 264), theme.panel, 14)
    canvas.text(picture.title, layout.at(left + 20, top + 30), 23, GOLD, weight="Bold")
    size = layout.px(64), layout.px(92)
    x = left + 20.0
    for word in picture.cards.split():
        if word == "…":
            canvas.text(word, layout.at(x + 12, top + 100), 26, anchor="center")
            x += 32
            continue
        if word.startswith("["):
            takes = (
                TWOS if word == "[2]" else tuple(Card.parse(name) for name in word[1:-1].split(",") if name)
            )
            image = gap_art.gap(canvas, takes, size, lit=bool(takes))
        else:
            card = Card.parse(word.lstrip("*"))
            image = card_art.face(
                card, size, theme.home_paper if "*" in word else WHITE, canvas.inks[card.suit]
            )
        canvas.image(image, layout.at(x, top + 58), "topleft")
        x += 71
    canvas.paragraph(picture.caption, layout.box(left + 20, top + 164, 320, 96), 20, theme.text)


def _draw_controls(canvas: Canvas) -> None:
    layout, rows = canvas.layout, len(_CONTROLS) // 2
    canvas.box(layout.box(LEFT, 106, WIDTH, 542), canvas.theme.panel, 14)
    for index, (keys, meaning) in enumerate(_CONTROLS.items()):
        x, y = LEFT + 30 + index // rows * 560, 148 + index % rows * 52
        canvas.text(keys, layout.at(x, y), 20, GOLD, weight="Bold")
        canvas.text(meaning, layout.at(x + (130 if index // rows else 185), y), 20, weight="Regular")
    note = "On a Mac, Cmd stands for Ctrl. You can also drop a file on the window."
    canvas.text(note, layout.at(600, 616), 18, canvas.theme.soft_text, "center", "Regular")
