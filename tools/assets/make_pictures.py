"""Records the manual's animation and screenshots from real play.

python -m tools.assets.make_pictures
"""

import os
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.solver.client.winnable import demonstration
from gaps.solver.search.adviser import solve
from tools.drive.robot import Robot
from tools.training.players import CASUAL, play_round

DOCS = Path(__file__).parents[2] / "docs"
_STEP = 0.08
_RUN = 20261225
_LAST_MOVES_SHOWN = 7
_COLOURS = 63


def picture(robot: Robot) -> Image.Image:
    surface = robot.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def hint(robot: Robot) -> None:
    number, line = demonstration(random.Random(1))
    robot.start(Game(number))
    for move in line[: len(line) * 2 // 3]:
        robot.play(move)
        robot.wait(1.5, step=0.5)
    robot.point((0, 0))
    robot.key("h")
    robot.wait_until(lambda: "This wins" in robot.words())
    robot.settle()
    picture(robot).save(DOCS / "hint.png", optimize=True)


def review(robot: Robot) -> None:
    game = Game(demonstration(random.Random(1))[0], Rules(redeals=0, columns=9))
    *line, last = play_round(game.position, CASUAL, random.Random(1))
    for move in line:
        game.play(move)
    robot.start(game)
    robot.play(last)
    robot.settle()
    robot.key("v")
    robot.point((0, 0))
    robot.wait_until(lambda: "was lost at move" in robot.words())
    robot.key("f")
    robot.settle()
    picture(robot).save(DOCS / "review.png", optimize=True)


def animation(robot: Robot) -> None:
    """The first tables of a run, then a cut to the end of a classic game."""
    scenes = [_with_one_palette(list(film(robot))) for film in (_arcade, _classic_win)]
    first, *rest = (frame for scene in scenes for frame in scene)
    durations = [_STEP * 1000] * len(rest) + [1200]
    first.save(
        DOCS / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )


def _arcade(robot: Robot) -> Iterator[Image.Image]:
    robot.app.go.arcade.new_run(_RUN)
    robot.wait(0.3)
    for shown in (None, 4):
        while robot.front.is_fleeting:
            yield from _record(robot, _STEP)
        for move in solve(robot.game.position, 20).line[:shown]:
            robot.play(move)
            robot.point((0, 0))
            yield from _record(robot, 0.32)


def _classic_win(robot: Robot) -> Iterator[Image.Image]:
    number, line = demonstration(random.Random(1))
    robot.start(Game(number))
    for index, move in enumerate(line):
        robot.play(move)
        robot.point((0, 0))
        if index < len(line) - _LAST_MOVES_SHOWN:
            robot.wait(1.5, step=0.5)
        else:
            yield from _record(robot, 0.32)
    yield from _record(robot, 2.8)


def _record(robot: Robot, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds / _STEP)):
        robot.frame(_STEP)
        yield picture(robot)


def _with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """With no dithering, that keeps unchanged pixels identical, which is what makes a GIF small."""
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    palette = strip.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    sizes: dict[Callable[[Robot], None], tuple[int, int]] = {
        hint: (1280, 800),
        review: (1280, 800),
        animation: (800, 500),
    }
    for make, size in sizes.items():
        with TemporaryDirectory() as folder:
            robot = Robot(Path(folder), size)
            make(robot)
            robot.close()


if __name__ == "__main__":
    main()
