"""Prove that a Linux build starts, hints and saves on a virtual screen, with no Python to be found."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.drive.desktop import AVAILABLE, children_of, running, virtual_screen, wait_for, window_of, xdotool

DEAL = ("--deal", "3")


def prove(app: Path) -> None:
    if not AVAILABLE:
        sys.exit("The proof needs Linux, with Xvfb and xdotool installed.")
    with TemporaryDirectory() as scratch, virtual_screen() as screen:
        # A copy, so that nothing can be reached by way of the checkout.
        copy = shutil.copytree(app.parent, Path(scratch, "app"), symlinks=True) / app.name
        variables = screen | {"PATH": str(Path(scratch, "nothing")), "HOME": scratch}

        def run(*arguments: str) -> Any:
            output = subprocess.run(
                [copy, *arguments, "--json"], env=variables, cwd=scratch, capture_output=True
            )
            return json.loads(output.stdout or "{}")

        def play_a_hint() -> str:
            xdotool(screen, "windowfocus", window, "key", "h", "sleep", "2", "key", "Return", "sleep", "0.5")
            return " ".join(run("show", "--saved").get("history", []))

        with running([str(copy), *DEAL], env=variables, cwd=scratch) as game:
            window = window_of(screen, game.pid)
            print(f"It starts: the window is called {xdotool(screen, 'getwindowname', window)!r}.")
            wait_for("saved hint", play_a_hint)
            if not has_worker(game.pid):
                sys.exit("Not proved: the solver's worker process is not running.")

        saved = run("show", "--saved")["history"]
        if saved[0] not in run("show", *DEAL)["legal"]:
            sys.exit(f"Not proved: the saved move {saved[0]} does not belong to the deal.")
        print(f"It hints and saves: H and Enter played {saved[0]}, and `show --saved` has it.")


def has_worker(pid: int) -> bool:
    """Not any child will do: multiprocessing starts a resource tracker too."""
    return any(
        b"--multiprocessing-fork" in Path(f"/proc/{child}/cmdline").read_bytes() for child in children_of(pid)
    )
