"""The parts of the window benchmark that play games. Each runs in a process of its own."""

import itertools
import os
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import TWO_WAY
from gaps.play.session import opening
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import demonstration
from gaps.ui.style.layout import Size
from gaps.ui.style.timing import FRAME
from tools.bench.window_tables import print_heading, print_row
from tools.bench.window_tour import PARTS
from tools.drive.robot import Robot

_FRAMES_TO_A_BLIT = 50
_READINGS_AFTER = 5, 10, 20  # games


def memory(robot: Robot) -> None:
    """Whole games, each with its deal, a redeal taken back, a menu and a win."""
    rng, readings = random.Random(1), []
    for played in range(1, _READINGS_AFTER[-1] + 1):
        number, line = demonstration(rng)
        opening.start(robot.session, Game(number, TWO_WAY))
        robot.wait(2, step=0.1)
        robot.play(REDEAL)
        robot.wait(2, step=0.1)
        robot.key("u", "escape", "escape")
        for move in line:
            robot.play(move)
        robot.wait(6, step=0.2)
        robot.key("escape")
        robot.wait(1, step=0.2)
        if played in _READINGS_AFTER:
            readings.append(_mebibytes("VmRSS"))
    sizes, games = ("{:.0f}, {:.0f} and {:.0f}".format(*figures) for figures in (readings, _READINGS_AFTER))
    print_row(
        "Memory of the window’s process at 1080p", f"{sizes} MiB", f"Resident after {games} whole games"
    )
    for part in PARTS:
        list(part(robot))
    print_row("… at its peak", f"{_mebibytes('VmHWM'):.0f} MiB", "After a visit to every scene as well")


def frames(robot: Robot) -> None:
    work: dict[str, list[tuple[float, float]]] = defaultdict(list)
    blits: list[float] = []
    shown = itertools.count()
    busy, deals, doing = Hints(seconds=600), itertools.count(1), ""
    window = robot.app.window
    source, target = window.surface.copy(), window.surface.copy()

    def after_frame(changed: bool, seconds: float, cpu_seconds: float) -> None:
        started = time.perf_counter()
        if changed:
            window.native.flip()
            work[doing].append((seconds, cpu_seconds))
            if next(shown) % _FRAMES_TO_A_BLIT == 0:
                blits.append(_cpu_seconds_of(lambda: target.blit(source)))
        busy.poll()
        if robot.app.hints.thinking:  # the game has one solver, so the stand-in makes way for it
            busy.look_at(None)
        elif not busy.thinking:
            busy.look_at(Game(next(deals)).position)
            busy.think()
        time.sleep(max(0.0, FRAME - seconds - (time.perf_counter() - started)))

    robot.after_frame = after_frame
    for part in PARTS:
        for name in part(robot):
            doing = name
    busy.close()
    del work[""]
    _report(work, statistics.median(blits), robot.layout.size)


def _report(work: dict[str, list[tuple[float, float]]], blit: float, size: Size) -> None:
    print(f"\nAt {size[0]}×{size[1]}, where a blit takes {blit * 1000:.2f} ms:\n")
    print_heading("Scene", "Frames", "Median, blits", "p99, blits", "p99 by the clock, ms")
    for name, times in work.items():
        wall, cpu = (
            statistics.quantiles(each, n=100, method="inclusive") for each in zip(*times, strict=True)
        )
        figures = cpu[49] / blit, cpu[98] / blit, wall[98] * 1000
        print_row(name.capitalize(), f"{len(times):,}", *(f"{figure:.1f}" for figure in figures))


def _cpu_seconds_of(act: Callable[[], object]) -> float:
    started = time.thread_time()
    act()
    return time.thread_time() - started


def _mebibytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


if __name__ == "__main__":
    player = Robot(Path(os.environ["GAPS_HOME"]), (int(sys.argv[2]), int(sys.argv[3])))
    player.app.settings.lesson_offered = True
    player.app.finish_starting()
    try:
        {"memory": memory, "frames": frames}[sys.argv[1]](player)
    finally:
        player.close()
