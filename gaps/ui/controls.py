"""Hands what the player does, with whichever device, to the scene in front."""

from collections.abc import Callable

import pygame

from gaps.language import tr
from gaps.ui import pad_control
from gaps.ui.shell.stack import SceneStack
from gaps.ui.speech.speech import Speech
from gaps.ui.system import gamepad, keyboard, pointer
from gaps.ui.system.window import Window
from gaps.ui.widgets import caps
from gaps.ui.widgets.caps import Device
from gaps.ui.widgets.commands import Command

EVENTS = {
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEWHEEL),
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
        caps.use(Device.KEYS)

    @property
    def is_held(self) -> bool:
        """Whether a key or a finger will do something by staying where it is."""
        return self._key_repeat.is_held or self._shell.pointer.may_hold

    def let_go(self) -> None:
        self._key_repeat.release()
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
        if key := self._key_repeat.due(seconds):
            self._press(key)
            self._shell.redraw()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the player has done anything, which a stick that only trembles is not."""
        front = self._shell.front
        if event.type in pointer.EVENTS:
            self._point(event)
        elif event.type == pygame.KEYDOWN and (key := keyboard.key_name(event, front.typed_signs)):
            self._use(Device.KEYS)
            self._key_repeat.press(key)
            self._press(key)
        elif event.type == pygame.KEYUP:
            self._key_repeat.release()
        elif event.type == pygame.MOUSEWHEEL and (direction := self._wheel.turn(event)):
            front.scroll(direction)
        elif event.type in gamepad.PLUGGING:
            self._plug(event)
        elif event.type in gamepad.EVENTS:
            changes = self.gamepads.changes(event)
            for button, is_down in changes:
                self._key_repeat.release()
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

    def _press(self, key: str) -> None:
        if self._speech.key(key):
            return
        is_typed = len(key) == 1 and self._shell.front.takes_typing
        if not is_typed and (commands := [command for command in self._everywhere() if key in command.keys]):
            commands[0].run()
        else:
            self._shell.front.key(key)
        self._acted()

    def _press_pad(self, button: str) -> None:
        shell = self._shell
        self._use(Device.GAMEPAD)
        shell.pointer.at = None
        if not self._has_greeted_pad and button != "Select":
            shell.toast(tr("Gamepad: Select lists all that you can do."))
        self._has_greeted_pad = True
        if button in pad_control.READING_KEYS:
            self._speech.key(pad_control.READING_KEYS[button])
        elif button == "Start":
            self._speech.interrupt()
            pad_control.pause(shell)
        elif button == "Select":
            self._speech.interrupt()
            pad_control.list_commands(shell, self._everywhere())
        else:
            key = pad_control.key_for(button, shell)
            self._key_repeat.press(key)
            self._press(key)

    def _plug(self, event: pygame.Event) -> None:
        self.gamepads.plug(event)
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.let_go()
            self._shell.front.lose_focus()
            self._shell.toast(tr("Gamepad unplugged"))
            if not self.gamepads and caps.device() is Device.GAMEPAD:
                self._use(Device.KEYS)
