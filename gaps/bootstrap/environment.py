"""A virtual environment beside the project.

Paths are strings here, since importing pathlib takes longer than handing over to the environment.
"""

import os
import sys

PROJECT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


class SetupError(Exception):
    """The packages cannot be provided. The message says what to do about it."""


class Environment:
    """A virtual environment's folder, its Python and its state."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.python = os.path.join(folder, r"Scripts\python.exe" if sys.platform == "win32" else "bin/python")
        # This file exists for as long as a set-up is under way, so it outlives an interrupted one.
        self.unfinished_mark = os.path.join(folder, "unfinished")

    @property
    def is_usable(self) -> bool:
        return os.access(self.python, os.X_OK) and not os.path.exists(self.unfinished_mark) and self._has_base

    @property
    def is_running(self) -> bool:
        """Whether this process is the environment's Python."""
        return os.path.realpath(sys.prefix) == os.path.realpath(self.folder)

    @property
    def _has_base(self) -> bool:
        """Whether the Python that it was made from is still installed."""
        try:
            with open(
                os.path.join(self.folder, "pyvenv.cfg"), encoding="utf-8", errors="replace"
            ) as settings:
                homes = [line.partition("=")[2].strip() for line in settings if line.startswith("home")]
        except OSError:
            return False
        if sys.platform == "win32":
            # The environment's python.exe is no link but a program that starts this one, and an uninstalled
            # Python often leaves its folder behind. The Store's python.exe is a link that cannot be followed.
            return any(os.path.lexists(os.path.join(home, "python.exe")) for home in homes)
        return any(map(os.path.isdir, homes))

    @property
    def variables(self) -> dict[str, str]:
        """The environment variables, without those that would let other packages in."""
        return {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}

    def hand_over(self, arguments: list[str]) -> None:
        """Become the environment's Python, run with these arguments. This never returns."""
        command = [self.python, *arguments]
        if sys.platform == "win32":
            # An exec there would give the prompt back at once and lose the exit status.
            import signal
            import subprocess

            signal.signal(signal.SIGINT, lambda *_: None)
            sys.exit(subprocess.call(command, env=self.variables))
        os.execve(self.python, command, self.variables)
