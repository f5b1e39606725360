"""The settings."""

from functools import partial

from gaps.core.cards import Card
from gaps.store.settings import Settings
from gaps.ui.render import card_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.menus.page import LEFT, Page
from gaps.ui.shell.scene import Stage
from gaps.ui.style.theme import THEMES, WHITE
from gaps.ui.widgets.buttons import Button, choices, switch

_RIGHT, _COLUMN = 620, 530
_SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.6: "Quick", 2.5: "Very quick"}
_VOLUMES = {0.0: "Off", 0.2: "Quiet", 0.45: "Soft", 0.7: "Normal", 1.0: "Loud"}
_AIDS = (
    ("mark_movable", "Mark movable cards", "They are lifted, white and edged in orange"),
    ("mark_neighbours", "Mark neighbours in suit", "Point at a card to find the ones below and above it"),
    ("preview_gap", "Look one move ahead", "Point at a movable card to see what its gap would take"),
    ("mark_last_move", "Mark the last move", "A ring where the card was, and a bead where it is"),
    ("coach", "Coach", "Says whether you can still win this round; counts as help"),
)
_SAMPLES = ("QC", "7D", "KH", "TS")


class SettingsScene(Page):
    heading = "Settings"

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self._settings = settings

    def buttons(self) -> list[Button]:
        layout, settings = self.layout, self._settings
        themes = {name: theme.title for name, theme in THEMES.items()}
        volume = 0.0 if settings.muted else settings.volume
        box = layout.box
        return [
            *choices(
                layout,
                box(LEFT, 134, _COLUMN, 50),
                themes,
                settings.theme,
                partial(setattr, settings, "theme"),
            ),
            self._switch(
                "four_colours", "Four-colour deck", "Each suit has its own ink", (LEFT, 202, 290, 72)
            ),
            *choices(
                layout,
                box(LEFT, 324, _COLUMN, 50),
                _SPEEDS,
                settings.speed,
                partial(setattr, settings, "speed"),
            ),
            self._switch(
                "reduced_motion",
                "Reduced motion",
                "No sliding, shaking or confetti",
                (LEFT, 392, _COLUMN, 68),
            ),
            *choices(layout, box(LEFT, 510, _COLUMN, 50), _VOLUMES, volume, self._set_volume),
            switch("Full screen", settings, "full_screen", box(LEFT, 578, _COLUMN, 54)),
            *(self._switch(*aid, (_RIGHT, 134 + row * 82, _COLUMN, 70)) for row, aid in enumerate(_AIDS)),
            self.back_button(),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout = canvas.layout
        headings = (
            ("TABLE", LEFT, 116),
            ("ANIMATION", LEFT, 306),
            ("VOLUME", LEFT, 492),
            ("HELP TO THINK", _RIGHT, 116),
        )
        for heading, x, y in headings:
            canvas.text(heading, layout.at(x, y), 15, canvas.theme.soft_text)
        for index, card in enumerate(map(Card.parse, _SAMPLES)):
            face = card_art.face(card, (layout.px(51), layout.px(72)), WHITE, canvas.inks[card.suit])
            canvas.image(face, layout.at(356 + index * 57.6, 202), "topleft")

    def _switch(self, name: str, label: str, detail: str, area: tuple[int, int, int, int]) -> Button:
        return switch(label, self._settings, name, self.layout.box(*area), detail)

    def _set_volume(self, volume: float) -> None:
        self._settings.muted = not volume
        if volume:
            self._settings.volume = volume
            self.stage.sound("home-5")
