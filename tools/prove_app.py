"""Prove that a Linux build starts, hints and saves on a virtual screen, with no Python to be found."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PATIENCE_SECONDS = 60
DEAL = ("--deal", "3")


def prove(app: Path) -> None:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit("The proof needs Linux, with Xvfb and xdotool installed.")
    with TemporaryDirectory() as scratch, virtual_screen() as display:
        # A copy, so that nothing can be reached by way of the checkout.
        copy = shutil.copytree(app.parent, Path(scratch, "app"), symlinks=True) / app.name
        variables = {
            "PATH": str(Path(scratch, "nothing")),
            "HOME": scratch,
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

        def run(*arguments: str) -> Any:
            output = subprocess.run(
                [copy, *arguments, "--json"], env=variables, cwd=scratch, capture_output=True
            )
            return json.loads(output.stdout or "{}")

        def xdotool(*arguments: str) -> str:
            command = [str(shutil.which("xdotool")), *arguments]
            return subprocess.run(command, env=variables, capture_output=True, text=True).stdout.strip()

        def play_a_hint() -> str:
            xdotool("windowfocus", window, "key", "h", "sleep", "2", "key", "Return", "sleep", "0.5")
            return " ".join(run("show", "--saved").get("history", []))

        with running([str(copy), *DEAL], env=variables, cwd=scratch) as game:
            window = wait_for("window", lambda: xdotool("search", "--onlyvisible", "--pid", str(game.pid)))
            print(f"It starts: the window is called {xdotool('getwindowname', window)!r}.")
            wait_for("saved hint", play_a_hint)
            if not has_worker(game.pid):
                sys.exit("Not proved: the solver's worker process is not running.")

        saved = run("show", "--saved")["history"]
        if saved[0] not in run("show", *DEAL)["legal"]:
            sys.exit(f"Not proved: the saved move {saved[0]} does not belong to the deal.")
        print(f"It hints and saves: H and Enter played {saved[0]}, and `show --saved` has it.")


def has_worker(pid: int) -> bool:
    """Not any child will do: multiprocessing starts a resource tracker too."""
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return any(b"--multiprocessing-fork" in Path(f"/proc/{child}/cmdline").read_bytes() for child in children)


def wait_for(what: str, look: Callable[[], str]) -> str:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"Not proved: no {what} after {PATIENCE_SECONDS} seconds.")
        time.sleep(0.2)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield f":{server.stdout.readline().strip()}"
