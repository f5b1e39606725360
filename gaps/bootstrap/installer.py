"""Making a virtual environment and installing packages into it, never into the system's Python."""

import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from gaps.bootstrap.console import tell
from gaps.bootstrap.environment import PROJECT, Environment, SetupError
from gaps.bootstrap.requirements import declared, unmet

_LOCK_NAME = "setup.lock"
_PIP_INSTALL = (
    "-m",
    "pip",
    "install",
    "--no-user",
    "--no-input",
    "--disable-pip-version-check",
    "--retries=2",
)


def move_to_a_python_with(extra: str) -> None:
    """For a tool: return if this Python has the extra's packages, else run again in one that does."""
    requirements = declared(extra)
    if unmet(requirements):
        environment = Environment(str(Path(PROJECT, f".venv-{extra}")))
        try:
            set_up(environment, requirements)
        except SetupError as error:
            sys.exit(str(error))
        environment.hand_over(sys.orig_argv[1:])


def set_up(environment: Environment, requirements: list[str]) -> None:
    """See that the environment exists and meets the requirements, whatever state it was left in."""
    folder = Path(environment.folder)
    try:
        folder.mkdir(exist_ok=True)
        with (folder / _LOCK_NAME).open("ab") as lock:
            _wait_for(lock)
            _Installer(environment, requirements, lock).run()
    except OSError as error:
        raise SetupError(
            f"Gaps cannot set up its packages in {folder}: {error.strerror}.\n"
            "Copy the game's folder to a place you can write to, and start it from there."
        ) from error


def install_speech(environment: Environment) -> None:
    """Install what speech needs, if there is a wheel for this system. The game plays without it."""
    if wanted := declared("speech")[len(declared()) :]:
        command = [environment.python, *_PIP_INSTALL, "--only-binary=:all:", *wanted]
        subprocess.run(command, env=environment.variables, stdin=subprocess.DEVNULL, capture_output=True)


def _wait_for(lock: IO[bytes]) -> None:
    if not _try_to_lock(lock):
        tell("Waiting for another start of Gaps to finish setting up...")
        while not _try_to_lock(lock):
            time.sleep(0.2)


def _try_to_lock(lock: IO[bytes]) -> bool:
    """Take the lock if it is free. The system frees it when its holder dies, so it is never stale."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


class _Installer:
    """One set-up of an environment, made while its lock is held."""

    def __init__(self, environment: Environment, requirements: list[str], lock: IO[bytes]) -> None:
        self._environment = environment
        self._folder = Path(environment.folder)
        self._requirements = requirements
        self._lock = lock

    def run(self) -> None:
        """Install whatever is missing, making the environment anew if it is broken."""
        usable = self._environment.is_usable
        problems = self._problems() if usable else ", ".join(unmet(self._requirements))
        if usable and not problems:
            return
        tell(
            f"Gaps needs some packages: {problems}.\n"
            f"Setting them up in {self._folder}. This happens once, and may take a minute."
        )
        mark = Path(self._environment.unfinished_mark)
        mark.touch()
        if not usable or self._run_python("-c", "import pip").returncode:
            self._create(keeping={mark.name, _LOCK_NAME})
        status = self._call(self._environment.python, *_PIP_INSTALL, *self._requirements)
        if not status:
            install_speech(self._environment)
        # A pip that was killed may have left half a package. One that gave up has tidied after itself.
        if status >= 0:
            mark.unlink()
        if status:
            raise SetupError(
                "Gaps could not install its packages. The first start needs the internet:\n"
                "check the connection and the free disk space, then start Gaps again."
            )
        if problems := self._problems():
            raise SetupError(f"Gaps cannot use {self._folder}: {problems}.\nDelete it and start Gaps again.")

    def _create(self, keeping: set[str]) -> None:
        """Empty the folder but for these names, and make an environment in it."""
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SetupError(
                "This Python has no venv module, which Gaps needs to set itself up.\n"
                "Install it (on Debian or Ubuntu: sudo apt install python3-venv) and start Gaps again."
            )
        for path in self._folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.name not in keeping:
                path.unlink()
        # This process may have been started from the very environment that was just emptied.
        base_python = getattr(sys, "_base_executable", sys.executable)
        if self._call(base_python, "-m", "venv", str(self._folder)):
            raise SetupError(
                f"Python could not make an environment in {self._folder}.\n"
                "Copy the game's folder to a local disk with free space, and start it from there."
            )

    def _problems(self) -> str:
        """Ask the environment's own Python which requirements it does not meet."""
        answer = self._run_python("-m", "gaps.bootstrap.requirements", *self._requirements)
        return "its Python does not run" if answer.returncode else answer.stdout.strip()

    def _run_python(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run the environment's Python, and capture what it prints."""
        return subprocess.run(
            [self._environment.python, *arguments],
            cwd=PROJECT,
            env=self._environment.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def _call(self, *command: str) -> int:
        """Run a step and return its status. Standard input and output are the game's, so it gets neither."""
        return subprocess.call(
            command,
            cwd=PROJECT,
            env=self._environment.variables,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            # A step that outlives this process keeps the lock until it has finished too.
            pass_fds=() if sys.platform == "win32" else (self._lock.fileno(),),
        )
