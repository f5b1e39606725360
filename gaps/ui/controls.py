"""Turns what the player does, with whichever device, into actions, text and clicks for the front scene."""

import unicodedata
from collections.abc import Callable

import pygame

from gaps.language import tr
from gaps.ui.scenes.command_list import CommandListScene
from gaps.ui.shell.scene import Scene
from gaps.ui.shell.stack import SceneStack
from gaps.ui.speech.speech import Speech
from gaps.ui.system import gamepad, keyboard, pointer
from gaps.ui.system.window import Window
from gaps.ui.widgets import caps
from gaps.ui.widgets.caps import Device
from gaps.ui.widgets.commands import Action, Command, action_for_key

EVENTS = {
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.MOUSEWHEEL),
    *(*pointer.EVENTS, *gamepad.EVENTS, *gamepad.ECHOES, *gamepad.PLUGGING),
}
_DRAG_THRESHOLD = 9


class Controls:
    def __init__(
        self,
        shell: SceneStack,
        window: Window,
        speech: Speech,
        everywhere: Callable[[], list[Command]],
        acted: Callable[[], None],
    ) -> None:
        """`everywhere` gives the commands that work in every scene. `acted` follows each click or key."""
        self.gamepads = gamepad.Gamepads()
        self._shell, self._window, self._speech = shell, window, speech
        self._everywhere, self._acted = everywhere, acted
        self._key_repeat = keyboard.KeyRepeat()
        self._wheel = pointer.Wheel()
        self._has_greeted_pad = False
        self._typing_key: str | None = None  # the key whose text is on its way
        self._ignores_text = False  # the key that is down has acted already
        caps.use(Device.KEYS)

    @property
    def is_held(self) -> bool:
        """Whether a key or a finger will do something by staying where it is."""
        return bool(self._key_repeat.held) or self._shell.pointer.may_hold

    def let_go(self) -> None:
        self._key_repeat.hold(None)
        self._shell.pointer.cancel_press()

    def update(self, seconds: float) -> None:
        self._wheel.update(seconds)
        pointer, front = self._shell.pointer, self._shell.front
        at = pointer.pressed_at if pointer.may_hold else None
        # A button has nothing to show to a finger that rests on it, so a slow press is still a press.
        if (
            at
            and not any(button.rect.collidepoint(at) for button in front.buttons())
            and pointer.update(seconds)
        ):
            self._shell.redraw()

    def repeat(self, seconds: float) -> None:
        if action := self._key_repeat.due(seconds):
            self._act(action)
            self._shell.redraw()
        self._window.take_text(self._shell.front.takes_typing)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the player has done anything, which a stick that only trembles is not."""
        front = self._shell.front
        if event.type in pointer.EVENTS:
            self._point(event)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.TEXTINPUT and self._window.takes_text and not self._ignores_text:
            self._receive_text(event.text)
        elif event.type == pygame.KEYUP:
            self._key_repeat.hold(None)
            self._ignores_text = False
        elif event.type == pygame.MOUSEWHEEL and (direction := self._wheel.turn(event)):
            front.scroll(direction)
        elif event.type in gamepad.PLUGGING:
            self._plug(event)
        elif event.type in gamepad.EVENTS:
            changes = self.gamepads.changes(event)
            for button, is_down in changes:
                self._key_repeat.hold(None)
                if is_down:
                    self._press_pad(button)
            return bool(changes)
        return event.type not in gamepad.ECHOES

    def _use(self, device: Device) -> None:
        if device is not caps.device():
            caps.use(device)
            pygame.mouse.set_visible(device is Device.KEYS)

    def _point(self, event: pygame.Event) -> None:
        shell = self._shell
        shell.pointer.handle(event, shell.front, self._window.pixel_ratio, shell.layout.px(_DRAG_THRESHOLD))
        if event.type == pygame.MOUSEBUTTONUP:
            self._speech.interrupt()
            self._acted()
        # Other caps give buttons other widths, which must not happen under a press.
        if not shell.pointer.pressed_at and not (shell.pointer.is_finger and shell.pointer.at):
            self._use(Device.TOUCH if shell.pointer.is_finger else Device.KEYS)

    def _key_down(self, event: pygame.Event) -> None:
        key = keyboard.key_name(event)
        self._typing_key, self._ignores_text = None, False
        if not key:
            return
        self._use(Device.KEYS)
        if self._window.takes_text and (len(key) == 1 or event.key == pygame.K_SPACE):
            self._typing_key = key
        else:
            self._ignores_text = True
            self._press_key(key)

    def _receive_text(self, text: str) -> None:
        """Type the text. If the scene has no use for it, press its key: a French è is also a 7."""
        key, self._typing_key = self._typing_key, None
        taken = [self._type(character) for character in unicodedata.normalize("NFKC", text)]
        if key and not any(taken):
            self._press_key(key)

    def _type(self, character: str) -> bool:
        if is_taken := self._speech.type(character) or self._shell.front.type(character):
            self._acted()
        return is_taken

    def _press_key(self, key: str) -> None:
        if not (len(key) == 1 and self._type(key)):
            self._press(action_for_key(key, self._offered()))

    def _press_pad(self, button: str) -> None:
        self._use(Device.GAMEPAD)
        self._shell.pointer.at = None
        if not self._has_greeted_pad and button != "Select":
            self._shell.toast(tr("Gamepad: Select lists all that you can do."))
        self._has_greeted_pad = True
        actions, offered = caps.PAD_ACTIONS[button], self._offered()
        self._press(next((action for action in actions if action in offered), actions[0]))

    def _press(self, action: Action) -> None:
        self._key_repeat.hold(action)
        self._act(action)

    def _act(self, action: Action) -> None:
        """Give an action to speech, to the commands that work everywhere, or else to the front scene."""
        if self._speech.act(action):
            return
        if command := next((each for each in self._own_commands() if each.action is action), None):
            command.run()
        else:
            self._shell.front.act(action)
        self._acted()

    def _own_commands(self) -> list[Command]:
        return [*self._everywhere(), Action.PAUSE.does(self._pause), Action.LIST_COMMANDS.does(self._list)]

    def _offered(self) -> list[Action]:
        return [each.action for each in self._own_commands() + self._shell.front.commands() if each.action]

    def _pause(self) -> None:
        """Pause or resume. Unlike Esc, it does not first put a selected card down."""
        front = self._skip_show()
        if menu := front.command_for(Action.MENU):
            menu.run()
        else:
            front.act(Action.BACK if front.is_overlay else Action.OTHER)

    def _list(self) -> None:
        """Open or close the list of commands."""
        if isinstance(self._skip_show(), CommandListScene):
            self._shell.pop()
        else:
            self._shell.push(CommandListScene(self._shell, self._everywhere()))

    def _skip_show(self) -> Scene:
        """Skip a deal or a tally, and return the scene that is then in front."""
        if self._shell.front.is_interlude:
            self._shell.front.act(Action.OTHER)
        return self._shell.front

    def _plug(self, event: pygame.Event) -> None:
        self.gamepads.plug(event)
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.let_go()
            self._shell.front.lose_focus()
            self._shell.toast(tr("Gamepad unplugged"))
            if not self.gamepads and caps.device() is Device.GAMEPAD:
                self._use(Device.KEYS)
