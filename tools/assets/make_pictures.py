"""Records the manual's animation and screenshots from real play.

python -m tools.assets.make_pictures
"""

import os
import random
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from operator import contains
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.power_hints import best_use
from gaps.core.chains import chain_of
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.play.session import runs
from gaps.play.wording import perks
from gaps.solver.client.winnable import demonstration
from gaps.solver.search.adviser import solve
from gaps.ui.shell.routes import Route
from tools.drive.robot import Robot
from tools.training.players import CASUAL, play_round

DOCS = Path(__file__).parents[2] / "docs"
_STEP = 0.08
_BUILD = "magnet", "haste", "rainbow"
_LEVEL, _TWIST = 3, "surge"
_POWERS_SHOWN = 2
_COLOURS = 95


def picture(robot: Robot) -> Image.Image:
    surface = robot.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def title(robot: Robot) -> None:
    robot.wait(4, step=0.1)


def look_ahead(robot: Robot) -> None:
    robot.start(Game(2))
    position = robot.game.position
    robot.point(max(position.board.gaps, key=lambda gap: len(chain_of(position, gap).moves)))
    robot.wait(2, step=0.1)


def daily(robot: Robot) -> None:
    robot.click("Daily")
    robot.settle()


def puzzles(robot: Robot) -> None:
    for _ in range(4):
        robot.go(Route.PUZZLES)
        robot.key("r")
        for move in robot.playthrough.puzzle.line:
            robot.play(move)
    robot.go(Route.PUZZLES)
    robot.wait(1, step=0.25)


def editor(robot: Robot) -> None:
    robot.go(Route.EDIT_TABLE)
    for cell in str(Game(1).board).lower().split()[:30]:
        robot.key(*cell.replace("--", "-"))
    robot.settle()


def choice(robot: Robot) -> None:
    """Stop the film of a run where a perk is to be chosen."""
    next(frame for frame in _arcade(robot) if robot.scene == "Choice")
    robot.wait(2, step=0.25)


def hint(robot: Robot) -> None:
    number, line = demonstration(random.Random(1))
    robot.start(Game(number))
    for move in line[: len(line) * 2 // 3]:
        robot.play(move)
        robot.wait(1.5, step=0.5)
    robot.point((0, 0))
    robot.key("h")
    robot.wait_until(lambda: robot.suggestion)
    robot.settle()


def review(robot: Robot) -> None:
    game, rng = Game(2), random.Random(2)
    for redeals in range(3):
        if redeals:
            game.play(REDEAL)
        for move in play_round(game.position, CASUAL, rng):
            game.play(move)
    robot.start(game)
    robot.key("v")
    robot.point((0, 0))
    robot.wait_until(lambda: robot.has_button("Better move") and not robot.app.hints.thinking)
    robot.key("h")
    robot.settle()


def animation(robot: Robot) -> None:
    """The middle of a run, then a cut to the end of a classic game."""
    scenes = [_with_one_palette(list(film(robot))) for film in (_arcade, _classic_win)]
    first, *rest = (frame for scene in scenes for frame in scene)
    durations = [_STEP * 1000] * len(rest) + [1200]
    first.save(
        DOCS / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )


def _arcade(robot: Robot) -> Iterator[Image.Image]:
    """A table ends, a perk is chosen, and on the next table it pays, with a power's help."""
    *held, chosen = build = [PERKS[id] for id in _BUILD]
    twisted = (number for number in count(1) if NEWEST.twist(number, len(build) + 1).id == _TWIST)
    offers = (
        (number, [NEWEST.offer(number, stage + 1) for stage in range(len(build))]) for number in twisted
    )
    robot.app.settings.lesson_offered = True
    number = next(number for number, each in offers if all(map(contains, each, build)))
    runs.new_run(robot.session, number, _LEVEL)
    run = robot.playthrough.run
    for perk in held:
        robot.wait(3, step=0.5)
        list(_played(robot, solve(robot.game.position, 20).line, shown=0))
        robot.wait(4, step=0.5)
        robot.click(perks.name(perk))
    robot.wait(4, step=0.5)
    yield from _played(robot, solve(robot.game.position, 20).line, shown=3)
    while robot.scene != "Choice":
        yield from _record(robot, _STEP)
    yield from _record(robot, 1.3)
    robot.point(perks.name(chosen))
    yield from _record(robot, 1.3)
    robot.click(perks.name(chosen))
    robot.point((0, 0))
    yield from _record(robot, 0.64)
    robot.wait(3, step=0.5)
    for _ in range(_POWERS_SHOWN):
        use = best_use(run)
        assert use
        robot.key("x")
        yield from _record(robot, 0.48)
        robot.click(use.move.card)
        if robot.is_aiming:
            robot.click(use.move.cell)
        robot.point((0, 0))
        yield from _record(robot, 1.2)
    line = solve(robot.game.position, 20).line
    yield from _played(robot, line[:-4], shown=2, pause=0.96)


def _played(robot: Robot, line: Sequence[Move], shown: int, pause: float = 0.32) -> Iterator[Image.Image]:
    """Only the last moves are filmed."""
    for index, move in enumerate(line):
        robot.play(move)
        robot.point((0, 0))
        if index < len(line) - shown:
            robot.wait(1.5, step=0.5)
        else:
            yield from _record(robot, pause)


def _classic_win(robot: Robot) -> Iterator[Image.Image]:
    number, line = demonstration(random.Random(1))
    robot.start(Game(number))
    yield from _played(robot, line, shown=5)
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


@contextmanager
def _robot(size: tuple[int, int]) -> Iterator[Robot]:
    with TemporaryDirectory() as folder, closing(Robot(Path(folder), size)) as robot:
        robot.session.random.seed(1)
        yield robot


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    for stage in (title, look_ahead, hint, review, daily, puzzles, editor, choice):
        with _robot((1280, 800)) as robot:
            robot.app.settings.lesson_offered = stage is not title
            stage(robot)
            picture(robot).save(DOCS / f"{stage.__name__.replace('_', '-')}.png", optimize=True)
    with _robot((800, 500)) as robot:
        animation(robot)


if __name__ == "__main__":
    main()
