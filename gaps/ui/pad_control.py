"""What a gamepad's buttons do. They press the keys of actions, so no scene knows of a gamepad."""

from gaps.ui.shell.stack import SceneStack
from gaps.ui.system.keyboard import ARROWS
from gaps.ui.widgets.caps import PAD_ACTIONS
from gaps.ui.widgets.commands import Action, Command

_KEYS = {**{arrow: arrow for arrow in ARROWS}, "LB": "shift+tab", "RB": "tab", "A": "enter", "B": "esc"}
READING_KEYS = {"look left": "5", "look right": "6", "look up": "7", "look down": "0"}
_ANY_KEY = "gamepad"  # no action has it, but it skips a show or takes over a game


def key_for(button: str, shell: SceneStack) -> str:
    actions = PAD_ACTIONS.get(button, ())
    if shell.front.is_interlude and button not in _KEYS:
        return actions[0].keys[0] if actions else _ANY_KEY
    offered = {command.action for command in shell.front.commands()}
    return next((action.keys[0] for action in actions if action in offered), _KEYS.get(button, _ANY_KEY))


def pause(shell: SceneStack) -> None:
    """Or resume. Unlike its key, it does not first put a selected card down."""
    _skip_show(shell)
    if menus := [command for command in shell.front.commands() if command.action is Action.MENU]:
        menus[0].run()
    else:
        shell.front.key(Action.BACK.keys[0] if shell.front.is_overlay else _ANY_KEY)


def list_commands(shell: SceneStack, everywhere: list[Command]) -> None:
    from gaps.ui.scenes.command_list import CommandListScene

    _skip_show(shell)
    if isinstance(shell.front, CommandListScene):
        shell.pop()
    else:
        shell.push(CommandListScene(shell, everywhere))


def _skip_show(shell: SceneStack) -> None:
    if shell.front.is_interlude:
        shell.front.key(_ANY_KEY)
