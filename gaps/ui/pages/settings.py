"""The settings, a tab at a time."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from gaps.language import languages, tr, translatable
from gaps.ui.pages import saved_data
from gaps.ui.pages.about import AboutScene
from gaps.ui.pages.page import LEFT, TOP, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import THEMES
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, choices, switch
from gaps.ui.widgets.card_strip import draw_strip


class _Row(NamedTuple):
    """A switch for a setting, a choice of its values, or a button that runs a function."""

    acts_on: str | Callable[[Shell], object]
    label: str
    detail: str = ""
    values: Mapping[Any, str] = {}  # each with its name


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
_TABS = {
    translatable("Table"): (
        _Row("theme", translatable("Colour"), values={name: theme.title for name, theme in THEMES.items()}),
        _Row("four_colours", translatable("Four-colour deck"), translatable("Each suit has its own ink")),
        _Row("larger_text", translatable("Larger text"), translatable("Wherever there is room for it")),
        _Row("hide_clock", translatable("Hide the clock"), translatable("Your time is still kept")),
        _Row("hide_score", translatable("Hide the score"), translatable("You see it when the game ends")),
        _Row("full_screen", translatable("Full screen"), translatable("F11 does the same")),
    ),
    translatable("Aids"): (
        _Row(
            "mark_movable",
            translatable("Mark movable cards"),
            translatable("They are lifted and edged in orange"),
        ),
        _Row(
            "preview_gap",
            translatable("Look ahead"),
            translatable("Rest the pointer on a card or a gap to see what comes next"),
        ),
        _Row(
            "preview_whole",
            translatable("Look all the way"),
            translatable("Follow a gap beyond its next three moves"),
        ),
        _Row(
            "mark_neighbours",
            translatable("Mark neighbours in suit"),
            translatable("Point at a card to outline the next one down and up"),
        ),
        _Row(
            "mark_last_move",
            translatable("Mark the last move"),
            translatable("A ring where the card was, and a bead where it is"),
        ),
        _Row(
            "coach",
            translatable("Coach"),
            translatable("Speaks up when a move hurts your chances; counts as help"),
        ),
    ),
    translatable("Sound and motion"): (
        _Row("volume", translatable("Sounds"), values=_VOLUMES),
        _Row("music_volume", translatable("Music"), values=_VOLUMES),
        _Row("speed", translatable("Animation"), values=_SPEEDS),
        _Row(
            "reduced_motion", translatable("Reduced motion"), translatable("No sliding, shaking or confetti")
        ),
    ),
    translatable("Language and speech"): (
        _Row("language", translatable("Language"), values={"": translatable("As the system"), **languages()}),
        _Row(
            "local_courts",
            translatable("Local court letters"),
            translatable("B D K in German, and V D R in French"),
        ),
        _Row(
            "speech",
            translatable("Speech"),
            translatable("Through your screen reader or the system’s voice; F2 does the same"),
        ),
    ),
    translatable("Progress"): (
        _Row(
            "hide_rating",
            translatable("Hide the puzzle rating"),
            translatable("Puzzles are still chosen for your level"),
        ),
        _Row(
            saved_data.export,
            translatable("Export"),
            translatable("Write all your progress to one file, for another computer"),
        ),
        _Row(
            saved_data.choose_file,
            translatable("Import"),
            translatable("Add the progress in such a file to what is here"),
        ),
        _Row(
            saved_data.choose_backup,
            translatable("Restore a backup"),
            translatable("Go back to an earlier state, or undo an import"),
        ),
        _Row(
            saved_data.ask_to_start_afresh,
            translatable("Start afresh"),
            translatable("Set your progress aside, and begin again"),
        ),
    ),
}


class SettingsScene(Page):
    """The tabs at the left, over a few cards that show the deck, and the chosen tab's rows."""

    heading = translatable("Settings")
    host = portrait.Portrait("stars", "JC")
    _tab = next(iter(_TABS))

    def buttons(self) -> list[Button]:
        tabs, area = {tab: tr(tab) for tab in _TABS}, self.layout.box(LEFT, TOP, 280, 342)
        return [
            *choices(self.layout, area, tabs, self._tab, self._show, columns=1),
            *(button for row, area in self._placed_rows() for button in self._controls(row, area)),
            *self.foot(Button(tr("About"), lambda: self.shell.push(AboutScene(self.shell)))),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        draw_strip(canvas, "JS QH KC 7D", canvas.layout.box(LEFT, 480, 280, 92))
        for row, area in self._placed_rows():
            if row.values:
                above = area.left, area.top - canvas.layout.px(16)
                canvas.text(tr(row.label), above, 17, canvas.theme.soft_text, widest=area.width)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.shell.dissolve()

    def _placed_rows(self) -> Iterator[tuple[_Row, Rect]]:
        for index, row in enumerate(_TABS[self._tab]):
            caption, height = (26, 50) if row.values else (0, 76)
            yield row, self.layout.box(370, TOP + 90 * index + caption, 780, height)

    def _controls(self, row: _Row, area: Rect) -> list[Button]:
        """Return a row's button, switch or choices."""
        setting, label = row.acts_on, tr(row.label)
        if callable(setting):
            return [Button(label, partial(setting, self.shell), area, detail=tr(row.detail))]
        if not row.values:
            return [switch(label, self.settings, setting, area, tr(row.detail))]
        chosen = 0.0 if row.values is _VOLUMES and self.settings.muted else getattr(self.settings, setting)
        choose = self._set_volume if row.values is _VOLUMES else partial(setattr, self.settings)
        labels = {value: tr(name) for value, name in row.values.items()}
        return choices(self.layout, area, labels, chosen, partial(choose, setting), label)

    def _set_volume(self, setting: str, level: float) -> None:
        """Set a volume. Muted, both rows show Off, and only the one that is turned up comes back."""
        settings = self.settings
        if settings.muted and level:
            settings.muted, settings.volume, settings.music_volume = False, 0.0, 0.0
        setattr(settings, setting, level)
        if setting == "volume" and level:
            self.shell.sound("home-5")
