"""What a key cap shows: the key or the gamepad's button, whichever the player used last."""

from enum import Enum, auto

from gaps.ui.widgets.commands import Action, key_label


class Device(Enum):
    KEYS = auto()  # and the mouse
    GAMEPAD = auto()
    TOUCH = auto()


# A button yields the first of its actions that the scene offers, or else the first of all.
PAD_ACTIONS = {
    "left": (Action.LEFT, Action.STEP_BACK),
    "right": (Action.RIGHT, Action.STEP_ON),
    "up": (Action.UP,),
    "down": (Action.DOWN,),
    "look left": (Action.READ_GAPS,),
    "look right": (Action.READ_MOVES,),
    "look up": (Action.READ_STATE,),
    "look down": (Action.READ_AGAIN,),
    "LB": (Action.PREVIOUS,),
    "RB": (Action.NEXT,),
    "A": (Action.OK, Action.PICK_CARD, Action.PLAY_HINT),
    "B": (Action.BACK, Action.MENU),
    "X": (Action.UNDO, Action.UNDO_EDIT),
    "Y": (Action.HINT, Action.REVEAL, Action.ERASE),
    "LT": (Action.REDEAL, Action.END_GAME, Action.EXTRA_REDEAL, Action.RETRY, Action.EARLIER),
    "RT": (Action.POWER, Action.NUDGE, Action.LATER, Action.FIND_BETTER, Action.PACE),
    "L3": (Action.REDO,),
    "R3": (Action.FINISH, Action.TAKE_BACK, Action.WATCH),
    "Start": (Action.PAUSE, Action.MENU),
    "Select": (Action.LIST_COMMANDS, Action.TOOLS),  # its list has the tools in it
}
_PAD_CAPS = {action: button for button, actions in PAD_ACTIONS.items() for action in actions}
_ARROWS = ("left", "right")


class _Current:
    device = Device.KEYS


def use(device: Device) -> None:
    _Current.device = device


def device() -> Device:
    return _Current.device


def cap(action: Action | None) -> str:
    """Nothing, if the device has no short way to it."""
    if not action or _Current.device is Device.TOUCH:
        return ""
    if _Current.device is Device.GAMEPAD and action.keys[0] not in _ARROWS:
        return _PAD_CAPS.get(action, "")
    return key_label(action.keys[0])
