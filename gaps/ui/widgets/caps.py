"""What a key cap shows: the key or the gamepad's button, whichever the player used last."""

from collections.abc import Collection
from enum import Enum, auto

import pygame

from gaps.ui.widgets.commands import Action, key_label


class Device(Enum):
    """What the player plays with."""

    KEYS = auto()  # and the mouse
    GAMEPAD = auto()
    TOUCH = auto()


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
    """Holds the device that was used last."""

    device = Device.KEYS


def use(device: Device) -> None:
    """Note the device that the player has just used. Only a mouse has a pointer on show."""
    if device is not _Current.device:
        _Current.device = device
        pygame.mouse.set_visible(device is Device.KEYS)


def device() -> Device:
    """Return the device that the player used last."""
    return _Current.device


def action_for_button(button: str, offered: Collection[Action]) -> Action:
    """Return the first of a gamepad button's actions that is on offer, or else the first of them all."""
    return next((action for action in PAD_ACTIONS[button] if action in offered), PAD_ACTIONS[button][0])


def cap(action: Action | None) -> str:
    """Return the name of the action's key or button, or nothing if the device in use has none."""
    if not action or _Current.device is Device.TOUCH:
        return ""
    if _Current.device is Device.GAMEPAD and action.keys[0] not in _ARROWS:
        return _PAD_CAPS.get(action, "")
    return key_label(action.keys[0])
