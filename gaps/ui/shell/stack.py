"""The stack of scenes, and the picture that they make together."""

import math
from collections.abc import Callable
from functools import lru_cache
from pkgutil import resolve_name

from pygame import Rect, Surface

from gaps.play.session.session import Session
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas, Item
from gaps.ui.render.image_cache import cached
from gaps.ui.render.screen import Screen
from gaps.ui.shell.guard import InputGuard
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout, Size
from gaps.ui.style.theme import DARK_TEXT, FOUR_INKS, THEMES, TWO_INKS, WHITE
from gaps.ui.system.audio import Audio
from gaps.ui.system.pointer import Pointer

_layout = lru_cache(maxsize=1)(Layout)  # drawings and widths are reused for as long as it is the same one


class SceneStack:
    def __init__(self, session: Session, audio: Audio, size: Size, pixel_ratio: float) -> None:
        self.session = session
        self.scenes = [Scene(self)]
        self.screen = Screen()
        self.pointer = Pointer()
        self.guard = InputGuard()
        self.is_focused = True
        self.on_toast: Callable[[str], object] | None = None
        self._settings, self._today = session.settings, session.store.clock.today()
        self._audio = audio
        self._toast, self._toast_left = "", 0.0
        self._canvas: Canvas | None = None
        self._still: list[Item] | None = None  # what lies under an overlay
        self._is_listed = self._is_painted = False
        self.resize(size, pixel_ratio)

    @property
    def front(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        return self.screen.fading or self._toast_left > 0 or self.front.moving

    @property
    def is_stale(self) -> bool:
        return not (self._is_listed and self._is_painted)

    @property
    def _ground(self) -> Scene:
        """The scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_overlay)

    def go(self, route: Route, *arguments: object) -> None:
        """Show the scene that the route names, or call its function."""
        scene: Scene | None = resolve_name(f"gaps.ui.{route.value}")(self, *arguments)
        if scene and scene.is_root:
            self.session.leave()
            self.start_over(scene)
        elif scene:
            self.push(scene)

    def follow_date(self) -> None:
        """Have the scene in front read its figures again if midnight has passed."""
        before, self._today = self._today, self.session.store.clock.today()
        if before != self._today and not (self.front.table or self.front.is_overlay):
            self.front.enter()
            self.redraw()

    def push(self, scene: Scene) -> None:
        self._become([*(each for each in self.scenes if not each.is_interlude), scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def start_over(self, scene: Scene) -> None:
        self._become([scene])

    def dissolve(self) -> None:
        """Soften a change within the scene."""
        self.screen.begin_fade(same_table=True)
        self.guard.watch(self.front)
        self.redraw()

    def redraw(self) -> None:
        self._is_listed, self._still = False, None

    def toast(self, message: str) -> None:
        """Show and say a short message. Each of its lines adds to the time that it stays."""
        self._toast, self._toast_left = message, timing.TOAST * (1 + 2 * message.count("\n"))
        self.announce(message.replace("\n", ". "))

    def announce(self, news: str) -> None:
        """Said if speech is on, and not drawn."""
        if self.on_toast:
            self.on_toast(news)

    def sound(self, name: str) -> None:
        self._audio.play(name)

    def hush(self, *names: str) -> None:
        self._audio.fade(*names)

    def resize(self, size: Size, pixel_ratio: float) -> None:
        self._pixel_ratio = pixel_ratio
        self.layout = _layout(size, self._settings.larger_text, pixel_ratio)
        cached.reset(size)
        self.screen.reset()
        self.redraw()

    def update(self, seconds: float, animated: float) -> None:
        motion = animated * self._settings.speed
        self._is_listed &= not (self._toast_left or self.front.moving)
        self._is_painted &= not self.screen.fading
        self._toast_left = max(0.0, self._toast_left - animated)
        # A sweep is motion, so with reduced motion one scene gives way to the next at once.
        self.screen.update(math.inf if self._settings.reduced_motion else motion)
        self.front.update(seconds, motion)

    def paint(self, surface: Surface) -> bool:
        """Returns whether any pixel changed."""
        if not (self._canvas and self._is_listed):
            self._canvas = self._list()
        self._is_listed = self._is_painted = True
        return self.screen.paint(surface, self._canvas.theme, self._canvas.items)

    def _list(self) -> Canvas:
        settings, ground = self._settings, self._ground
        self.layout = _layout(self.layout.size, settings.larger_text, self._pixel_ratio)
        theme, inks = ground.theme or THEMES[settings.theme], FOUR_INKS if settings.four_colours else TWO_INKS
        canvas = Canvas(self.layout, theme, inks, self._canvas)
        if ground is not self.front:
            if self._still is None:
                self._still = _drawn(ground, canvas).items.copy()
            canvas.items[:] = self._still
        _drawn(self.front, canvas)
        if self._toast_left:
            self._draw_toast(canvas)
        return canvas

    def _become(self, scenes: list[Scene]) -> None:
        leaving, table = self.front, self._ground.table
        self.scenes = scenes
        leaving.leave()
        if self.front.is_overlay:
            self._ground.come_to_rest()
        self.screen.begin_fade(same_table=table is not None and table is self._ground.table)
        self.pointer.cancel_press()
        self.guard.watch(self.front)
        self.redraw()
        self.front.enter()

    def _draw_toast(self, canvas: Canvas) -> None:
        px, room = self.layout.px, self.layout.header.width - self.layout.px(44)
        lines = self._toast.split("\n")
        widths = (
            lettering.line(line, self.layout.type_px(20), DARK_TEXT, "Semibold", room).width for line in lines
        )
        plate = Rect(0, self.layout.header.centery - px(25), max(widths) + px(44), px(22 + 28 * len(lines)))
        if self._ground.table:  # its header has the clock
            plate.bottom = self.layout.bar.top
        plate.centerx = self.layout.header.centerx
        with canvas.faded(min(1.0, self._toast_left / 0.3)):
            canvas.box(plate, WHITE, 25)
            for n, line in enumerate(lines):
                canvas.text(
                    line, (plate.centerx, plate.top + px(25 + 28 * n)), 20, DARK_TEXT, "center", widest=room
                )


def _drawn(scene: Scene, canvas: Canvas) -> Canvas:
    scene.draw(canvas)
    scene.draw_buttons(canvas)
    return canvas
