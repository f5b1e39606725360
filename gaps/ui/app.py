"""The running game: takes events and time, and shows a frame."""

import gc
from collections.abc import Callable, Iterable

import pygame

from gaps import language
from gaps.language import tr
from gaps.play.wording.notices import notice_text
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.render.image_cache import cached
from gaps.ui.routing.router import Router
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.stack import SceneStack
from gaps.ui.speech.speech import Speech
from gaps.ui.style import timing
from gaps.ui.system import keyboard, pointer
from gaps.ui.system.audio import Audio
from gaps.ui.system.locales import system_languages
from gaps.ui.system.voice import SystemVoice, Voice
from gaps.ui.system.window import Window
from gaps.ui.widgets.commands import Action, Command

_DRAG_THRESHOLD = 9
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)

_STIRRING = (*pointer.EVENTS, pygame.KEYDOWN, pygame.WINDOWFOCUSGAINED)


class App:
    def __init__(self, store: Store, hints: Hints, open_voice: Callable[[], Voice] = SystemVoice) -> None:
        self.store = store
        self.hints = hints
        self.settings = store.settings
        self.window = Window(self.settings)
        self.audio = Audio(self.settings)
        self.stage = SceneStack(self.settings, self.audio, self.window.surface.size, self.window.pixel_ratio)
        self._system_languages = system_languages()
        self._follow_language()
        self.go = Router(self.stage, store, hints)
        self._speech = Speech(self.stage, store, open_voice)
        self.running = True
        self._is_visible = True
        self._key_repeat = keyboard.KeyRepeat()
        self._wheel = pointer.Wheel()
        self._dropped_lines: list[str] = []

    @property
    def moving(self) -> bool:
        """Whether the next frame may differ from this one with no help from the player."""
        return self._is_visible and (self._key_repeat.is_held or self.stage.moving)

    def finish_starting(self) -> None:
        """What can wait until the first frame is up."""
        self.audio.open()
        gc.freeze()  # or a full collection would walk every module, and cost a frame

    def close(self) -> None:
        self.stage.front.leave()
        self.window.memory.note()
        self._speech.end_trial()
        self.store.save_settings()
        self.store.close()
        self.hints.close()
        self.audio.close()
        self.window.native.destroy()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Advance by one frame. Returns whether there is a new picture to put on screen."""
        stage = self.stage
        # After a doze the clock catches up, but an animation that starts now starts at its beginning.
        animated = seconds if self.moving else min(seconds, timing.FRAME)
        self._wheel.update(seconds)
        self.window.memory.update(seconds)
        for event in events:
            self._handle(event)
            stage.redraw()
        if key := self._key_repeat.due(animated):
            self._press(key)
        if self.moving or self.hints.thinking:
            stage.redraw()
        self.hints.poll()
        if notice := self.store.next_notice():
            tell(stage, tr("About your saved games"), notice_text(notice))
        self.audio.update(seconds, stage.front.music if stage.is_focused and self._is_visible else None)
        if not self._is_visible:
            return False  # time stands still, so nothing plays on unseen
        stage.update(seconds, animated)
        self._speech.update(seconds)
        if not stage.is_stale:
            return False
        self._fit_window()
        self.window.show_hand(stage.pointer.at is not None and stage.front.is_clickable(stage.pointer.at))
        return stage.paint(self.window.surface)

    def _fit_window(self) -> None:
        size = self.window.surface.size
        if size != self.stage.layout.size:
            self.stage.resize(size, self.window.pixel_ratio)

    def _handle(self, event: pygame.Event) -> None:
        stage = self.stage
        self.window.memory.handle(event)
        if event.type in _REPAINTING:
            stage.screen.repaint_all()
            self._fit_window()
        if event.type in _HIDING + _SHOWING:
            self._is_visible = event.type in _SHOWING
        if event.type in _STIRRING:
            self.audio.wake()
        if event.type in pointer.EVENTS:
            stage.pointer.handle(
                event, stage.front, self.window.pixel_ratio, stage.layout.px(_DRAG_THRESHOLD)
            )
            if event.type == pygame.MOUSEBUTTONUP:
                self._speech.interrupt()
                self._follow_settings()
        elif event.type == pygame.KEYDOWN and (key := keyboard.key_name(event, stage.front.typed_signs)):
            self._key_repeat.press(key)
            self._press(key)
        elif event.type == pygame.KEYUP:
            self._key_repeat.release()
        elif event.type == pygame.MOUSEWHEEL and (direction := self._wheel.turn(event)):
            stage.front.scroll(direction)
        elif event.type == pygame.DROPFILE:
            self.go.transfer.open_file(event.file)
        elif event.type == pygame.DROPTEXT:
            self._dropped_lines.append(event.text)
        elif event.type == pygame.DROPCOMPLETE and self._dropped_lines:
            lines, self._dropped_lines = self._dropped_lines, []
            self.go.transfer.open_text("\n".join(lines))
        elif event.type == pygame.WINDOWLEAVE:
            stage.pointer.at = None
        elif event.type == pygame.WINDOWFOCUSGAINED:
            stage.is_focused = True
        elif event.type == pygame.WINDOWFOCUSLOST or event.type in _HIDING:
            self._lose_focus()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False

    def _lose_focus(self) -> None:
        self.stage.is_focused = False
        self._key_repeat.release()
        self.stage.pointer.spend()
        self.stage.front.lose_focus()
        self.store.save_settings()

    def _press(self, key: str) -> None:
        if self._speech.key(key):
            return
        is_typed = len(key) == 1 and self.stage.front.takes_typing
        if not is_typed and (commands := [command for command in self._commands() if key in command.keys]):
            commands[0].run()
        else:
            self.stage.front.key(key)
        self._follow_settings()

    def _commands(self) -> list[Command]:
        """Those that work in every scene."""
        return [
            Action.FULL_SCREEN.does(self._toggle_full_screen),
            Action.MUTE.does(self._toggle_sound),
            Action.SPEECH.does(self._speech.toggle),
            Action.HELP.does(self.go.how_to_play),
            Action.COPY.does(self.go.copy),
            Action.PASTE.does(self.go.paste),
            Action.QUIT.does(self.go.quit),
        ]

    def _follow_settings(self) -> None:
        """Scenes only change the settings; after each input the rest of the game catches up."""
        self.window.follow_settings()
        self._follow_language()
        self.store.save_settings()

    def _follow_language(self) -> None:
        if language.use([self.settings.language, *self._system_languages], self.settings.local_courts):
            cached.reset(self.stage.layout.size)  # the cards have letters on them

    def _toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen

    def _toggle_sound(self) -> None:
        self.settings.muted = not self.settings.muted
        self.audio.fade()
        self.audio.wake()
        self.stage.toast(tr("Sound off") if self.settings.muted else tr("Sound on"))
