"""A scene, and the shell that stacks scenes and makes one picture of them. Each calls on the other."""

import math
from functools import lru_cache
from importlib import import_module

from pygame import Rect, Surface

from gaps.play.session.session import Session
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas, Item
from gaps.ui.render.image_cache import cached
from gaps.ui.render.screen import Screen
from gaps.ui.shell.guard import InputGuard
from gaps.ui.shell.routes import Route
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout, Point, Size
from gaps.ui.style.theme import DARK_TEXT, FOUR_INKS, THEMES, TWO_INKS, WHITE, Theme
from gaps.ui.system.audio import Audio
from gaps.ui.system.pointer import Pointer, PointerTarget
from gaps.ui.widgets.buttons import Button, Style, draw_button
from gaps.ui.widgets.commands import ARROWS, TABS, Action, Command

_SWIPE = 70  # how far a finger must slide to turn a page
_layout = lru_cache(maxsize=1)(Layout)  # drawings and widths are reused for as long as it is the same one


class Scene(PointerTarget):
    """A screen or a panel. Its buttons and picture are worked out afresh, so none is stale after a resize."""

    is_overlay = False  # the scene beneath shows through
    is_root = False  # going to it leaves what is open, and every other scene
    is_interlude = False  # it leaves the stack when another scene covers it
    table: object = None  # cards that two scenes share stay solid while one dissolves into the other
    theme: Theme | None = None  # in place of the player's
    music: str | None = None  # the loop that plays while it is in front
    is_guarded = True  # if it comes unasked, it takes no press until it could be read
    takes_typing = False  # what is typed comes to `type` first

    def __init__(self, shell: "Shell") -> None:
        self.shell, self.session = shell, shell.session
        self.store, self.settings = self.session.store, self.session.settings
        self.focus: int | None = 0  # None in scenes where the arrows do something else

    @property
    def layout(self) -> Layout:
        return self.shell.layout

    @property
    def moving(self) -> bool:
        """Whether it will look different on the next frame."""
        return False

    def enter(self) -> None:
        """Read what it shows. It has come to the front, or a new day has begun."""

    def leave(self) -> None:
        """Note that the scene is in front no longer."""

    def lose_focus(self) -> None:
        """Note that the player has turned to another window."""

    def update(self, seconds: float, motion: float) -> None:
        """Let time pass. `seconds` is real time; `motion` is the same at the player's animation speed."""

    def come_to_rest(self) -> None:
        """End the animations, since under an overlay it is a still picture."""

    def draw(self, canvas: Canvas) -> None:
        """Draw everything but the buttons."""

    def buttons(self) -> list[Button]:
        """Return the buttons as they stand in this frame."""
        return []

    def commands(self) -> list[Command]:
        """Return all that can be done here. Of two with one key, the first has it."""
        return [button.command for button in self.buttons()]

    def command_for(self, action: Action) -> Command | None:
        """Return the command by which the scene offers an action, if it does."""
        return next((command for command in self.commands() if command.action is action), None)

    def read_out(self) -> list[str]:
        """Return the lines that speech says of this scene, besides its buttons."""
        return []

    def focused_button(self) -> Button | None:
        buttons = self.buttons()
        return buttons[min(self.focus, len(buttons) - 1)] if buttons and self.focus is not None else None

    def scroll(self, direction: int) -> None:
        """Turn a page onwards (1) or back (-1), for the wheel or a swipe."""
        command = self.command_for(Action.LATER if direction > 0 else Action.EARLIER)
        if command and command.enabled:
            command.run()

    def drop(self, start: Point, at: Point) -> None:
        """Turn the page after a swipe, or press the button that a drag never left."""
        along = max(start[0] - at[0], start[1] - at[1], key=abs)
        if self.shell.pointer.is_finger and self.focus is not None and abs(along) > self.layout.px(_SWIPE):
            self.scroll(1 if along > 0 else -1)
        elif (index := self.button_at(start)) is not None and index == self.button_at(at):
            self._activate(index)

    def click(self, at: Point, repeat: bool) -> None:
        if (index := self.button_at(at)) is not None:
            self._activate(index)

    def type(self, character: str) -> bool:
        """Take a typed character. Returns False if the scene has no use for it."""
        return False

    def act(self, action: Action) -> None:
        """Carry out an action from a key or a gamepad: run its command, or else move the focus."""
        buttons = self.buttons()
        if shortcuts := [index for index, button in enumerate(buttons) if button.action is action]:
            self._activate(shortcuts[0])
        elif command := self.command_for(action):
            command.run()
        elif self.focus is not None and buttons:
            focus = min(self.focus, len(buttons) - 1)
            if action is Action.OK:
                self._activate(focus)
            elif action in TABS:
                self.focus = (focus + TABS[action]) % len(buttons)
            elif action in ARROWS:
                self.focus = _next_towards(buttons, focus, ARROWS[action])

    def is_clickable(self, at: Point) -> bool:
        index = self.button_at(at)
        return index is not None and self.buttons()[index].style is not Style.DIM

    def draw_buttons(self, canvas: Canvas) -> None:
        buttons, pointer = self.buttons(), self.shell.pointer
        in_front = self.shell.front is self
        focus = None if self.focus is None or pointer.is_in_use else min(self.focus, len(buttons) - 1)
        for index, button in enumerate(buttons):
            hovered = bool(in_front and pointer.at and button.rect.collidepoint(pointer.at))
            pressed = bool(hovered and pointer.pressed_at and button.rect.collidepoint(pointer.pressed_at))
            draw_button(canvas, button, hovered, pressed, in_front and index == focus)

    def button_at(self, at: Point) -> int | None:
        """Return the index of the button at this pixel, if there is one."""
        return next((n for n, button in enumerate(self.buttons()) if button.rect.collidepoint(at)), None)

    def _activate(self, index: int) -> None:
        """Move the focus to a button, and run it."""
        button = self.buttons()[index]
        if self.focus is not None:
            self.focus = index
            self.shell.sound("select")
        button.run()


def _next_towards(buttons: list[Button], focus: int, direction: tuple[int, int]) -> int:
    """Return the nearest button that way, preferring one in line."""
    here = buttons[focus].rect

    def cost(index: int) -> float:
        there = buttons[index].rect
        apart_x = max(there.left - here.right, here.left - there.right)
        apart_y = max(there.top - here.bottom, here.top - there.bottom)
        ahead, aside = (apart_x, apart_y) if direction[0] else (apart_y, apart_x)
        along = (there.centerx - here.centerx) * direction[0] + (there.centery - here.centery) * direction[1]
        if ahead < 0 or along <= 0:
            return math.inf
        return ahead + 6 * max(0, aside) + 0.01 * math.dist(here.topleft, there.topleft)

    best = min(range(len(buttons)), key=cost)
    return best if cost(best) < math.inf else focus


class Shell:
    """The stack of scenes, with all that a scene may ask of the window: sound, toasts, other scenes."""

    def __init__(self, session: Session, audio: Audio, size: Size, pixel_ratio: float) -> None:
        self.session, self.audio = session, audio
        self.scenes = [Scene(self)]
        self.screen = Screen()
        self.pointer = Pointer()
        self.guard = InputGuard()
        self.is_focused = self.is_running = True
        self.announcements: list[str] = []  # for speech, which empties it at each frame
        self._settings, self._today = session.settings, session.store.clock.today()
        self._toast, self._toast_left = "", 0.0
        self._canvas: Canvas | None = None
        self._still: list[Item] | None = None  # what lies under an overlay
        self._is_drawn = self._is_painted = False
        self._age = 0.0  # of the scene that fills the window
        self.resize(size, pixel_ratio)

    @property
    def front(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        """Whether the picture will change with no more input."""
        return self.screen.fading or self._toast_left > 0 or self.front.moving or self._is_arriving

    @property
    def is_stale(self) -> bool:
        """Whether the window needs painting."""
        return not (self._is_drawn and self._is_painted)

    @property
    def _is_arriving(self) -> bool:
        """Whether the last picture lacks something that is fading in."""
        return bool(self._canvas and self._canvas.age < self._canvas.last_arrival)

    @property
    def _ground(self) -> Scene:
        """The scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_overlay)

    def go(self, route: Route, *arguments: object) -> None:
        """Show the scene that the route names, or call its function."""
        module, name = route.value.split(":")
        scene: Scene | None = getattr(import_module(f"gaps.ui.{module}"), name)(self, *arguments)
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
        """Put a scene in front, in place of any interlude."""
        self._change_to([*(each for each in self.scenes if not each.is_interlude), scene])

    def pop(self) -> None:
        self._change_to(self.scenes[:-1])

    def start_over(self, scene: Scene) -> None:
        """Show a scene in place of all the others."""
        self._change_to([scene])

    def dissolve(self) -> None:
        """Soften a change within the scene."""
        self.screen.begin_fade(same_table=True)
        self.guard.watch(self.front.is_guarded)
        self.redraw()

    def redraw(self) -> None:
        """Have the scenes drawn again for the next frame."""
        self._is_drawn, self._still = False, None

    def toast(self, message: str) -> None:
        """Show and say a short message. Each of its lines adds to the time that it stays."""
        self._toast, self._toast_left = message, timing.TOAST * (1 + 2 * message.count("\n"))
        self.announce(message.replace("\n", ". "))

    def announce(self, news: str) -> None:
        """Have speech say something that is not drawn."""
        self.announcements.append(news)

    def sound(self, name: str) -> None:
        self.audio.play(name)

    def quit(self) -> None:
        self.is_running = False

    def resize(self, size: Size, pixel_ratio: float) -> None:
        """Lay the scenes out for a new size, and drop the images made for the old."""
        self._pixel_ratio = pixel_ratio
        self.layout = _layout(size, self._settings.larger_text, pixel_ratio)
        cached.reset(size)
        self.screen.reset()
        self.redraw()

    def update(self, seconds: float, animated: float) -> None:
        """Let time pass. `seconds` is real time; `animated` leaves out any that the game dozed through."""
        motion = animated * self._settings.speed
        self._is_drawn &= not (self._toast_left or self.front.moving or self._is_arriving)
        self._age += math.inf if self._settings.reduced_motion else animated
        self._is_painted &= not self.screen.fading
        self._toast_left = max(0.0, self._toast_left - animated)
        # A sweep is motion, so with reduced motion one scene gives way to the next at once.
        self.screen.update(math.inf if self._settings.reduced_motion else motion)
        self.front.update(seconds, motion)

    def paint(self, surface: Surface) -> bool:
        """Bring the surface up to date, and return whether any pixel changed."""
        if not (self._canvas and self._is_drawn):
            self._canvas = self._draw()
        self._is_drawn = self._is_painted = True
        return self.screen.paint(surface, self._canvas.theme, self._canvas.items)

    def _draw(self) -> Canvas:
        """Return a canvas with the scenes that show, and the toast."""
        settings, ground = self._settings, self._ground
        self.layout = _layout(self.layout.size, settings.larger_text, self._pixel_ratio)
        theme, inks = ground.theme or THEMES[settings.theme], FOUR_INKS if settings.four_colours else TWO_INKS
        canvas = Canvas(self.layout, theme, inks, self._canvas)
        canvas.age = self._age
        if ground is not self.front:
            if self._still is None:
                ground.draw(canvas)
                ground.draw_buttons(canvas)
                self._still = canvas.items.copy()
            canvas.items[:] = self._still
        self.front.draw(canvas)
        self.front.draw_buttons(canvas)
        if self._toast_left:
            self._draw_toast(canvas)
        return canvas

    def _change_to(self, scenes: list[Scene]) -> None:
        """Make these the stack, and tell the scenes that leave the front and come to it."""
        leaving, table = self.front, self._ground.table
        self.scenes = scenes
        leaving.leave()
        self._age = math.inf if self.front.is_overlay or leaving.is_overlay else 0.0
        if self.front.is_overlay:
            self._ground.come_to_rest()
        self.screen.begin_fade(same_table=table is not None and table is self._ground.table)
        self.pointer.cancel_press()
        self.guard.watch(self.front.is_guarded)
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
