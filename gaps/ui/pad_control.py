"""What a gamepad's buttons do. They press the keys of actions, so no scene knows of a gamepad."""

from gaps.ui.shell.stack import SceneStack
from gaps.ui.system.keyboard import ARROWS
from gaps.ui.widgets.caps import PAD_ACTIONS
from gaps.ui.widgets.commands import Action, Command

_KEYS = {**{arrow: arrow for arrow in ARROWS}, "LB": "shift+tab", "RB": "tab", "A": "enter", "B": "esc"}
READING_KEYS = {"look left": "5", "look right": "6", "look up": "7", "look down": "0"}
_ANY_KEY = "gamepad"  # no action has it, but it skips a show or takes over a game


def key_for(button: str, stage: SceneStack) -> str:
    actions = PAD_ACTIONS.get(button, ())
    if stage.front.is_fleeting and button not in _KEYS:
        return actions[0].keys[0] if actions else _ANY_KEY
    offered = {command.action for command in stage.front.commands()}
    return next((action.keys[0] for action in actions if action in offered), _KEYS.get(button, _ANY_KEY))


def pause(stage: SceneStack) -> None:
    """Or resume. Unlike its key, it does not first put a selected card down."""
    _skip_show(stage)
    if menus := [command for command in stage.front.commands() if command.action is Action.MENU]:
        menus[0].run()
    else:
        stage.front.key(Action.BACK.keys[0] if stage.front.is_overlay else _ANY_KEY)


def list_commands(stage: SceneStack, everywhere: list[Command]) -> None:
    from gaps.ui.scenes.command_list import CommandListScene

    _skip_show(stage)
    if isinstance(stage.front, CommandListScene):
        stage.pop()
    else:
        stage.push(CommandListScene(stage, everywhere))


def _skip_show(stage: SceneStack) -> None:
    if stage.front.is_fleeting:
        stage.front.key(_ANY_KEY)
