"""A seeded monkey: random input at every scene, checking that the screen keeps to the game.

python -m tools.drive.monkey --events 1000000 --seed 1
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from tqdm import tqdm

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import Choice
from gaps.core.game import Game
from gaps.core.record import write_record
from gaps.core.shape import FULL
from gaps.play.lesson import TABLE
from gaps.play.session import puzzles, runs
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import demonstration
from gaps.solver.search.adviser import solve
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.routes import Route
from gaps.ui.style.layout import Point
from gaps.ui.system.gamepad import AXES, BUTTONS
from gaps.ui.system.pointer import HOLD
from tools.drive.robot import Robot
from tools.drive.virtual_pad import VirtualPad

_KEYS = (
    *("h", "u", "y", "r", "s", "f", "b", "tab", "shift+tab", "left", "right", "up", "down") * 3,
    *("return", "space", "escape") * 6,
    *("n", "m", "c", "d", "e", "l", "t", "a", "f1", "f11", "1", "0", "backspace", "page down", "page up"),
    *("ctrl+z", "cmd+shift+z", "ctrl+y", "ctrl+c", "ctrl+v", "x"),
    *("g", "p", "k", "v", "w", "i", "x", "home", "end", "f2", "5", "6", "7", "/", "delete"),
)
_PAD_BUTTONS = (*BUTTONS.values(), "LT", "RT", *("A", "RB") * 4)
_SIZES = ((800, 500), (801, 533), (1024, 600), (820, 900), (1400, 520))
_JUNK = ("", "hello", "7H " * 60, "{" * 5000, "%s {0} \x1b[31m \u202e♥", "9" * 30, "0", TABLE[:-9])
_TABLE_SCENES = ("Play", "Lesson", "Arcade", "Guided", "Puzzle", "Review")


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self.robot = robot
        self.visits: Counter[str] = Counter()
        self.checks = 0
        self._random = random.Random(seed)
        self._pad = VirtualPad(robot)
        robot.session.random.seed(seed)
        weights: dict[Callable[[], None], float] = {
            self._key: 24,
            self._click: 12,
            self._double_click: 5,
            self._button: 12,
            self._legal_move: 24,
            self._drag: 5,
            self._stray_mouse: 10,
            self._finger: 8,
            self._pad_button: 20,
            self._stick: 3,
            self._plug: 0.5,
            self._wait: 4,
            self._bring: 0.8,
            self._visit: 0.25,
            self._focus: 1,
            self._resize: 0.15,
            self._check: 0.7,
        }
        self._tricks, self._weights = list(weights), list(weights.values())

    def step(self) -> None:
        self.visits[self.robot.scene] += 1
        self._random.choices(self._tricks, self._weights)[0]()
        self.robot.app.shell.is_running = True  # it will have pressed Quit now and then

    def _somewhere(self) -> Point:
        width, height = self.robot.layout.size
        return self._random.uniform(-20, width + 20), self._random.uniform(-20, height + 20)

    def _key(self) -> None:
        self.robot.key(self._random.choice(_KEYS))

    def _click(self) -> None:
        self.robot.click(self._somewhere(), button=self._random.choice((1, 1, 1, 2, 3)))

    def _double_click(self) -> None:
        self.robot.double_click(self._random.choice(FULL.cells))

    def _button(self) -> None:
        if buttons := self.robot.front.buttons():
            self.robot.click(self._random.choice(buttons).rect.center, clicks=self._random.choice((1, 1, 2)))

    def _legal_move(self) -> None:
        robot = self.robot
        if robot.scene in _TABLE_SCENES and (moves := robot.game.position.legal_moves):
            move = self._random.choice(moves)
            if self._random.random() < 0.5:
                robot.drag(move.card, move.cell, let_go=self._random.random() < 0.9)
            else:
                robot.click(move.card)

    def _drag(self) -> None:
        self.robot.drag(self._somewhere(), self._somewhere(), let_go=self._random.random() < 0.7)

    def _stray_mouse(self) -> None:
        kind = self._random.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.robot.mouse(kind, self._somewhere())
        if self._random.random() < 0.1:
            self.robot.send(pygame.MOUSEWHEEL, y=self._random.choice((-1, 0, 1)))

    def _finger(self) -> None:
        buttons = [button.rect.center for button in self.robot.front.buttons()]
        path = [self._random.choice([*buttons[:20], *(self._somewhere() for _ in range(10))])]
        path += [self._somewhere() for _ in range(self._random.choice((0, 0, 1, 2)))]
        self.robot.touch(*path, seconds=self._random.choice((0, 0, HOLD)), lift=self._random.random() < 0.9)

    def _pad_button(self) -> None:
        if self._pad.is_plugged_in:
            self._pad.press(self._random.choice(_PAD_BUTTONS))

    def _stick(self) -> None:
        if self._pad.is_plugged_in:
            axis = self._random.choice(list(AXES))
            self._pad.tilt(axis, self._random.randint(-32768, 32767))
            self._wait()
            self._pad.tilt(axis, 0 if axis < pygame.CONTROLLER_AXIS_TRIGGERLEFT else -32768)

    def _plug(self) -> None:
        if not self._pad.is_plugged_in:
            self._pad.plug_in()
        elif self._random.random() < 0.3:
            self._pad.unplug()

    def _wait(self) -> None:
        for _ in range(self._random.randint(1, 5)):
            self.robot.frame(self._random.uniform(0, 0.25))

    def _bring(self) -> None:
        number, line = demonstration(self._random)
        game = Game(number)
        for move in line[: len(line) - self._random.randrange(6)]:
            game.play(move)
        run = f"Gaps run {self._random.choice((1, 2))}\nrun: {number}\nsteps:\n1 hint\n2 redeal"
        text = self._random.choice((*_JUNK, TABLE, str(number), run, *[write_record(game)] * 4))
        if self._random.random() < 0.2:
            self.robot.send(pygame.DROPFILE, file=text)
        else:
            pygame.scrap.put_text(text)
            self.robot.key("ctrl+v")

    def _visit(self) -> None:
        """A scene that random input would seldom reach."""
        go, rated = self.robot.go, partial(puzzles.rated, self.robot.session)
        go(Route.TITLE)
        visits: list[Callable[[], None]] = [
            partial(go, Route.PROGRESS),
            rated,
            partial(go, Route.EDIT_TABLE),
            *[self._join_a_run] * 3,
        ]
        self._random.choice(visits)()

    def _join_a_run(self) -> None:
        """At a choice of perk, at any level, with some held already."""
        level = self._random.randint(1, len(NEWEST.levels))
        run = Run(self._random.randrange(1, 1000), edition=NEWEST, level=level)
        for _ in range(self._random.randint(1, 3)):
            if run.offer:
                run.take(run.time, Choice(self._random.choice(run.offer)))
            for move in solve(run.game.position, 20).line:
                run.take(run.time + 1, move)
        attempt = RunAttempt(run, time=run.time)
        self.robot.app.store.runs.save(attempt)
        runs.resume(self.robot.session, attempt.id)

    def _focus(self) -> None:
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
        self.robot.send(self._random.choice(kinds))

    def _resize(self) -> None:
        self.robot.resize(self._random.choice(_SIZES))

    def _check(self) -> None:
        """No stale pixel is left in any scene, and once all is still the cards on screen are the game's."""
        robot = self.robot
        self._check_picture()
        if isinstance(robot.front, PlayScene) or robot.front.is_interlude:
            robot.click((0, 0), button=3)
            robot.settle()
            if robot.scene in _TABLE_SCENES:
                assert robot.shows_the_game(), f"the screen differs from\n{robot.game.board}"
            self._check_picture()

    def _check_picture(self) -> None:
        """Drawn and painted afresh, it is the same."""
        app = self.robot.app
        shell, surface = app.shell, app.window.surface
        self.robot.frame(1)
        if shell.screen.fading:
            return
        patched = surface.get_buffer().raw
        shell.resize(surface.size, app.window.pixel_ratio)  # forgets every drawing and image
        shell.paint(surface)
        assert patched == surface.get_buffer().raw, f"stale pixels in {self.robot.scene}"
        self.checks += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder, tqdm(total=options.events, disable=None) as bar:
        robot = Robot(Path(folder), hints=Hints(0.05))
        monkey = Monkey(robot, options.seed)
        try:
            while robot.events_sent < options.events:
                monkey.step()
                bar.update(robot.events_sent - bar.n)
        finally:
            robot.close()
            print(f"{robot.events_sent:,} events, {monkey.checks:,} checks; by scene: {monkey.visits}")


if __name__ == "__main__":
    main()
