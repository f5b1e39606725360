"""Turns what the player does, with whichever device, into actions, text and clicks for the front scene."""

import unicodedata
from collections.abc import Callable

import pygame

from gaps.language import tr
from gaps.ui.scenes.command_panels import CommandListScene
from gaps.ui.shell.scene import Shell
from gaps.ui.speech.speech import Speech
from gaps.ui.system import gamepad, keyboard, pointer
from gaps.ui.system.window import Window
from gaps.ui.widgets import caps
from gaps.ui.widgets.commands import CONFIRMING, READING_ANYWHERE, Action, Command, action_for_key

EVENTS = {
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.MOUSEWHEEL),
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    *(*pointer.EVENTS, *gamepad.EVENTS, *gamepad.JOYSTICK_EVENTS),
}
_DRAG_THRESHOLD = 9
# These choose nothing, or are never pressed in the rhythm of play.
_UNGUARDED = (*READING_ANYWHERE, Action.UNDO, Action.NEW_GAME, Action.AGAIN)


class Controls:
    """The one way in for the keys, the mouse, a finger and gamepads."""

    def __init__(
        self,
        shell: Shell,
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
        self._time = 0.0
        self._has_greeted_pad = False
        self._typing_key: str | None = None  # the key whose text is on its way
        self._ignores_text = False  # the key that is down has acted already
        caps.use(caps.Device.KEYS)

    @property
    def is_held(self) -> bool:
        """Whether a key or a finger will do something by staying where it is."""
        return bool(self._key_repeat.held) or self._shell.pointer.may_hold

    def let_go(self) -> None:
        """Forget whatever is held down."""
        self._key_repeat.hold(None)
        self._shell.pointer.cancel_press()

    def update(self, seconds: float) -> None:
        """Let time pass, before the frame's events."""
        shell = self._shell
        self._time += seconds
        shell.guard.update(seconds)
        # A button has nothing to show to a finger that rests on it, so a slow press is still a press.
        if shell.pointer.may_hold and not self._is_on_a_button() and shell.pointer.update(seconds):
            shell.redraw()

    def repeat(self, seconds: float) -> None:
        """Repeat a held action, after the frame's events."""
        if action := self._key_repeat.due(seconds):
            self._act(action)
            self._shell.redraw()
        self._window.take_text(self._shell.front.takes_typing)

    def handle(self, event: pygame.Event) -> bool:
        """Act on an event. Returns whether the player did anything, which a trembling stick is not."""
        if event.type in pointer.EVENTS:
            self._point(event)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.TEXTINPUT and self._window.takes_text and not self._ignores_text:
            self._receive_text(event.text)
        elif event.type == pygame.KEYUP:
            self._key_repeat.hold(None)
            self._ignores_text = False
        elif event.type == pygame.MOUSEWHEEL and (direction := self._wheel.turn(event, self._time)):
            self._shell.front.scroll(direction)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self.gamepads.add(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self.gamepads.remove(event.instance_id):
            self._lose_pad()
        elif event.type in gamepad.EVENTS and (button := self.gamepads.handle(event, self._time)) is not None:
            self._press_pad(button)
        else:
            return False
        return True

    def _point(self, event: pygame.Event) -> None:
        """Pass a mouse's or a finger's event to the front scene, unless the guard stops it."""
        shell = self._shell
        if event.type == pygame.MOUSEBUTTONDOWN and shell.guard.stops_press():
            return
        shell.guard.is_asking = event.type != pygame.MOUSEMOTION and bool(
            shell.front.focused_button() or self._is_on_a_button()
        )
        shell.pointer.handle(event, shell.front, self._window.pixel_ratio, shell.layout.px(_DRAG_THRESHOLD))
        shell.guard.is_asking = False
        if event.type == pygame.MOUSEBUTTONUP:
            self._speech.interrupt()
            self._acted()
        # Other caps give buttons other widths, which must not happen under a press.
        if not shell.pointer.pressed_at and not (shell.pointer.is_finger and shell.pointer.at):
            caps.use(caps.Device.TOUCH if shell.pointer.is_finger else caps.Device.KEYS)

    def _is_on_a_button(self) -> bool:
        at = self._shell.pointer.pressed_at
        return at is not None and self._shell.front.button_at(at) is not None

    def _key_down(self, event: pygame.Event) -> None:
        """Press a key, or wait for its text if the scene takes typing."""
        self._typing_key, self._ignores_text = None, False
        if key := keyboard.key_name(event):
            caps.use(caps.Device.KEYS)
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
        """Offer a character to speech and then to the scene. Return whether either took it."""
        if is_taken := self._speech.type(character) or self._shell.front.type(character):
            self._speech.interrupt()
            self._acted()
        return is_taken

    def _press_key(self, key: str) -> None:
        if not (len(key) == 1 and self._type(key)):
            self._press(action_for_key(key, self._offered()))

    def _press_pad(self, button: str) -> None:
        """Press a gamepad's button. No name means that one has come up."""
        self._key_repeat.hold(None)
        if button:
            caps.use(caps.Device.GAMEPAD)
            self._shell.pointer.at = None
            if not self._has_greeted_pad and button != "Select":
                self._shell.toast(tr("Gamepad: Select lists all that you can do."))
            self._has_greeted_pad = True
            self._press(caps.action_for_button(button, self._offered()))

    def _lose_pad(self) -> None:
        """Pause the game if it was being played with the pad that has gone."""
        if caps.device() is caps.Device.GAMEPAD:
            caps.use(caps.Device.KEYS)
            self.let_go()
            self._shell.front.lose_focus()
            self._shell.toast(tr("Gamepad unplugged"))

    def _press(self, action: Action) -> None:
        """Carry out an action whose key or button has just gone down."""
        self._shell.pointer.is_in_use = False
        self._key_repeat.hold(action)
        self._act(action)

    def _act(self, action: Action) -> None:
        """Give an action to speech, to the commands that work everywhere, or else to the front scene."""
        front, guard = self._shell.front, self._shell.guard
        command = next((each for each in self._own_commands() if each.action is action), None)
        if (not command and action not in _UNGUARDED and guard.stops_press()) or self._speech.act(action):
            return
        is_shortcut = action not in CONFIRMING and front.command_for(action)
        guard.is_asking = bool(command or is_shortcut or front.focused_button())
        if command:
            command.run()
        else:
            front.act(action)
        guard.is_asking = False
        self._acted()

    def _own_commands(self) -> list[Command]:
        """Return the commands that come before any scene's."""
        return [
            *self._everywhere(),
            Action.PAUSE.does(self._pause),
            Action.LIST_COMMANDS.does(self._toggle_command_list),
        ]

    def _offered(self) -> list[Action]:
        """Return the actions that have a command now."""
        return [each.action for each in self._own_commands() + self._shell.front.commands() if each.action]

    def _pause(self) -> None:
        """Pause or resume. Unlike Esc, it does not first put a selected card down."""
        self._skip_interlude()
        front = self._shell.front
        if menu := front.command_for(Action.MENU):
            menu.run()
        else:
            front.act(Action.BACK if front.is_overlay else Action.OTHER)

    def _toggle_command_list(self) -> None:
        self._skip_interlude()
        if isinstance(self._shell.front, CommandListScene):
            self._shell.pop()
        else:
            self._shell.push(CommandListScene(self._shell, self._everywhere()))

    def _skip_interlude(self) -> None:
        if self._shell.front.is_interlude:
            self._shell.front.act(Action.OTHER)
            self._shell.guard.is_asking = True  # for the menu that is about to open
