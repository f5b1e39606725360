"""Running the real program on a virtual X screen (Linux, with Xvfb and xdotool)."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

_T = TypeVar("_T")
PATIENCE_SECONDS = 60
AVAILABLE = bool(shutil.which("Xvfb") and shutil.which("xdotool"))


def has(*programs: str) -> bool:
    return AVAILABLE and all(map(shutil.which, programs))


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS)
            process.kill()  # a game that is stuck never reads the request to quit


@contextmanager
def virtual_screen(size: tuple[int, int] = (1366, 768)) -> Iterator[dict[str, str]]:
    """Yields the environment variables that put a window on it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # or each flip goes through software OpenGL
        }


@contextmanager
def window_manager(screen: dict[str, str]) -> Iterator[None]:
    """Run Openbox. It gives its name before it reads events, so this waits until it does as it is asked."""

    def obeys() -> bool:
        ask(screen, "wmctrl", "-n", 1)
        return len(ask(screen, "wmctrl", "-d").splitlines()) == 1

    with running(["openbox"], env=os.environ | screen, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        wait_for("window manager", obeys)
        yield


def ask(screen: dict[str, str], program: str, *arguments: object) -> str:
    command = [str(shutil.which(program)), *map(str, arguments)]
    done = subprocess.run(command, env=screen, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    return done.stdout.strip()


def xdotool(screen: dict[str, str], *arguments: object) -> str:
    return ask(screen, "xdotool", *arguments)


def window_of(screen: dict[str, str], pid: int) -> str:
    return wait_for("window", lambda: xdotool(screen, "search", "--onlyvisible", "--pid", pid))


def children_of(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def wait_for(what: str, look: Callable[[], _T]) -> _T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"no {what} after {PATIENCE_SECONDS} seconds")
        time.sleep(0.2)
    return found
