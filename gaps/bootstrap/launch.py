"""Start the game in a Python that has its packages.

This runs before every first frame, so it imports what it needs only when it needs it.
"""

import os
import sys

from gaps.bootstrap.console import hold_open, tell
from gaps.bootstrap.environment import PROJECT, Environment, SetupError

INTERRUPTED = 130


def launch() -> int:
    """Play, and return the exit status."""
    try:
        if getattr(sys, "frozen", False):
            from multiprocessing import freeze_support

            freeze_support()
        else:
            _move_to_a_python_with_the_packages()

        from gaps.cli import main

        status = main()
    except KeyboardInterrupt:
        return INTERRUPTED
    except SetupError as error:
        tell(str(error))
        status = 1
    except Exception:
        from traceback import format_exc

        tell(format_exc())
        status = 1
    if status not in (0, INTERRUPTED):
        hold_open()
    return status


def _move_to_a_python_with_the_packages() -> None:
    """Start again in the project's environment, setting it up if need be. Return if this Python will do."""
    environment = Environment(os.path.join(PROJECT, ".venv"))
    # Whether an existing .venv is up to date is checked on arrival there.
    if environment.is_usable and not environment.is_running:
        environment.hand_over(sys.argv)

    from gaps.bootstrap.requirements import declared, unmet

    if unmet(declared()):
        from gaps.bootstrap.installer import set_up

        set_up(environment, declared())
        environment.hand_over(sys.argv)
    if "--speech" in sys.argv and environment.is_running and unmet(declared("speech")):
        from gaps.bootstrap.installer import install_speech

        install_speech(environment)
