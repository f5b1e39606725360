"""Plays the game through pygame's event queue, with a clock of its own.

The tests, the monkey, the benchmark and the README's pictures all use it.
"""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.match import Match
from gaps.ui.shell.app import App
from gaps.ui.style.layout import Point, Size, place_of
from gaps.ui.style.timing import FRAME

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT}
_PATIENCE = 60.0


class Robot:
    def __init__(self, folder: Path, size: Size | None = (800, 500), thinking_seconds: float = 5.0) -> None:
        self.app = App(Store(folder), Hints(thinking_seconds))
        self.after_frame: Callable[[bool, float], None] = lambda changed, seconds_taken: None
        self.events_sent = 0
        pygame.event.clear()
        self.app.go.title()
        self.resize(size or self.app.layout.size)

    @property
    def match(self) -> Match:
        assert self.app.scene.match, f"{self.scene} has no game"
        return self.app.scene.match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__.removesuffix("Scene")

    def close(self) -> None:
        self.app.close()

    def frame(self, seconds: float = FRAME) -> None:
        started = time.perf_counter()
        changed = self.app.frame(pygame.event.get(), seconds)
        self.after_frame(changed, time.perf_counter() - started)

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

    def start(self, game: Game) -> None:
        self.app.go.start(game)
        self.settle()

    def send(self, kind: int, **fields: object) -> None:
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
            self.send(pygame.KEYUP, **fields)
            self.frame()

    def pixel(self, target: Card | int | str | Point) -> Point:
        """Where to point for a card, a cell, a button's label or a pixel."""
        if isinstance(target, str):
            buttons = [button for button in self.app.scene.buttons() if button.label.startswith(target)]
            assert buttons, f"{self.scene} has no button {target!r}"
            return buttons[0].rect.center
        if isinstance(target, Card):
            target = self.game.board.cell_of(target)
        return self.app.layout.grid.pixel(place_of(target)) if isinstance(target, int) else target

    def mouse(self, kind: int, target: Card | int | str | Point, button: int = 1, clicks: int = 1) -> None:
        x, y = self.pixel(target)
        ratio = self.app.window.pixel_ratio
        self.send(kind, pos=(round(x / ratio), round(y / ratio)), button=button, clicks=clicks)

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

    def words(self) -> str:
        """All the text on screen."""
        return "\n".join(item.shows for item in self.app.screen.items if isinstance(item.shows, str))

    def cards_on_screen(self) -> list[tuple[int | None, Card]]:
        """Each card face that is showing, with the cell it is in, in reading order."""
        grid = self.app.layout.grid
        faces = [
            (grid.cell_at(pygame.Rect(item.area).center), item.shows)
            for item in self.app.screen.items
            if isinstance(item.shows, Card)
        ]
        return sorted(faces, key=lambda face: face[0] or 0)

    def shows_the_game(self) -> bool:
        return self.cards_on_screen() == [
            (cell, card) for cell, card in enumerate(self.game.board.cells) if card
        ]
