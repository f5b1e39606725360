"""The settings, a tab at a time."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from gaps.core.cards import Card
from gaps.language import languages, tr, translatable
from gaps.ui.pages import saved_data
from gaps.ui.pages.about import AboutScene
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.render import card_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import THEMES, WHITE
from gaps.ui.widgets.buttons import Button, Style, choices, switch, tile

_TOP, _TABS_WIDTH = 116, 280
_ROWS_LEFT, _ROWS_WIDTH = 380, 770
_SWITCH, _CAPTION, _CHOICE, _SPACE = 68, 26, 50, 14
_SPEEDS = {
    0.6: translatable("Slow"),
    1.0: translatable("Normal"),
    1.6: translatable("Quick"),
    2.5: translatable("Very quick"),
}
_VOLUMES = {
    0.0: translatable("Off"),
    0.2: translatable("Quiet"),
    0.45: translatable("Soft"),
    0.7: translatable("Normal"),
    1.0: translatable("Loud"),
}
_SAMPLES = ("JS", "QH", "KC", "7D")


class _Tab(Enum):
    TABLE = translatable("Table")
    AIDS = translatable("Help to think")
    SOUND = translatable("Sound and motion")
    LANGUAGE = translatable("Language and speech")
    PROGRESS = translatable("Progress")


class _Switch(NamedTuple):
    setting: str
    label: str
    detail: str


class _Errand(NamedTuple):
    label: str
    detail: str
    run: Callable[[Shell], object]


class _Choice(NamedTuple):
    caption: str
    labels: Mapping[Any, str]
    chosen: object
    choose: Callable[[Any], object]


_Row = _Switch | _Errand | _Choice


class SettingsScene(Page):
    heading = translatable("Settings")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab = _Tab.TABLE

    def buttons(self) -> list[Button]:
        box = self.layout.box
        tabs = [
            Button(
                tr(tab.value),
                partial(self._show, tab),
                style=Style.CHOSEN if tab is self._tab else Style.PLAIN,
            )
            for tab in _Tab
        ]
        buttons = tile(self.layout, box(LEFT, _TOP, _TABS_WIDTH, 342), tabs, columns=1)
        for row, area in self._placed_rows():
            if isinstance(row, _Switch):
                buttons.append(switch(row.label, self.settings, row.setting, area, row.detail))
            elif isinstance(row, _Errand):
                buttons.append(Button(row.label, partial(row.run, self.shell), area, detail=row.detail))
            else:
                buttons += choices(self.layout, area, row.labels, row.chosen, row.choose, row.caption)
        about = partial(self.shell.push, AboutScene(self.shell))
        return [
            *buttons,
            self.back_button(),
            Button(tr("About"), about, box(LEFT + WIDTH - 150, FOOT, 150, 50)),
        ]

    def read_out(self) -> list[str]:
        return [tr(self.heading)]  # each caption is said with its controls

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout = canvas.layout
        for row, area in self._placed_rows():
            if isinstance(row, _Choice):
                above = area.left, area.top - layout.px(16)
                canvas.text(row.caption, above, 17, canvas.theme.soft_text, widest=area.width)
        if self._tab in (_Tab.TABLE, _Tab.LANGUAGE):
            for index, card in enumerate(map(Card.parse, _SAMPLES)):
                face = card_art.face(card, (layout.px(64), layout.px(90)), WHITE, canvas.inks[card.suit])
                canvas.image(face, layout.at(LEFT + index * 72, 490), "topleft")

    def _show(self, tab: _Tab) -> None:
        self._tab = tab
        self.shell.dissolve()

    def _placed_rows(self) -> Iterator[tuple[_Row, Rect]]:
        top = _TOP
        for row in self._rows():
            caption, height = (_CAPTION, _CHOICE) if isinstance(row, _Choice) else (0, _SWITCH)
            yield row, self.layout.box(_ROWS_LEFT, top + caption, _ROWS_WIDTH, height)
            top += caption + height + _SPACE

    def _rows(self) -> list[_Row]:
        return {
            _Tab.TABLE: self._table_rows,
            _Tab.AIDS: self._aid_rows,
            _Tab.SOUND: self._sound_rows,
            _Tab.LANGUAGE: self._language_rows,
            _Tab.PROGRESS: self._progress_rows,
        }[self._tab]()

    def _table_rows(self) -> list[_Row]:
        return [
            self._choice(tr("Colour"), "theme", {name: tr(theme.title) for name, theme in THEMES.items()}),
            _Switch("four_colours", tr("Four-colour deck"), tr("Each suit has its own ink")),
            _Switch("larger_text", tr("Larger text"), tr("Wherever there is room for it")),
            _Switch("hide_clock", tr("Hide the clock"), tr("Your time is still kept")),
            _Switch("hide_score", tr("Hide the score"), tr("You see it when the game ends")),
            _Switch("full_screen", tr("Full screen"), tr("F11 does the same")),
        ]

    def _aid_rows(self) -> list[_Row]:
        return [
            _Switch("mark_movable", tr("Mark movable cards"), tr("They are lifted and edged in orange")),
            _Switch(
                "mark_neighbours",
                tr("Mark neighbours in suit"),
                tr("Point at a card to outline the next one down and up"),
            ),
            _Switch(
                "preview_gap",
                tr("Look ahead"),
                tr("Rest the pointer on a card or a gap to see what comes next"),
            ),
            _Switch("preview_whole", tr("Look all the way"), tr("Follow a gap beyond its next three moves")),
            _Switch(
                "mark_last_move",
                tr("Mark the last move"),
                tr("A ring where the card was, and a bead where it is"),
            ),
            _Switch("coach", tr("Coach"), tr("Says whether you can still win this round; counts as help")),
        ]

    def _sound_rows(self) -> list[_Row]:
        settings, volumes = self.settings, {level: tr(name) for level, name in _VOLUMES.items()}
        effects, music = (0.0, 0.0) if settings.muted else (settings.volume, settings.music_volume)
        return [
            _Choice(tr("Sounds"), volumes, effects, partial(self._set_volume, "volume")),
            _Choice(tr("Music"), volumes, music, partial(self._set_volume, "music_volume")),
            self._choice(tr("Animation"), "speed", {speed: tr(name) for speed, name in _SPEEDS.items()}),
            _Switch("reduced_motion", tr("Reduced motion"), tr("No sliding, shaking or confetti")),
        ]

    def _language_rows(self) -> list[_Row]:
        return [
            self._choice(tr("Language"), "language", {"": tr("As the system"), **languages()}),
            _Switch("local_courts", tr("Local court letters"), tr("B D K in German, and V D R in French")),
            _Switch(
                "speech",
                tr("Speech"),
                tr("Through your screen reader or the system’s voice; F2 does the same"),
            ),
        ]

    def _progress_rows(self) -> list[_Row]:
        return [
            _Switch(
                "hide_rating", tr("Hide the puzzle rating"), tr("Puzzles are still chosen for your level")
            ),
            _Errand(
                tr("Export"),
                tr("Write all your progress to one file, for another computer"),
                saved_data.export,
            ),
            _Errand(
                tr("Import"), tr("Add the progress in such a file to what is here"), saved_data.choose_file
            ),
            _Errand(
                tr("Restore a backup"),
                tr("Go back to an earlier state, or undo an import"),
                saved_data.choose_backup,
            ),
            _Errand(
                tr("Start afresh"),
                tr("Set your progress aside, and begin again"),
                saved_data.ask_to_start_afresh,
            ),
        ]

    def _choice(self, caption: str, setting: str, labels: Mapping[Any, str]) -> _Choice:
        settings = self.settings
        return _Choice(caption, labels, getattr(settings, setting), partial(setattr, settings, setting))

    def _set_volume(self, setting: str, level: float) -> None:
        """Muted, both rows show Off, and only the one that is turned up comes back."""
        settings = self.settings
        if settings.muted and level:
            settings.muted, settings.volume, settings.music_volume = False, 0.0, 0.0
        setattr(settings, setting, level)
        if setting == "volume" and level:
            self.shell.sound("home-5")
