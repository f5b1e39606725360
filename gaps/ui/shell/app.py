"""The running game: takes events and time, and shows a frame."""

import gc
from collections.abc import Iterable

import pygame
from pygame import Rect

from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.flow import Flow
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.render.screen import Screen
from gaps.ui.scenes.scene import Scene
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import DARK_TEXT, FOUR_INKS, THEMES, TWO_INKS, WHITE, Theme
from gaps.ui.system import keyboard, pointer
from gaps.ui.system.audio import Audio
from gaps.ui.system.window import Window

_DRAG_THRESHOLD = 9
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, store: Store, hints: Hints) -> None:
        self.store = store
        self.hints = hints
        self.settings = store.settings
        self.window = Window(self.settings)
        self.audio = Audio(self.settings)
        self.screen = Screen()
        self.pointer = pointer.Pointer()
        self.go = Flow(self)
        self.scene = Scene(self)
        self.running = True
        self.focused = True
        self._key_repeat = keyboard.KeyRepeat()
        self._toast, self._toast_left = "", 0.0
        self._stale = True
        self.layout = Layout(self.window.surface.size)
        cached.reset(self.layout.size)

    @property
    def moving(self) -> bool:
        """Whether the next frame may differ from this one with no help from the player."""
        match = self.scene.match
        fading = self.screen.fading or self._toast_left > 0
        return fading or self._key_repeat.is_held or self.scene.moving or bool(match and match.moving)

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    def finish_starting(self) -> None:
        """What can wait until the first frame is up."""
        self.audio.open()
        gc.freeze()  # or a full collection would walk every module, and cost a frame

    def show(self, scene: Scene) -> None:
        leaving, self.scene = self.scene, scene
        leaving.leave()
        self.screen.begin_fade(
            same_table=leaving.shows_table and scene.shows_table and leaving.match is scene.match
        )
        self.pointer.spend()
        self.redraw()
        scene.enter()

    def redraw(self) -> None:
        self._stale = True

    def toast(self, message: str) -> None:
        self._toast, self._toast_left = message, timing.TOAST

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.store.save_settings()
        if name == "theme":
            self.screen.reset()

    def toggle_full_screen(self) -> None:
        self.window.toggle_full_screen()
        self.store.save_settings()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        if self.scene.match:
            self.scene.match.save()
        self.store.save_settings()
        self.store.close()
        self.hints.close()
        self.window.native.destroy()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Advance by one frame. Returns whether there is a new picture to put on screen."""
        # After a doze the clock catches up, but an animation that starts now starts at its beginning.
        animated = seconds if self.moving else min(seconds, timing.FRAME)
        for event in events:
            if event.type in _REPAINTING:
                self.screen.repaint_all()
                self._fit_window()
            self._handle(event)
            self.redraw()
        if key := self._key_repeat.due(animated):
            self._press(key)
            self.redraw()
        if self.moving or self.hints.thinking:
            self.redraw()
        self._update(seconds, animated)
        if not self._stale:
            return False
        self._stale = False
        self._fit_window()
        return self._draw()

    def _fit_window(self) -> None:
        size = self.window.surface.size
        if size != self.layout.size:
            self.layout = Layout(size)
            cached.reset(size)
            self.window.remember_size()
            self.screen.reset()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in pointer.EVENTS:
            self.pointer.handle(event, self.scene, self.window.pixel_ratio, self.layout.px(_DRAG_THRESHOLD))
        elif event.type == pygame.KEYDOWN and (key := keyboard.key_name(event)):
            self._key_repeat.press(key)
            self._press(key)
        elif event.type == pygame.KEYUP:
            self._key_repeat.release()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.scene.scroll(-1 if event.y > 0 else 1)
        elif event.type == pygame.DROPFILE:
            self.go.open_file(event.file)
        elif event.type == pygame.DROPTEXT:
            self.go.open_text(event.text)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer.at = None
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focus(event.type == pygame.WINDOWFOCUSGAINED)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()

    def _focus(self, focused: bool) -> None:
        self.focused = focused
        if not focused:
            self._key_repeat.release()
            self.pointer.spend()
            self.scene.leave()
            self.store.save_settings()

    def _press(self, key: str) -> None:
        if key == "f11":
            self.toggle_full_screen()
        elif key == "m":
            self.change_setting("muted", not self.settings.muted)
            self.audio.fade()
            self.toast("Sound off" if self.settings.muted else "Sound on")
        elif key == "f1":
            self.go.how_to_play()
        elif key == "ctrl+c":
            self.go.copy()
        elif key == "ctrl+v":
            self.go.paste()
        elif key == "ctrl+q":
            self.quit()
        else:
            self.scene.key(key)

    def _update(self, seconds: float, animated: float) -> None:
        self.hints.poll()
        if notice := self.store.take_notice():
            self.go.tell("About your saved games", notice)
        self._toast_left = max(0.0, self._toast_left - animated)
        motion = animated * self.settings.speed
        self.screen.update(motion)
        self.scene.update(seconds, motion)
        if self.scene.match:
            self.scene.match.update(motion)

    def _draw(self) -> bool:
        canvas = Canvas(self.layout, self.theme, FOUR_INKS if self.settings.four_colours else TWO_INKS)
        self.scene.draw(canvas)
        self.scene.draw_buttons(canvas)
        if self._toast_left:
            self._draw_toast(canvas)
        self.window.show_hand(self.pointer.at is not None and self.scene.is_clickable(self.pointer.at))
        return self.screen.paint(self.window.surface, self.theme, canvas.items)

    def _draw_toast(self, canvas: Canvas) -> None:
        px = self.layout.px
        plate = Rect(0, 0, lettering.text_width(self._toast, px(20), "Semibold") + px(44), px(50))
        plate.center = self.layout.header.center
        with canvas.faded(min(1.0, self._toast_left / 0.3)):
            canvas.box(plate, WHITE, 25)
            canvas.text(self._toast, plate.center, 20, DARK_TEXT, "center")
