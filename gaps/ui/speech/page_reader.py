"""Reads a menu, a page or a panel, and puts buttons into words."""

from collections.abc import Iterable

from gaps.language import tr, translatable
from gaps.ui.shell.scene import Scene
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, Style
from gaps.ui.widgets.commands import Action

_SETTLING = 0.2  # seconds: words that are still changing by themselves are not worth saying
_FEW_LINES = 2
_STATES = {
    Style.DIM: translatable("unavailable"),
    Style.CHOSEN: translatable("chosen"),
    Style.SWITCH_ON: translatable("on"),
    Style.SWITCH_OFF: translatable("off"),
}
_ARROWS = {"←": translatable("left arrow"), "→": translatable("right arrow")}


class PageReader:
    """Reads a scene by its `read_out` and its buttons."""

    is_table = False

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._said_lines: list[str] = []
        self._said_focus: tuple[int | None, str] = (None, "")
        self._seen, self._unsettled = self._lines(), 0.0

    def close(self) -> None:
        """Stop following the scene."""

    def has_moved(self) -> bool:
        """Return whether a card has moved since `events` was last called."""
        return False

    def events(self, has_acted: bool) -> list[str]:
        """Return what has happened in the game since the last call."""
        return []

    def search(self, character: str) -> str:
        """Take the next character of a search for a card, and answer. With no search, return nothing."""
        return ""

    def news(self, seconds: float, has_acted: bool) -> list[str]:
        """Return what has changed since the last call. `has_acted` is true just after a key or a click."""
        lines = self._lines()
        self._unsettled = _SETTLING if lines != self._seen and not has_acted else self._unsettled - seconds
        self._seen = lines
        if (self._unsettled > 0 and not has_acted) or not self.scene.buttons():  # or a show is still running
            return []
        news = []
        if self._unsettled <= 0:
            fresh = [line for line in lines if line not in self._said_lines]
            news, self._said_lines = (fresh if len(fresh) <= _FEW_LINES else lines), lines
        focus = self.scene.focus, self.focus()
        if focus != self._said_focus or len(news) > _FEW_LINES:
            news = [*(line for line in news if not focus[1].startswith(line)), focus[1]]
        self._said_focus = focus
        return news

    def read(self, action: Action) -> list[str]:
        """Return the answer to a reading key, or nothing if the action is not one here."""
        if action is Action.READ_STATE:
            return self.state()
        return self.controls() if action is Action.READ_CONTROLS else []

    def focus(self) -> str:
        """Return the words for what the keys would act on."""
        button = self.scene.focused_button()
        return describe(button) if button else ""

    def state(self) -> list[str]:
        """Return all that there is to know of the scene."""
        return [*self._lines(), self.focus()]

    def controls(self) -> list[str]:
        """Return the words for each thing that can be done here."""
        return list(dict.fromkeys(describe(button._replace(detail="")) for button in self.scene.buttons()))

    def _lines(self) -> list[str]:
        return list(filter(None, self.scene.read_out()))


def describe(button: Button) -> str:
    """Return a button's name, its state, its key and its detail."""
    state = tr(_STATES[button.style]) if button.style in _STATES else ""
    if way := caps.cap(button.action):
        way = tr(_ARROWS[way]) if way in _ARROWS else way
        way = tr("key {key}", key=way) if caps.device() is caps.Device.KEYS else tr("button {name}", name=way)
    return as_speech([", ".join(filter(None, (button.name or button.label, state, way))), button.detail])


def how_to_steer() -> str:
    """Return how the cursor is moved at a table, with the device in use."""
    if caps.device() is caps.Device.GAMEPAD:
        return tr(
            "The pad moves the cursor, and A plays. LB and RB go to the cards that can move."
            " The right stick reads."
        )
    return tr("Arrows move the cursor, and Enter clicks. Tab goes to the next card that can move.")


def as_speech(parts: Iterable[str]) -> str:
    """Join parts so that the voice pauses after each, and does not read a raised dot out by name."""
    lines = (line.replace(" · ", ", ").strip() for part in parts for line in part.split("\n"))
    return " ".join(
        line if line.endswith((".", "!", "?", "…", ":")) else f"{line}." for line in lines if line
    )
