"""Measures launch, idle CPU, memory and frame times in a real window under Xvfb.

python -m tools.bench.window [launch] [idle] [memory] [frames]

It prints the tables of docs/guide/figures.md.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.window_tables import print_heading, print_row
from tools.drive.desktop import children_of, running, virtual_screen, window_of, xdotool

MAIN = str(Path(__file__).parents[2] / "main.py")
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_LAUNCHES = 31
_THINKING_ENDS, _IDLE_SECONDS = 10, 20

# Both programs start behind this, which notes the time of the first flip and ends the process.
_STOPWATCH = """
import os, sys, time, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        print(time.monotonic(), *self.size, flush=True)
        os._exit(0)
pygame.Window = Window
"""
_BARE = """
pygame.init()
window = Window("Bare", ({}, {}))
window.get_surface().fill("darkgreen")
window.flip()
"""
_GAME = f"""
sys.argv = [{MAIN!r}]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
exec(open(sys.argv[0]).read())
"""


def launch(variables: dict[str, str], screen: dict[str, str]) -> None:
    def first_frame(program: str) -> tuple[float, list[str]]:
        started = time.monotonic()
        output = subprocess.check_output(
            [sys.executable, "-c", _STOPWATCH + program], env=variables, text=True
        )
        flipped, *size = output.split()
        return float(flipped) - started, size

    size = first_frame(_GAME)[1]  # also compiles the bytecode and creates the store
    pairs = [(first_frame(_GAME)[0], first_frame(_BARE.format(*size))[0]) for _ in range(_LAUNCHES)]
    game, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    method = f"Medians of {_LAUNCHES} launches each, taken in turn"
    print_row("Launch to the first full frame", f"{game:.2f} s, {game / bare:.2f}× a bare window", method)


def idle(variables: dict[str, str], screen: dict[str, str]) -> None:
    with running([sys.executable, MAIN, "--deal", "1"], env=variables) as game:
        window = window_of(screen, game.pid)
        xdotool(screen, "windowsize", window, *FULL_HD, "windowfocus", window)  # focus runs the clock
        time.sleep(_THINKING_ENDS)
        processes = [game.pid, *children_of(game.pid)]
        before = sum(map(_cpu_seconds, processes))
        time.sleep(_IDLE_SECONDS)
        used = sum(map(_cpu_seconds, processes)) - before
    method = f"All {len(processes)} processes for {_IDLE_SECONDS} s, with the clock running"
    print_row("Idle CPU in play at 1080p", f"{used / _IDLE_SECONDS:.2%}", method)


def memory(variables: dict[str, str], screen: dict[str, str]) -> None:
    _in_a_fresh_process(variables, "memory", FULL_HD)


def frames(variables: dict[str, str], screen: dict[str, str]) -> None:
    _in_a_fresh_process(variables, "frames", FULL_HD)
    with TemporaryDirectory() as home, virtual_screen(ULTRA_HD) as large:
        _in_a_fresh_process(variables | large | {"GAPS_HOME": home}, "frames", ULTRA_HD)


def _in_a_fresh_process(variables: dict[str, str], trial: str, size: tuple[int, int]) -> None:
    subprocess.run(
        [sys.executable, "-m", "tools.bench.window_trials", trial, *map(str, size)], env=variables, check=True
    )


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def main() -> None:
    parts = {part.__name__: part for part in (launch, idle, memory, frames)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"Unknown part {unknown.pop()!r}; choose from {', '.join(parts)}.")
    if sys.argv[1:] != ["frames"]:
        print_heading("", "Measured", "Method")
    for name in sys.argv[1:] or parts:
        with TemporaryDirectory() as home, virtual_screen(FULL_HD) as screen:
            variables = os.environ | screen | {"GAPS_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            variables.pop("PYTHONDONTWRITEBYTECODE", None)  # players have bytecode
            parts[name](variables, screen)


if __name__ == "__main__":
    main()
