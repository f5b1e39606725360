"""Getting a message read by someone who started the game with a double-click.

Pythons as old as 2.7 run this file to say that they are too old, so it keeps to their syntax.
"""

import os
import sys

# A script that runs in a terminal of its own looks like a double-click, so the wait has an end.
READING_SECONDS = 60


def require_python(oldest):
    # type: (tuple[int, int]) -> None
    """Exit with a message if this Python is older than that."""
    if sys.version_info < oldest:
        needed, running = (".".join(map(str, version[:2])) for version in (oldest, sys.version_info))
        tell(
            "Gaps needs Python " + needed + " or newer, and this is Python " + running + ".\n"
            "Install a newer one from https://www.python.org/downloads/ and start Gaps with it."
        )
        hold_open()
        sys.exit(1)


def tell(message):
    # type: (str) -> None
    """Write to standard error, since standard output is for results."""
    if sys.stderr:
        sys.stderr.write(message + "\n")
        sys.stderr.flush()
    if len(sys.argv) == 1 and not any(map(os.isatty, (0, 1, 2))):
        _notify_desktop(message)


def hold_open():
    # type: () -> None
    """Wait for Enter if the console would vanish with this process."""
    if not (os.isatty(0) and os.isatty(2) and _console_is_ours()):
        return
    tell("\nPress Enter to close this window.")
    if sys.platform == "win32":
        sys.stdin.readline()
    else:
        import select

        select.select([sys.stdin], [], [], READING_SECONDS)


def _notify_desktop(message):
    # type: (str) -> None
    """Show a notification, since some Linux file managers run a program with no console at all."""
    import subprocess

    if os.environ.get("XDG_CURRENT_DESKTOP"):
        try:  # noqa: SIM105 (Python 2 has no contextlib.suppress)
            subprocess.call(["notify-send", "Gaps", message])
        except OSError:
            pass


if sys.platform == "win32":

    def _console_is_ours():
        # type: () -> bool
        """Whether only Pythons and their launchers share the console, and no shell."""
        import ctypes

        kernel = ctypes.windll.kernel32
        query_limited_information = 0x1000
        processes = (ctypes.c_uint32 * 16)()
        count = kernel.GetConsoleProcessList(processes, len(processes))
        for process in processes[:count]:
            handle = kernel.OpenProcess(query_limited_information, False, process)
            path = ctypes.create_unicode_buffer(1024)
            kernel.QueryFullProcessImageNameW(handle, 0, path, ctypes.byref(ctypes.c_uint32(len(path))))
            kernel.CloseHandle(handle)
            if not path.value.split("\\")[-1].lower().startswith("py"):
                return False
        return True

else:

    def _console_is_ours():
        # type: () -> bool
        """Whether the terminal was opened for us: a shell gives each command a process group of its own."""
        return len(sys.argv) == 1 and os.getpgrp() == os.getsid(0)
