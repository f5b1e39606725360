"""Plays the game through pygame's event queue, with a clock of its own.

The tests, the monkey, the benchmark and the README's pictures all use it.
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.core.shape import FULL
from gaps.play.session import opening
from gaps.play.wording import perks
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.app import App
from gaps.ui.scenes.deal import DealScene
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene
from gaps.ui.style.layout import Grid, Layout, Point, Size, place_of
from gaps.ui.style.timing import FRAME
from gaps.ui.table.table import Table
from tools.drive.transcript import Transcript

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT}
_TABLE_NAMES = {"FreePlay": "Play", "Run": "Arcade", "GuidedRun": "Guided", "WatchedRun": "Watching"}
_PATIENCE = 60.0


class Robot:
    def __init__(self, folder: Path, size: Size | None = (800, 500), hints: Hints | None = None) -> None:
        self.voice = Transcript()
        self.app = App(Store(folder), hints or Hints(), lambda: self.voice)
        self.after_frame: Callable[[bool, float, float], None] = lambda changed, seconds, cpu_seconds: None
        self.events_sent = 0
        self.is_hasty = False  # it presses on without reading a screen that has come unasked
        self._touched: Point = -1, -1
        self.session, self.go = self.app.session, self.app.shell.go
        self.session.random.seed(1)  # the same presses get the same deals
        pygame.event.clear()
        self.go(Route.TITLE)
        self.resize(size or self.layout.size)

    @property
    def front(self) -> Scene:
        return self.app.shell.front

    @property
    def layout(self) -> Layout:
        return self.app.shell.layout

    @property
    def table(self) -> Table:
        """The uppermost."""
        tables = [scene.mode.table for scene in self.app.shell.scenes if isinstance(scene, PlayScene)]
        assert tables, f"{self.scene} has no game"
        return tables[-1]

    @property
    def playthrough(self) -> Any:
        """What the session has open, of whichever kind."""
        return self.session.playthrough

    @property
    def suggestion(self) -> Move | None:
        """The move that the table points out."""
        self.frame(0)
        return self.table.suggestion

    @property
    def game(self) -> Game:
        return self.table.playthrough.game

    @property
    def grid(self) -> Grid:
        tables = [scene for scene in self.app.shell.scenes if isinstance(scene, PlayScene)]
        if not tables:
            return self.layout.grid(FULL)
        return self.layout.grid(self.game.board.shape, *tables[-1].mode.margins)

    @property
    def scene(self) -> str:
        """What a player would call it: a table goes by its mode."""
        if isinstance(self.front, DealScene):
            return "Deal"
        if not isinstance(self.front, PlayScene):
            return type(self.front).__name__.removesuffix("Scene")
        name = type(self.front.mode).__name__.removesuffix("Mode")
        return _TABLE_NAMES.get(name, name)

    def close(self) -> None:
        self.app.close()

    def frame(self, seconds: float = FRAME) -> None:
        started, cpu_started = time.perf_counter(), time.thread_time()
        changed = self.app.frame(pygame.event.get(), seconds)
        self.after_frame(changed, time.perf_counter() - started, time.thread_time() - cpu_started)

    def wait(self, seconds: float, step: float = FRAME) -> None:
        for _ in range(round(seconds / step)):
            self.frame(step)

    def settle(self) -> None:
        """Let animations end, in long strides."""
        for _ in range(100):
            self.frame(0.25)
            if not self.app.moving:
                return

    def wait_until(self, done: Callable[[], object], step: float = FRAME) -> None:
        """For what takes real time, such as the solver's answer."""
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting in {self.scene}: {self.words()}")
            self.frame(step)
            time.sleep(0.002)

    def start(self, game: opening.Opening) -> None:
        opening.start(self.session, game)
        self.settle()

    def read_the_screen(self) -> None:
        """Give a screen that has come unasked the moment that a player would."""
        while self.app.shell.guard.seconds_left > 0 and not self.is_hasty:
            self.frame(self.app.shell.guard.seconds_left)

    def send(self, kind: int, **fields: object) -> None:
        if kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.read_the_screen()
        self.events_sent += 1
        pygame.event.post(pygame.Event(kind, fields))

    def resize(self, size: Size) -> None:
        self.app.window.native.size = size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame()

    def key(self, *chords: str) -> None:
        """Press keys by pygame's names for them: `h`, `return`, `ctrl+shift+z`."""
        for chord in chords:
            *held, name = chord.split("+")
            fields = {"key": pygame.key.key_code(name), "mod": sum(_MODIFIERS[each] for each in held)}
            self.send(pygame.KEYDOWN, **fields)
            if not held and (len(name) == 1 or name == "space"):
                self.send(pygame.TEXTINPUT, text=" " if name == "space" else name)
            self.send(pygame.KEYUP, **fields)
            self.frame()

    def pixel(self, target: Card | int | str | Point) -> Point:
        """Where to point for a card, a cell, a button's label or a pixel."""
        if isinstance(target, str):
            buttons = [button for button in self.front.buttons() if button.label.startswith(target)]
            assert buttons, f"{self.scene} has no button {target!r}"
            return buttons[0].rect.center
        if isinstance(target, Card):
            target = self.game.board.cell_of(target)
        return self.grid.pixel(place_of(target)) if isinstance(target, int) else target

    def mouse(
        self,
        kind: int,
        target: Card | int | str | Point,
        button: int = 1,
        clicks: int = 1,
        touch: bool = False,
    ) -> None:
        x, y = self.pixel(target)
        ratio = self.app.window.pixel_ratio
        self.send(kind, pos=(round(x / ratio), round(y / ratio)), button=button, clicks=clicks, touch=touch)

    def touch(self, *path: Card | int | str | Point, seconds: float = 0.0, lift: bool = True) -> None:
        """As SDL tells of a finger. It rests for `seconds`, and then slides along the path."""
        start, *others = places = list(map(self.pixel, path))
        if start != self._touched:
            self.mouse(pygame.MOUSEMOTION, start, touch=True)
        self.mouse(pygame.MOUSEBUTTONDOWN, start, touch=True)
        self.frame()
        self.frame(seconds)
        for place in others:
            self.mouse(pygame.MOUSEMOTION, place, touch=True)
            self.frame()
        self._touched = places[-1]
        if lift:
            self.lift()

    def lift(self) -> None:
        self.mouse(pygame.MOUSEBUTTONUP, self._touched, touch=True)
        self.frame()

    def point(self, target: Card | int | str | Point) -> None:
        self.mouse(pygame.MOUSEMOTION, target)
        self.frame()

    def click(self, target: Card | int | str | Point, button: int = 1, clicks: int = 1) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, target, button, clicks)
        self.frame()

    def double_click(self, target: Card | int | str | Point) -> None:
        at = self.pixel(target)
        self.click(at)
        self.click(at, clicks=2)

    def drag(self, source: Card | int | Point, target: Card | int | Point, let_go: bool = True) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, source)
        self.point(target)
        if let_go:
            self.mouse(pygame.MOUSEBUTTONUP, target)
            self.frame()

    def play(self, step: Step) -> None:
        """Make any step as a player could: gap then card, or R."""
        if isinstance(step, Move):
            self.click(step.cell)
            self.click(step.card)
        else:
            self.key("r")
            if self.scene == "Dialog":
                self.key("return")

    def save_picture(self, path: Path | str) -> None:
        """Write the window's picture to a PNG file."""
        pygame.image.save(self.app.window.surface, path)

    def has_button(self, label: str) -> bool:
        return any(button.label.startswith(label) for button in self.front.buttons())

    @property
    def is_aiming(self) -> bool:
        """Whether the status line asks where a power should go."""
        return any(
            perks.prompt(perk, has_card) in self.words()
            for perk in self.playthrough.run.perks
            if perk.power
            for has_card in (False, True)
        )

    def words(self) -> str:
        """All the text on screen."""
        return "\n".join(item.shows for item in self.app.shell.screen.items if isinstance(item.shows, str))

    def cards_on_screen(self) -> list[tuple[int | None, Card]]:
        """Each card face that is showing, with the cell it is in, in reading order."""
        grid = self.grid
        faces = [
            (grid.cell_at(pygame.Rect(item.area).center), item.shows)
            for item in self.app.shell.screen.items
            if isinstance(item.shows, Card)
        ]
        return sorted(faces, key=lambda face: face[0] or 0)

    def shows_the_game(self) -> bool:
        return sorted(self.cards_on_screen(), key=str) == sorted(self.game.board.placed(), key=str)
