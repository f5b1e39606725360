"""Each action with a key, declared once. Buttons, keys, speech and the help page all read this table."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from gaps.language import later, tr


class Command(NamedTuple):
    """An action as it stands now."""

    label: str
    run: Callable[[], object]
    enabled: bool = True  # if not it still runs, and can say why
    urged: bool = False  # it is the thing to do next
    action: "Action | None" = None  # without one, only its button leads to it

    @property
    def keys(self) -> tuple[str, ...]:
        return self.action.keys if self.action else ()

    def after(self, first: Callable[[], object]) -> "Command":
        """The same, once something else is done, such as closing the panel that it is on."""

        def run() -> None:
            first()
            self.run()

        return self._replace(run=run)


class Action(Enum):
    """A label, the keys, of which a button shows the first, and a line for the help page."""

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
    END_GAME = later("End game"), ("r",), ""
    EXTRA_REDEAL = later("One more redeal"), ("r",), ""
    RETRY = later("Play again"), ("r",), ""
    POWER = later("Use a power"), ("x",), later("Use a power, in the arcade")
    NEW_GAME = later("New game"), ("n", "ctrl+n"), later("New game")
    AGAIN = later("Play again"), ("a",), ""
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
    OK = later("OK"), ("enter",), ""
    TITLE = later("Title"), ("t",), ""
    COPY_RESULT = later("Copy result"), ("c",), ""

    # The title and its pages
    CONTINUE = later("Continue"), ("c",), ""
    ARCADE = later("Arcade"), ("a",), ""
    CLASSIC = later("Classic"), ("g",), ""
    DAILY = later("Daily"), ("d",), ""
    PUZZLES = later("Puzzles"), ("p",), ""
    RATED_PUZZLE = later("Rated puzzle"), ("r",), ""
    COMEBACK = later("Second chance"), ("c",), ""
    NUMBER = later("Deal number"), ("e",), ""
    OWN_TABLE = later("Your own table"), ("t",), ""
    EARLIER = later("Earlier"), ("pgup",), ""
    LATER = later("Later"), ("pgdn",), ""

    # The review, and a watched run
    STEP_BACK = later("Back"), ("left", "pgup", "u"), later("One move back")
    STEP_ON = later("Step"), ("right", "pgdn"), later("One move on")
    TO_START = later("To the start"), ("home",), later("To the start")
    TO_END = later("To the end"), ("end",), later("To the end")
    WATCH = later("Watch"), ("w",), later("Watch the game, or stop")
    FIND_BETTER = later("Next mistake"), ("f",), later("Go to the next move that lost")
    REVEAL = later("Better move"), ("h",), later("Show a move that wins")
    PRACTISE = later("Practise this"), ("i",), later("Open the chapter that teaches the better move")
    PLAY_ON = later("Play on from here"), ("p",), later("Play on from here")
    PACE = later("Faster"), ("f",), later("Faster or slower")

    # The table editor, where letters are typed
    UNDO_EDIT = later("Undo"), ("ctrl+z",), later("Undo")
    MAKE_ROOM = later("Make room"), ("ctrl+right", "insert"), later("Move the cards from here one cell on")
    CLOSE_UP = later("Close up"), ("ctrl+left",), later("Take this cell out, and close up")
    PICK_CARD = later("Choose a card"), ("ctrl+down",), later("Choose this cell’s card from the tray")
    ERASE = later("Empty the cell"), ("delete",), later("Empty the cell")

    def __init__(self, label: str, keys: tuple[str, ...], meaning: str) -> None:
        self.label = label
        self.keys = keys
        self.meaning = meaning

    def does(
        self, run: Callable[[], object], enabled: bool = True, urged: bool = False, label: str = ""
    ) -> Command:
        return Command(label or tr(self.label), run, enabled, urged, self)


_KEY_NAMES = {
    "left": "←",
    "right": "→",
    "pgup": later("PgUp"),
    "pgdn": later("PgDn"),
    "enter": later("Enter"),
    "ctrl": later("Ctrl"),
    "shift": later("Shift"),
    "esc": later("Esc"),
    "home": later("Home"),
    "end": later("End"),
    "insert": later("Ins"),
    "delete": later("Del"),
}


def key_label(key: str) -> str:
    return "+".join(
        tr(_KEY_NAMES[part]) if part in _KEY_NAMES else part.capitalize() for part in key.split("+")
    )
