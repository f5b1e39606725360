"""The parts of the window benchmark that play games. Each runs in a process of its own."""

import itertools
import os
import random
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import TWO_WAY
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import demonstration
from gaps.ui.style.timing import FRAME
from tools.drive.robot import Robot

_LONG_GAME, _WANDER = 2000, 60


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
    print(f"Memory at 1080p: {after}; peak {_mebibytes('VmHWM'):.0f} MiB")


def frames(robot: Robot) -> None:
    work: dict[str, list[float]] = defaultdict(list)
    flips: list[float] = []
    busy, deals, rng, doing = Hints(seconds=600), itertools.count(1), random.Random(1), "deal"

    def after_frame(changed: bool, seconds: float) -> None:
        started = time.perf_counter()
        if changed:
            robot.app.window.native.flip()
            flips.append(time.perf_counter() - started)
            work[doing].append(seconds)
        busy.poll()
        if robot.app.hints.thinking:  # the game has one solver, so the stand-in makes way for it
            busy.look_at(None)
        elif not busy.thinking:
            busy.look_at(Game(next(deals)).position)
            busy.think()
        time.sleep(max(0.0, FRAME - seconds - (time.perf_counter() - started)))

    def wander(moves_in: int) -> None:
        steps, game = _wandering_game(moves_in + _WANDER).history, Game(1, TWO_WAY)
        for step in steps[:moves_in]:
            game.play(step)
        robot.start(game)
        for step in steps[moves_in:]:
            robot.play(step)
            robot.wait(0.1)

    robot.after_frame = after_frame
    for _ in range(3):
        number, line = demonstration(rng)
        doing = "deal"
        robot.app.go.start(Game(number, TWO_WAY))
        robot.wait(2)
        doing = "redeal"
        robot.play(REDEAL)
        robot.wait(2)
        doing = "play"
        robot.key("u")
        for move in line:
            robot.play(move)
            robot.wait(0.1)
        doing = "win"
        robot.wait(6)
    doing = "new game"
    wander(0)
    doing = f"{_LONG_GAME:,} moves in"
    wander(_LONG_GAME)
    busy.close()
    print("Work per frame at {}×{}, solver busy (median, p99):".format(*robot.layout.size))
    for name, times in (work | {"flip to Xvfb": flips}).items():
        cuts = statistics.quantiles(times, n=100)
        print(f"  {name:15} {cuts[49] * 1000:5.1f} ms {cuts[98] * 1000:5.1f} ms  ({len(times)} frames)")


def _wandering_game(moves: int) -> Game:
    """Random moves, backing out of dead ends."""
    game, rng = Game(1, TWO_WAY), random.Random(1)
    while game.place < moves:
        game.play(rng.choice(game.position.legal_moves))
        if not game.position.legal_moves:
            game.go_to(max(0, game.place - 10))
    return game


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
