"""Every action, declared once. Devices yield them, scenes receive them, and buttons show their keys."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from gaps.language import tr, translatable


class Command(NamedTuple):
    """An action as a scene offers it now, with the function that carries it out."""

    label: str
    run: Callable[[], object]
    enabled: bool = True  # if not it still runs, and can say why
    primary: bool = False  # it is the thing to do next
    action: "Action | None" = None  # without one, only its button leads to it

    def after(self, first: Callable[[], object]) -> "Command":
        """Return the same command, run once something else is done, such as closing its panel."""

        def run() -> None:
            first()
            self.run()

        return self._replace(run=run)


Tool = tuple[Command, str]  # with a line on what it does, for the tray


class Action(Enum):
    """Something that the player can ask for: its label, its keys, and its line on the help page.

    A button shows the first key. Actions may share a key: see `action_for_key`.
    """

    # Every scene receives these, without offering them
    LEFT = "", ("left",), ""
    RIGHT = "", ("right",), ""
    UP = "", ("up",), ""
    DOWN = "", ("down",), ""
    NEXT = "", ("tab",), ""
    PREVIOUS = "", ("shift+tab",), ""
    BACKSPACE = "", ("backspace",), ""
    OK = translatable("OK"), ("enter",), ""
    BACK = translatable("Back"), ("esc",), ""
    OTHER = "", (), ""  # any other key, which still skips a show

    # A gamepad's own
    PAUSE = translatable("Pause"), (), ""
    LIST_COMMANDS = translatable("What you can do here"), (), ""

    # With speech on
    READ_ROW_A = "", ("1",), translatable("1 to 4: read a row")
    READ_ROW_B = "", ("2",), ""
    READ_ROW_C = "", ("3",), ""
    READ_ROW_D = "", ("4",), ""
    READ_GAPS = "", ("5",), translatable("5: the gaps")
    READ_MOVES = "", ("6",), translatable("6: the moves")
    READ_STATE = "", ("7",), translatable("7: the state of the game, or the whole page")
    READ_CONTROLS = "", ("8",), translatable("8: what you can do here")
    READ_HELP = "", ("9",), translatable("9: this help")
    READ_AGAIN = "", ("0",), translatable("0: say that again")
    FIND_CARD = "", ("/",), translatable("Slash, then a rank and a suit: find a card")

    # At a table
    HINT = translatable("Hint"), ("h",), translatable("Hint: the next move")
    NUDGE = translatable("Nudge"), ("g",), translatable("Nudge: only the goal, then the gap")
    PLAY_HINT = translatable("Play"), ("enter",), ""
    SHOW_ME = translatable("Show me"), ("s",), translatable("Show me: the game plays itself")
    FINISH = translatable("Finish"), ("f",), translatable("Finish, when only obvious moves are left")
    TAKE_BACK = translatable("Take me back"), ("b",), translatable("Take me back, when the coach offers it")
    TOOLS = translatable("Tools"), ("t",), translatable("Tools to think with")
    PIN = translatable("Pin a card"), ("p",), translatable("Pin a card, to see what blocks it")
    LESSON = translatable("Take the lesson"), ("l",), ""
    COACH = translatable("Coach"), ("c",), translatable("Coach on or off")
    OWN_REDEAL = translatable("Enter my redeal"), ("e",), ""
    UNDO = translatable("Undo"), ("u", "ctrl+z"), translatable("Undo")
    REDO = translatable("Redo"), ("y", "ctrl+y", "ctrl+shift+z"), translatable("Redo")
    REDEAL = translatable("Redeal"), ("r",), translatable("Redeal")
    END_GAME = translatable("End game"), ("r",), ""
    EXTRA_REDEAL = translatable("One more redeal"), ("r",), ""
    RETRY = translatable("Play again"), ("r",), ""
    POWER = translatable("Use a power"), ("x",), translatable("Use a power, in the arcade")
    NEW_GAME = translatable("New game"), ("n", "ctrl+n"), translatable("New game")
    AGAIN = translatable("Play again"), ("a",), ""
    REVIEW = translatable("Review"), ("v",), ""
    MENU = translatable("Menu"), ("esc",), translatable("Pause")
    COPY = translatable("Copy this game"), ("ctrl+c",), translatable("Copy this game as text")
    PASTE = translatable("Paste a game"), ("ctrl+v",), translatable("Paste a game, a table or a deal number")
    MUTE = translatable("Mute"), ("m",), translatable("Mute")
    FULL_SCREEN = translatable("Full screen"), ("f11",), translatable("Full screen")
    SPEECH = translatable("Speech"), ("f2",), translatable("Speech on or off")
    HELP = translatable("How to play"), ("f1",), ""
    QUIT = translatable("Quit"), ("ctrl+q",), ""
    TITLE = translatable("Main menu"), ("t",), ""
    COPY_RESULT = translatable("Copy result"), ("c",), ""

    # The arcade's choice of perks
    TAKE_FIRST = translatable("Choose a perk"), ("1",), ""
    TAKE_SECOND = translatable("Choose a perk"), ("2",), ""
    TAKE_THIRD = translatable("Choose a perk"), ("3",), ""

    # The title and its pages
    CONTINUE = translatable("Continue"), ("c",), ""
    ARCADE = translatable("Arcade"), ("a",), ""
    CLASSIC = translatable("Classic"), ("g",), ""
    DAILY = translatable("Daily"), ("d",), ""
    PUZZLES = translatable("Puzzles"), ("p",), ""
    RATED_PUZZLE = translatable("Rated puzzle"), ("r",), ""
    COMEBACK = translatable("Second chance"), ("c",), ""
    NUMBER = translatable("Deal number"), ("e",), ""
    OWN_TABLE = translatable("Your own table"), ("t",), ""
    EARLIER = translatable("Earlier"), ("pgup",), ""
    LATER = translatable("Later"), ("pgdn",), ""

    # The review, and a watched run
    STEP_BACK = translatable("Previous"), ("left", "pgup", "u"), translatable("One move back")
    STEP_ON = translatable("Next"), ("right", "pgdn"), translatable("One move on")
    TO_START = translatable("To the start"), ("home",), translatable("To the start")
    TO_END = translatable("To the end"), ("end",), translatable("To the end")
    WATCH = translatable("Watch"), ("w",), translatable("Watch the game, or stop")
    FIND_BETTER = translatable("Next mistake"), ("f",), translatable("Go to the next costly move")
    REVEAL = (
        translatable("Better move"),
        ("h",),
        translatable("Show the better move, and what follows from each"),
    )
    PRACTISE = (
        translatable("Practise this"),
        ("i",),
        translatable("Open the chapter that teaches the better move"),
    )
    PLAY_ON = translatable("Play on from here"), ("p",), translatable("Play on from here")
    PACE = translatable("Faster"), ("f",), translatable("Faster or slower")

    # The table editor, where letters are typed
    UNDO_EDIT = translatable("Undo"), ("ctrl+z",), translatable("Undo")
    MAKE_ROOM = (
        translatable("Make room"),
        ("ctrl+right", "insert"),
        translatable("Move the cards from here one cell on"),
    )
    CLOSE_UP = translatable("Close up"), ("ctrl+left",), translatable("Take this cell out, and close up")
    PICK_CARD = (
        translatable("Choose a card"),
        ("ctrl+down",),
        translatable("Choose this cell’s card from the tray"),
    )
    ERASE = translatable("Empty the cell"), ("delete",), translatable("Empty the cell")

    def __init__(self, label: str, keys: tuple[str, ...], meaning: str) -> None:
        self.label = label
        self.keys = keys
        self.meaning = meaning

    def does(
        self, run: Callable[[], object], enabled: bool = True, primary: bool = False, label: str = ""
    ) -> Command:
        """Return the command by which a scene offers this action."""
        return Command(label or tr(self.label), run, enabled, primary, self)


ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
TABS = {Action.NEXT: 1, Action.PREVIOUS: -1}
CONFIRMING = (Action.OK, Action.PLAY_HINT)  # all that Enter or A can be at a table
CANCELLING = (Action.BACK, Action.MENU)  # and Esc or B
READING_A_TABLE = (
    *(Action.READ_ROW_A, Action.READ_ROW_B, Action.READ_ROW_C, Action.READ_ROW_D),
    *(Action.READ_GAPS, Action.READ_MOVES, Action.FIND_CARD),
)
READING_ANYWHERE = (Action.READ_STATE, Action.READ_CONTROLS, Action.READ_HELP, Action.READ_AGAIN)
TAKING_A_PERK = (Action.TAKE_FIRST, Action.TAKE_SECOND, Action.TAKE_THIRD)

_KEY_NAMES = {
    "left": "←",
    "right": "→",
    "pgup": translatable("PgUp"),
    "pgdn": translatable("PgDn"),
    "enter": translatable("Enter"),
    "ctrl": translatable("Ctrl"),
    "shift": translatable("Shift"),
    "esc": translatable("Esc"),
    "home": translatable("Home"),
    "end": translatable("End"),
    "insert": translatable("Ins"),
    "delete": translatable("Del"),
}


def action_for_key(key: str, offered: Iterable[Action]) -> Action:
    """Return the first action on offer that has this key, or else the first that is declared with it."""
    return next((action for action in (*offered, *Action) if key in action.keys), Action.OTHER)


def key_label(key: str) -> str:
    """Return a key's name as it is shown to the player."""
    return "+".join(
        tr(_KEY_NAMES[part]) if part in _KEY_NAMES else part.capitalize() for part in key.split("+")
    )
