"""The running game: takes events and time, and shows a frame."""

import gc
from collections.abc import Callable, Iterable
from functools import partial

import pygame

from gaps import language
from gaps.language import tr
from gaps.play.session.session import Session
from gaps.play.wording.saved_data import notice_text
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui import controls
from gaps.ui.render.image_cache import cached
from gaps.ui.router import Router
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Shell
from gaps.ui.speech.speaker import Voice
from gaps.ui.speech.speech import Speech
from gaps.ui.style import timing
from gaps.ui.system import allocator
from gaps.ui.system.audio import Audio
from gaps.ui.system.locales import system_languages
from gaps.ui.system.window import Window
from gaps.ui.widgets import caps
from gaps.ui.widgets.commands import Action, Command

_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_AWAKE_FOR_A_PAD = 300.0  # seconds; the system does not count a gamepad as use


class App:
    """The window, with its scenes, sound, speech and controls, over one session."""

    def __init__(self, store: Store, hints: Hints, open_voice: Callable[[], Voice] | None = None) -> None:
        self.store = store
        self.hints = hints
        self.settings = store.settings
        self.window = Window(self.settings)
        self.audio = Audio(self.settings)
        self.session = Session(store, hints, router := Router())
        self.shell = router.shell = Shell(
            self.session, self.audio, self.window.surface.size, self.window.pixel_ratio
        )
        self._system_languages = system_languages()
        self._follow_language()
        self._speech = Speech(self.shell, open_voice)
        self.controls = controls.Controls(
            self.shell, self.window, self._speech, self._commands, self._follow_settings
        )
        self.left_alone = 0.0  # seconds since the last event that mattered
        self._is_visible = True
        self._dropped_lines: list[str] = []

    @property
    def moving(self) -> bool:
        """Whether the next frame may differ from this one with no help from the player."""
        return self._is_visible and (self.controls.is_held or self.shell.moving)

    def finish_starting(self) -> None:
        """Do what could wait until the first frame was up."""
        allocator.map_large_blocks()
        self.window.show_icon()
        self.audio.open()
        self.controls.gamepads.start()
        self.store.start_backup()
        gc.freeze()  # or a full collection would walk every module, and cost a frame

    def close(self) -> None:
        """Save everything, and close the window and the store."""
        self.session.leave()
        self.window.tracker.save()
        self._speech.confirm_voice()
        self.store.save_settings()
        self.hints.close()
        self.audio.close()
        self.controls.gamepads.close()
        self.window.native.destroy()
        self.store.close()  # last, so that its backup keeps no window waiting

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Advance by one frame. Returns whether there is a new picture to put on screen."""
        shell = self.shell
        # After a doze the clock catches up, but an animation that starts now starts at its beginning.
        animated = seconds if self.moving else min(seconds, timing.FRAME)
        self.left_alone += seconds
        shell.follow_date()
        self.controls.update(seconds)
        self.window.tracker.update(seconds)
        for event in events:
            if event.type not in controls.EVENTS:
                self._handle(event)
            elif self.controls.handle(event):
                self.audio.wake()
            else:
                continue
            self.left_alone = 0.0
            shell.redraw()
        self.controls.repeat(animated)
        pygame.display.set_allow_screensaver(
            caps.device() is not caps.Device.GAMEPAD or self.left_alone >= _AWAKE_FOR_A_PAD
        )
        if self.hints.thinking:
            shell.redraw()
        self.hints.poll()
        if notice := self.store.next_notice():
            tell(shell, tr("About your saved games"), notice_text(notice))
        self.audio.update(seconds, shell.front.music if shell.is_focused and self._is_visible else None)
        if not self._is_visible:
            return False  # time stands still, so nothing plays on unseen
        shell.update(seconds, animated)
        self._speech.update(seconds)
        if not shell.is_stale:
            return False
        self._fit_window()
        self.window.show_hand(shell.pointer.at is not None and shell.front.is_clickable(shell.pointer.at))
        return shell.paint(self.window.surface)

    def _fit_window(self) -> None:
        size = self.window.surface.size
        if size != self.shell.layout.size:
            self.shell.resize(size, self.window.pixel_ratio)

    def _handle(self, event: pygame.Event) -> None:
        """Act on an event that is about the window, and not from a control."""
        shell = self.shell
        self.window.tracker.handle(event)
        if event.type in _REPAINTING:
            shell.screen.repaint_all()
            self._fit_window()
        if event.type in _HIDING + _SHOWING:
            self._is_visible = event.type in _SHOWING
        if event.type == pygame.DROPFILE:
            shell.go(Route.OPEN_FILE, event.file)
        elif event.type == pygame.DROPTEXT:
            self._dropped_lines.append(event.text)
        elif event.type == pygame.DROPCOMPLETE and self._dropped_lines:
            lines, self._dropped_lines = self._dropped_lines, []
            shell.go(Route.OPEN_TEXT, "\n".join(lines))
        elif event.type == pygame.WINDOWLEAVE:
            shell.pointer.at = None
        elif event.type == pygame.WINDOWFOCUSGAINED:
            shell.is_focused = True
            self.audio.wake()
        elif event.type == pygame.WINDOWFOCUSLOST or event.type in _HIDING:
            self._lose_focus()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()

    def _lose_focus(self) -> None:
        self.shell.is_focused = False
        self.controls.let_go()
        self.shell.front.lose_focus()
        self.store.save_settings()

    def _commands(self) -> list[Command]:
        """Return the commands that work in every scene."""
        return [
            Action.FULL_SCREEN.does(partial(self._toggle, "full_screen")),
            Action.MUTE.does(self._toggle_sound),
            Action.SPEECH.does(partial(self._toggle, "speech")),
            Action.HELP.does(partial(self.shell.go, Route.HOW_TO_PLAY)),
            Action.COPY.does(partial(self.shell.go, Route.COPY)),
            Action.PASTE.does(partial(self.shell.go, Route.PASTE)),
            Action.QUIT.does(self.shell.quit),
        ]

    def _follow_settings(self) -> None:
        """Apply and save the settings. Scenes only change them, so this follows each input."""
        self.window.follow_settings()
        self._follow_language()
        self.store.save_settings()

    def _follow_language(self) -> None:
        if language.use([self.settings.language, *self._system_languages], self.settings.local_courts):
            cached.reset(self.shell.layout.size)  # the cards have letters on them

    def _toggle(self, setting: str) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))

    def _toggle_sound(self) -> None:
        self._toggle("muted")
        self.audio.fade()
        self.audio.wake()
        self.shell.toast(tr("Sound off") if self.settings.muted else tr("Sound on"))
