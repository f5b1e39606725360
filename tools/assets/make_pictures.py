"""Records the README's animation and screenshot from real play.

python -m tools.assets.make_pictures
"""

import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from gaps.core.game import Game
from gaps.solver.client.winnable import demonstration
from tools.drive.robot import Robot

DOCS = Path(__file__).parents[2] / "docs"
_STEP = 0.08
_MOVES_SHOWN = 11


def picture(robot: Robot) -> Image.Image:
    surface = robot.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def screenshot(robot: Robot) -> None:
    number, line = demonstration(random.Random(1))
    robot.start(Game(number))
    for move in line[: len(line) * 2 // 3]:
        robot.play(move)
        robot.wait(1.5, step=0.5)
    robot.point((0, 0))
    robot.key("h")
    robot.wait_until(lambda: "This wins" in robot.words())
    robot.settle()
    picture(robot).save(DOCS / "screenshot.png", optimize=True)


def animation(robot: Robot) -> None:
    """The deal, then a cut to the last moves and the win."""
    frames: list[Image.Image] = []

    def record(seconds: float) -> None:
        for _ in range(round(seconds / _STEP)):
            robot.frame(_STEP)
            frames.append(picture(robot))

    number, line = demonstration(random.Random(1))
    robot.app.go.start(Game(number))
    robot.wait(0.2)
    record(2.1)
    for index, move in enumerate(line):
        robot.play(move)
        robot.point((0, 0))
        if index < len(line) - _MOVES_SHOWN:
            robot.wait(1.5, step=0.5)
        else:
            record(0.3)
    record(3.1)

    # One palette and no dithering keep unchanged pixels identical, which is what makes a GIF small.
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    palette = strip.quantize(47, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [_STEP * 1000] * len(rest) + [1200]
    first.save(
        DOCS / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for make, size in ((screenshot, (1440, 860)), (animation, (800, 500))):
        with TemporaryDirectory() as folder:
            robot = Robot(Path(folder), size)
            make(robot)
            robot.close()


if __name__ == "__main__":
    main()
