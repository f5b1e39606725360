"""Each action with a key, declared once. Buttons, the keyboard and the help page all read this table."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from gaps.language import later, tr


class Command(NamedTuple):
    """An action as it stands now."""

    label: str
    keys: tuple[str, ...]  # a button shows the first
    run: Callable[[], object]
    enabled: bool = True  # if not it still runs, and can say why
    urged: bool = False  # it is the thing to do next

    def after(self, first: Callable[[], object]) -> "Command":
        """The same, once something else is done, such as closing the panel that it is on."""

        def run() -> None:
            first()
            self.run()

        return self._replace(run=run)


class Action(Enum):
    HINT = later("Hint"), ("h",), later("Hint: the next move")
    NUDGE = later("Nudge"), ("g",), later("Nudge: only the goal, then the gap")
    PLAY_HINT = later("Play"), ("enter",), ""
    SHOW_ME = later("Show me"), ("s",), later("Show me: the game plays itself")
    FINISH = later("Finish"), ("f",), later("Finish, when only obvious moves are left")
    TAKE_BACK = later("Take me back"), ("b",), later("Take me back, when the coach offers it")
    TOOLS = later("Tools"), ("t",), later("Tools to think with")
    PIN = later("Pin a card"), ("p",), later("Pin a card, to see what blocks it")
    SUIT = later("Light a suit"), ("l",), later("Light one suit")
    BOOKMARK = later("Set a bookmark"), ("k",), later("Set a bookmark, or go back to it")
    COACH = later("Coach"), ("c",), later("Coach on or off")
    OWN_REDEAL = later("Enter my redeal"), ("e",), ""
    UNDO = later("Undo"), ("u", "ctrl+z"), later("Undo")
    REDO = later("Redo"), ("y", "ctrl+y", "ctrl+shift+z"), later("Redo")
    REDEAL = later("Redeal"), ("r",), later("Redeal")
    NEW_GAME = later("New game"), ("n", "ctrl+n"), later("New game")
    AGAIN = later("Same deal"), ("a",), ""
    REVIEW = later("Review"), ("v",), ""
    MENU = later("Menu"), ("esc",), later("Pause")
    BACK = later("Back"), ("esc",), ""
    COPY = later("Copy this game"), ("ctrl+c",), later("Copy this game as text")
    PASTE = later("Paste a game"), ("ctrl+v",), later("Paste a game, a table or a deal number")
    MUTE = later("Mute"), ("m",), later("Mute")
    FULL_SCREEN = later("Full screen"), ("f11",), later("Full screen")
    SPEECH = later("Speech"), ("f2",), later("Speech on or off")
    HELP = later("How to play"), ("f1",), ""
    QUIT = later("Quit"), ("ctrl+q",), ""

    def __init__(self, label: str, keys: tuple[str, ...], meaning: str) -> None:
        self.label = label
        self.keys = keys
        self.meaning = meaning  # its line on the help page, if it has one

    def does(
        self, run: Callable[[], object], enabled: bool = True, urged: bool = False, label: str = ""
    ) -> Command:
        return Command(label or tr(self.label), self.keys, run, enabled, urged)


_KEY_NAMES = {
    "left": "←",
    "right": "→",
    "pgup": later("PgUp"),
    "pgdn": later("PgDn"),
    "enter": later("Enter"),
    "ctrl": later("Ctrl"),
    "shift": later("Shift"),
    "esc": later("Esc"),
}


def key_label(key: str) -> str:
    return "+".join(
        tr(_KEY_NAMES[part]) if part in _KEY_NAMES else part.capitalize() for part in key.split("+")
    )
