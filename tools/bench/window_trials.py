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
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import demonstration
from gaps.ui.style.timing import FRAME
from tools.bench.window_tour import PARTS
from tools.drive.robot import Robot

_FRAMES_TO_A_BLIT = 100


def memory(robot: Robot) -> None:
    """Whole games, each with its deal, a redeal taken back, a menu and a win."""
    rng, readings = random.Random(1), {}
    for played in range(1, 101):
        number, line = demonstration(rng)
        robot.app.go.start(Game(number, TWO_WAY))
        robot.wait(2, step=0.1)
        robot.play(REDEAL)
        robot.wait(2, step=0.1)
        robot.key("u", "escape", "escape")
        for move in line:
            robot.play(move)
        robot.wait(6, step=0.2)
        robot.key("escape")
        robot.wait(1, step=0.2)
        if played in (10, 50, 100):
            readings[played] = _mebibytes("VmRSS")
    after = ", ".join(f"{size:.0f} MiB after {games} games" for games, size in readings.items())
    for part in PARTS:
        list(part(robot))
    print(f"Memory at 1080p: {after}; peak {_mebibytes('VmHWM'):.0f} MiB after every scene as well")


def frames(robot: Robot) -> None:
    work: dict[str, list[tuple[float, float]]] = defaultdict(list)
    blits: list[float] = []
    flips: list[float] = []
    busy, deals, doing = Hints(seconds=600), itertools.count(1), ""
    window = robot.app.window
    source, target = window.surface.copy(), window.surface.copy()

    def after_frame(changed: bool, seconds: float, cpu_seconds: float) -> None:
        started = time.perf_counter()
        if changed:
            flips.append(_seconds_of(window.native.flip))
            work[doing].append((seconds, cpu_seconds))
            if len(flips) % _FRAMES_TO_A_BLIT == 0:
                blits.append(_seconds_of(lambda: target.blit(source)))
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
    blit, flip = statistics.median(blits), statistics.median(flips)
    print("At {}×{} with the solver busy:".format(*robot.layout.size))
    print(f"a bare blit takes {blit * 1000:.2f} ms, and the flip to Xvfb {flip * 1000:.1f} ms")
    print(
        "| Scene | Frames | Median, ms | p99, ms | p99, blits | p99 of CPU time, ms |",
        "|---" * 6 + "|",
        sep="\n",
    )
    for name, times in work.items():
        wall, cpu = (
            statistics.quantiles(each, n=100, method="inclusive") for each in zip(*times, strict=True)
        )
        figures = wall[49] * 1000, wall[98] * 1000, wall[98] / blit, cpu[98] * 1000
        print(f"| {name.capitalize()} | {len(times):,} |", *(f"{figure:.1f} |" for figure in figures))


def _seconds_of(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return time.perf_counter() - started


def _mebibytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


if __name__ == "__main__":
    player = Robot(Path(os.environ["GAPS_HOME"]), (int(sys.argv[2]), int(sys.argv[3])))
    player.app.finish_starting()
    try:
        {"memory": memory, "frames": frames}[sys.argv[1]](player)
    finally:
        player.close()
